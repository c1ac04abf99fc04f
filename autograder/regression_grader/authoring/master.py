"""Reads questions in Otter Assign's long form, and refuses the slips that Otter lets through."""

import ast
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from regression_labs.records import Question, RubricItem

from ..errors import UserError

RUBRIC = "**Rubric**"
SOLUTION_MARK = re.compile(r"# ?(BEGIN )?SOLUTION")
_ITEM = re.compile(r"^[-*] +(\d*\.?\d+) points?: *(.+(?:\n +\S.*)*)", re.MULTILINE)
_TAKEN = ("student", "status", "total", "possible", "notes", "look_at", "me", "grader")
_BOUNDARY = re.compile(r"#\s+(BEGIN|END)\s+(QUESTION|SOLUTION|TESTS|PROMPT)", re.IGNORECASE)
_HIDDEN_MARK = re.compile(r"^\s*#.*\bHIDDEN\b", re.IGNORECASE | re.MULTILINE)
_HIDDEN_CONFIG = re.compile(r"^hidden: *true", re.IGNORECASE | re.MULTILINE)


@dataclass
class Block:
    """The cells of one question, by the part of it that they are in."""

    config: dict[str, Any]
    cells: dict[str, list[Any]] = field(default_factory=dict)
    rubric: Any = None
    """The cell that holds it."""

    @property
    def name(self) -> str:
        return str(self.config.get("name"))

    @property
    def points(self) -> Any:
        points = self.config.get("points")
        return sum(points) if isinstance(points, list) else points

    def sources(self, part: str) -> list[str]:
        return [cell.source for cell in self.cells.get(part, [])]

    def question(self, prompt: str, solved: str) -> Question:
        if not self.config.get("manual"):
            return Question(self.name, self.points, prompt)
        is_code = self.cells["SOLUTION"][0].cell_type == "code"
        model_answer = f"```python\n{solved}\n```" if is_code else solved
        rubric = self.rubric.source.removeprefix(RUBRIC).strip() if self.rubric else ""
        items = tuple(RubricItem(" ".join(t.split()), float(n)) for n, t in _ITEM.findall(rubric))
        return Question(self.name, self.points, prompt, True, model_answer, rubric, items)


def boundary_of(cell: Any) -> tuple[str, str] | None:
    """Such as ("BEGIN", "TESTS"), for a raw cell that opens or closes a block."""
    found = _BOUNDARY.match(cell.source) if cell.cell_type == "raw" else None
    return (found[1].upper(), found[2].upper()) if found else None


def without_marks(solution: str) -> str:
    marks = "# BEGIN SOL", "# END SOL"
    kept = [line for line in solution.splitlines() if not line.strip().startswith(marks)]
    return "\n".join(re.split(r"# ?SOLUTION", line)[0].rstrip() for line in kept)


def blocks_of(cells: list[Any]) -> list[Block]:
    blocks: list[Block] = []
    inside: list[str] = []
    for cell in cells:
        refuse_a_boundary_that_is_not_raw(cell)
        if boundary := boundary_of(cell):
            inside = [*inside, boundary[1]] if boundary[0] == "BEGIN" else inside[:-1]
            if boundary == ("BEGIN", "QUESTION"):
                blocks.append(Block(yaml.safe_load(cell.source) or {}))
        elif inside[-1:] == ["SOLUTION"] and blocks and cell.source.startswith(RUBRIC):
            blocks[-1].rubric = cell
        elif inside and blocks:
            blocks[-1].cells.setdefault(inside[-1], []).append(cell)
        if inside[-1:] != ["SOLUTION"] and SOLUTION_MARK.search(cell.source):
            raise UserError(
                f"The cell that starts {cell.source[:40]!r} marks a solution outside a solution "
                "block, so students would see it. Make it a question."
            )
    for block in blocks:
        if fault := _fault(block):
            raise UserError(f"Question {block.name}: {fault}")
    return blocks


def refuse_a_boundary_that_is_not_raw(cell: Any) -> None:
    """A solution's own cell may start with BEGIN SOLUTION, but then it holds more."""
    found = _BOUNDARY.match(cell.source) if cell.cell_type != "raw" else None
    if found and (found[2].upper() in ("QUESTION", "TESTS") or found[0] == cell.source.rstrip()):
        raise UserError(
            f"The cell that starts {cell.source[:40]!r} is a {cell.cell_type} cell. "
            "Change its type to Raw."
        )


def _fault(block: Block) -> str:
    solution = block.cells.get("SOLUTION", [])
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,50}", block.name):
        return "its name must be the lower-case Python name that the student sets."
    if block.name in _TAKEN:
        return "grades.csv or the notebook has another use for that name."
    if not isinstance(block.points, int | float) or block.points < 0:
        return "give it `points`, one number."
    if len(solution) != 1:
        return f"its solution must be one cell. A rubric follows in one that starts {RUBRIC}."
    if solution[0].cell_type == "code" and not SOLUTION_MARK.search(solution[0].source):
        return "its solution must be one code cell, with the answer marked # SOLUTION."
    if block.config.get("manual"):
        return "it is marked by hand, so it can have no tests." if block.sources("TESTS") else ""
    return _fault_in_tests(block)


def _fault_in_tests(block: Block) -> str:
    tests = block.sources("TESTS")
    functions = [name for test in tests for name in re.findall(r"^def (\w+)", test, re.MULTILINE)]
    if all(_HIDDEN_MARK.match(test) or _HIDDEN_CONFIG.search(test) for test in tests):
        return "it needs a public test."
    if "all_or_nothing" not in block.config and any("Form(" in test for test in tests):
        return "set `all_or_nothing: true`, or an answer of the right form would earn marks."
    if any(_HIDDEN_MARK.search(test.partition("\n")[2]) for test in tests):
        return "# HIDDEN hides a test only on the first line of its cell."
    if len(set(functions)) < len(functions):
        return "two of its test functions have one name, so Otter would drop one."
    for test in tests:
        try:
            ast.parse(test)
        except SyntaxError as error:
            return f"line {error.lineno} of one of its tests is not Python: {error.msg}."
        if '"' in "".join(re.findall(r"^\w+_message: *['\"]?(.*?)['\"]?$", test, re.MULTILINE)):
            return "Otter cannot write a message that holds a double quote."
        if not re.search(rf"\b({block.name}\b|unpack\()", test):
            return f"one of its tests never names {block.name}, so it marks another answer."
    return ""
