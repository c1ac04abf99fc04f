"""Reads a master's questions, and refuses the slips that Otter Assign lets through."""

import ast
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from regression_labs.records import Question, RubricItem

from ..errors import UserError

RUBRIC = "**Rubric**"
_ITEM = re.compile(r"^[-*] +(\d*\.?\d+) points?: *(.+)", re.MULTILINE)
_COLUMNS = ("student", "status", "total", "possible", "notes", "look_at")
_BOUNDARY = re.compile(r"#\s+(BEGIN|END)\s+(QUESTION|SOLUTION|TESTS|PROMPT)", re.IGNORECASE)
_SOLUTION_MARK = re.compile(r"# ?(BEGIN )?SOLUTION")
_HIDDEN_MARK = re.compile(r"^\s*#.*\bHIDDEN\b", re.IGNORECASE | re.MULTILINE)


@dataclass
class Block:
    """The cells of one question, by the part of it that they are in."""

    config: dict[str, Any]
    cells: dict[str, list[Any]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.config.get("name"))

    def sources(self, part: str) -> list[str]:
        return [cell.source for cell in self.cells.get(part, [])]

    def question(self) -> Question:
        prompt = "\n\n".join(self.sources("QUESTION"))
        if not self.config.get("manual"):
            return Question(self.name, self.config["points"], prompt)
        model_answer, rubric = self.sources("SOLUTION")
        rubric = rubric.removeprefix(RUBRIC).strip()
        items = tuple(RubricItem(text, float(points)) for points, text in _ITEM.findall(rubric))
        return Question(self.name, self.config["points"], prompt, True, model_answer, rubric, items)


def blocks_of(master: Any) -> list[Block]:
    blocks: list[Block] = []
    inside: list[str] = []
    for cell in master.cells:
        if cell.cell_type != "raw" and _is_only_a_boundary(cell.source):
            raise UserError(
                f"The cell that starts {cell.source[:40]!r} is a {cell.cell_type} cell. "
                "Change its type to Raw."
            )
        if cell.cell_type == "raw" and (boundary := _BOUNDARY.match(cell.source)):
            edge, part = boundary[1].upper(), boundary[2].upper()
            inside = [*inside, part] if edge == "BEGIN" else inside[:-1]
            if (edge, part) == ("BEGIN", "QUESTION"):
                blocks.append(Block(yaml.safe_load(cell.source) or {}))
        elif inside and blocks:
            blocks[-1].cells.setdefault(inside[-1], []).append(cell)
        if inside[-1:] != ["SOLUTION"] and _SOLUTION_MARK.search(cell.source):
            raise UserError(
                f"The cell that starts {cell.source[:40]!r} marks a solution outside a solution "
                "block, so students would see it. Put it between BEGIN and END SOLUTION."
            )
    for block in blocks:
        if fault := _fault(block):
            raise UserError(f"Question {block.name}: {fault}")
    return blocks


def _is_only_a_boundary(source: str) -> bool:
    """A solution's own cell may start with BEGIN SOLUTION, but then it holds more."""
    boundary = _BOUNDARY.match(source)
    if boundary is None:
        return False
    return boundary[2].upper() in ("QUESTION", "TESTS") or boundary[0] == source.rstrip()


def _fault(block: Block) -> str:
    solution, tests = block.sources("SOLUTION"), block.sources("TESTS")
    functions = [name for test in tests for name in re.findall(r"^def (\w+)", test, re.MULTILINE)]
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,50}", block.name):
        return "its name must be the lower-case Python name that the student sets."
    if block.name in _COLUMNS:
        return "grades.csv has another column of that name."
    if not isinstance(block.config.get("points"), int | float):
        return "give it `points`, one number."
    if block.config.get("manual"):
        if len(solution) == 2 and solution[1].startswith(RUBRIC):
            return ""
        return f"its solution must be two Markdown cells: the model answer, then {RUBRIC}."
    if len(solution) != 1 or not _SOLUTION_MARK.search(solution[0]):
        return "its solution must be one code cell, with the answer marked # SOLUTION."
    if not block.config.get("all_or_nothing"):
        return "set `all_or_nothing: true`, or a wrong answer could earn part of the marks."
    if all(_HIDDEN_MARK.match(test) for test in tests):
        return "it needs a public test."
    if any(_HIDDEN_MARK.search(test.partition("\n")[2]) for test in tests):
        return "# HIDDEN hides a test only on the first line of its cell."
    if len(set(functions)) < len(functions):
        return "two of its test functions have one name, so Otter would drop one."
    if not all(test.isascii() for test in tests):
        return "its tests must be ASCII, because Otter opens them in the system's encoding."
    for test in tests:
        try:
            ast.parse(test)
        except SyntaxError as error:
            return f"line {error.lineno} of one of its tests is not Python: {error.msg}."
        if not re.search(rf"\b{block.name}\b", test):
            return f"one of its tests never names {block.name}, so it marks another answer."
    return ""
