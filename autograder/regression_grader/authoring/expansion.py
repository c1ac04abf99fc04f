"""Runs a master, and writes its short-form questions out in Otter Assign's long form."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from regression_labs.asking import Wording
from regression_labs.checks.plain_values import plain
from regression_labs.checks.question import COURSE_FUNCTIONS
from regression_labs.lab import ME
from regression_labs.reading import read_code

from ..errors import UserError
from . import declaration
from .cases import as_shipped
from .declaration import Declaration
from .figures import Figures
from .history import History
from .master import RUBRIC, Block, blocks_of, boundary_of, without_marks
from .questions import Maker
from .running import beside, run
from .variants import filled

_ME_CELL = re.compile(r"""\s*me *= *(["']).*?\1\s*(#.*\s*)?""")
_ABOUT_ME = (
    "Some questions below have your own numbers. Type your e-mail address or student id between "
    "the quotes, run the cell, and then leave it as it is."
)
_LIKE_A_SETTING = re.compile(r"^\s*(# *\||#+ *question: *[a-z]\w*$)", re.MULTILINE)
_NUMBERED = re.compile(r"(?<=\bQuestion )\d+(?!\.?\w)")
_HEADING = re.compile(r"\A\*\*Question \d+[^*\n]*\*\*\s*")


@dataclass
class Worked:
    """What running one question showed. `before` and `after` hold the master's names."""

    solution: str
    before: dict[str, Any]
    after: dict[str, Any]
    solved: str = ""
    """What the solved notebook holds, and `prompt` what a marker reads, if not the master's own."""
    prompt: str = ""
    stamp: str = ""
    ranges: str = ""
    closing: bool = False


@dataclass
class Expansion:
    path: Path
    history: History
    say: Callable[[str], None]
    cells: list[Any] = field(default_factory=list)
    worked: dict[str, Worked] = field(default_factory=dict)
    figures: Figures = field(default_factory=Figures)
    scope: dict[str, Any] = field(default_factory=lambda: {"__name__": "__main__"})

    def expand(self, cells: list[Any]) -> None:
        self.maker = Maker(self.path.stem, self.scope, self.history, self.say)
        waiting = [cell for cell in cells if cell.source.strip()]
        with beside(self.path):
            while waiting:
                if prompt := _prompt_first_in(waiting):
                    own = [waiting.pop(0)]
                    while waiting and declaration.belongs_to_the_last(waiting[0]):
                        own.append(waiting.pop(0))
                    self._short(prompt, own)
                elif boundary_of(waiting[0]) == ("BEGIN", "QUESTION"):
                    ends = (
                        n for n, c in enumerate(waiting) if boundary_of(c) == ("END", "QUESTION")
                    )
                    end = next(ends, len(waiting)) + 1
                    self._long(waiting[:end])
                    del waiting[:end]
                else:
                    self._plain(waiting.pop(0))
        self._ask_for_me()

    def _plain(self, cell: Any) -> None:
        private = declaration.PRIVATE.match(cell.source)
        if not private and (cell.source.startswith(RUBRIC) or _LIKE_A_SETTING.search(cell.source)):
            raise UserError(
                f"Students would see the cell that starts {cell.source[:40]!r}. Settings start "
                "with `#|` at the top of a solution. `#| check` or a rubric comes just after it."
            )
        if cell.cell_type == "code":
            if not private:
                self.maker.refuse_secrets(cell.source)
            self._run(cell)
            if _ME_CELL.fullmatch(cell.source):
                cell.id, cell.source = ME, 'me = ""'
        elif cell.cell_type == "markdown" and not private:
            self.figures.read(cell.id, cell.source)
            cell.source = filled(cell.source, self.scope)
        if not private:
            self.cells.append(cell)

    def _run(self, cell: Any) -> None:
        self.figures.learn(cell.id, run(cell.source, self.scope), self.scope)

    def _short(self, prompt: Any, own: list[Any]) -> None:
        declared = declaration.read(prompt.source, own)
        name, before = self._new(declared.name), dict(self.scope)
        text = _headed(prompt.source, f"**Question {len(self.worked) + 1} · `{name}`.**")
        try:
            made = self.maker.make(declared, text)
            solution = declared.marked()
        except (UserError, ValueError) as error:
            raise UserError(f"Question {name}: {error}") from error
        self.figures.learn(own[0].id, "", self.scope)
        self.figures.read(prompt.id, prompt.source)
        if declared.prose:
            self.figures.read(own[0].id, declared.solution)
            solution = filled(solution, self.scope)
        solved = solution if declared.prose else without_marks(declared.solution)
        worked = self.worked[name] = Worked(declared.solution, before, dict(self.scope), solved)
        worked.closing = declared.settings.closing
        if made.wording:
            worked.stamp, worked.ranges = self.history.stamp(made.wording), made.ranges
            worked.prompt = made.wording.text(0)
            worked.solved = _solved_for_any_me(declared, made.wording, worked.stamp, self.scope)
            shown = new_code_cell(
                f"from regression_labs.asking import ask\n\n"
                f'ask("{name}", "{worked.stamp}")  # Run this to see Question {len(self.worked)}.'
            )
        else:
            shown = new_markdown_cell(filled(text, self.scope))
        shown.id = prompt.id
        config: dict[str, Any] = {"name": name, "points": declared.settings.points}
        config |= (
            {"manual": True} if declared.manual else {"all_or_nothing": not made.tests.partial}
        )
        answer = [new_markdown_cell(solution) if declared.prose else new_code_cell(solution)]
        if declared.rubric:
            answer.append(new_markdown_cell(f"{RUBRIC}\n\n{declared.rubric}"))
        tests = [new_code_cell(source) for source in made.tests.cells]
        inside = [shown, *_block("SOLUTION", answer), *(_block("TESTS", tests) if tests else [])]
        self.cells += _block("QUESTION", inside, yaml.safe_dump(config))

    def _long(self, cells: list[Any]) -> None:
        [block] = blocks_of(cells)
        name = self._new(block.name)
        self._renumber(block)
        for cell in block.cells.get("QUESTION", []):
            self._run(cell) if cell.cell_type == "code" else self.figures.read(cell.id, cell.source)
        before = dict(self.scope)
        code = [cell for cell in block.cells["SOLUTION"] if cell.cell_type == "code"]
        for cell in code:
            self._run(cell)
        solution = "\n".join(cell.source for cell in code)
        worked = self.worked[name] = Worked(solution, before, dict(self.scope))
        tests = block.sources("TESTS")
        worked.closing = any(re.search(r"Form\(", test) for test in tests)
        for number, cell in enumerate(block.cells.get("TESTS", []), 1):
            cell.source = as_shipped(cell.source, f"test_{name}_{number}", self.scope)
        answer = self.scope.get(name)
        if name in COURSE_FUNCTIONS and "course_function(" in "".join(tests):
            self.maker.answers[name] = COURSE_FUNCTIONS[name]
        elif re.search(r"\b(Value|Function)\(", "".join(tests)) and not worked.closing:
            self.maker.answers[name] = answer if callable(answer) else plain(answer)
        self.cells += cells

    def _new(self, name: str) -> str:
        if name in self.worked:
            raise UserError(f"More than one question is called {name}. Rename one.")
        return name

    def _renumber(self, block: Block) -> None:
        number = str(len(self.worked) + 1)
        for cell in block.cells.get("QUESTION", [])[:1]:
            if (typed := _NUMBERED.search(cell.source, 0, 20)) and typed[0] != number:
                cell.source = _NUMBERED.sub(number, cell.source, 1)
                self.say(f"{block.name} is typed as Question {typed[0]}, and built as {number}.")

    def _ask_for_me(self) -> None:
        code = [place for place, cell in enumerate(self.cells) if cell.cell_type == "code"]
        if not code or "grader" not in read_code(self.cells[code[0]].source).sets:
            raise UserError(
                "Its first code cell must set the lab up, with `grader = otter.Notebook()`. "
                "`regression-labs new` writes one."
            )
        if any(w.stamp for w in self.worked.values()) and all(c.id != ME for c in self.cells):
            added = [new_markdown_cell(_ABOUT_ME, id="about-me"), new_code_cell('me = ""', id=ME)]
            self.cells[code[0] + 1 : code[0] + 1] = added


def _prompt_first_in(cells: list[Any]) -> Any:
    """If a short-form question comes next, take its prompt's cell, or an empty one."""
    if declaration.declares(cells[0]):
        return new_markdown_cell()
    is_prompt = cells[0].cell_type == "markdown" and any(map(declaration.declares, cells[1:2]))
    return cells.pop(0) if is_prompt else None


def _headed(prompt: str, heading: str) -> str:
    """The prompt with its number, which goes below any section title that starts the cell."""
    _, titles, text = re.split(r"\A\s*((?:#+ .*\n+)*)", prompt, maxsplit=1)
    return f"{titles}{heading} {_HEADING.sub('', text)}"


def _block(part: str, cells: list[Any], config: str = "") -> list[Any]:
    return [
        new_raw_cell(f"# BEGIN {part}\n{config}".strip()),
        *cells,
        new_raw_cell(f"# END {part}"),
    ]


def _solved_for_any_me(
    declared: Declaration, wording: Wording, stamp: str, scope: dict[str, Any]
) -> str:
    if declared.options:
        text = wording.fields[0][f"option {scope[declared.name]}"]
        call = f'{declared.name} = my_option("{stamp}", {text!r})'
        return f"from regression_labs.asking import my_option\n\n{call}"
    lines = {name: f'{name} = my_numbers("{stamp}")["{name}"]' for name in wording.numbers[0]}
    solution = without_marks(declared.without_draws(lines))
    return f"from regression_labs.asking import my_numbers\n\n{solution}"
