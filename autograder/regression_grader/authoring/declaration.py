"""Reads the short form of a question: a prompt, then a cell that starts `#| question: name`."""

import ast
import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any

import msgspec
import yaml

from regression_labs.reading import read_code

from ..errors import UserError
from .master import RUBRIC, SOLUTION_MARK

CHECK = re.compile(r"^#\| *check *$\n?", re.MULTILINE)
PRIVATE = re.compile(r"\s*#\| *private\b")
SETTING = re.compile(r"^[ \t]*#\|(.*)\n?", re.MULTILINE)
_OPTION = re.compile(r"^(\d+)[.)] +", re.MULTILINE)


class Settings(msgspec.Struct, frozen=True):
    question: str
    points: int | float = 1
    closing: bool = False
    tolerance: float = 1e-4
    within: float | None = None
    random: bool = False
    manual: bool = False
    choice: bool = True
    shuffle: bool = True
    seed: int = 0
    given: str = ""


@dataclass(frozen=True)
class Declaration:
    """`solution` is Python, or the Markdown of a model answer if `prose`."""

    settings: Settings
    prompt: str
    solution: str
    section: str
    """The code under `#| check`."""
    rubric: str
    prose: bool

    @property
    def name(self) -> str:
        return self.settings.question

    @property
    def manual(self) -> bool:
        return self.prose or self.settings.manual

    @property
    def given(self) -> list[str]:
        return self.settings.given.replace(",", " ").split()

    @cached_property
    def statements(self) -> list[ast.stmt]:
        return [] if self.prose else ast.parse(self.solution).body

    @property
    def draws(self) -> list[ast.stmt]:
        """The statements that call `own`."""
        return [
            statement
            for statement in self.statements
            if any(isinstance(n, ast.Call) and _calls_own(n) for n in ast.walk(statement))
        ]

    @property
    def function(self) -> ast.FunctionDef | None:
        found = (s for s in self.statements if isinstance(s, ast.FunctionDef))
        return next((function for function in found if function.name == self.name), None)

    @cached_property
    def stem_and_options(self) -> tuple[str, list[str], str]:
        """The prompt before its last numbered list, the list's items, and what follows it."""
        starts = [found.start() for found in _OPTION.finditer(self.prompt) if found[1] == "1"]
        match self.statements:
            case [ast.Assign(value=ast.Constant(int()))] if starts and self.settings.choice:
                listed, *after = re.split(r"\n\n(?![\s\d])", self.prompt[starts[-1] :], maxsplit=1)
                options = [option.strip() for option in _OPTION.split(listed)[2::2]]
                return self.prompt[: starts[-1]], options, "".join(f"\n\n{text}" for text in after)
        return self.prompt, [], ""

    @property
    def options(self) -> list[str]:
        return self.stem_and_options[1]

    def without_draws(self, instead: dict[str, str] | None = None) -> str:
        """The solution, with the lines of `instead` for the names that each `own` line set."""
        lines = self.solution.splitlines()
        for draw in reversed(self.draws):
            names = sorted(read_code(ast.unparse(draw)).sets)
            lines[draw.lineno - 1 : draw.end_lineno] = [instead[n] for n in names if instead]
        return "\n".join(lines).strip("\n")

    def marked(self) -> str:
        """The solution with Otter's marks, which say what becomes the blank."""
        source = self.without_draws()
        if self.prose or SOLUTION_MARK.search(source):
            return source
        if self.function is None:
            blank = "..." if self.manual else f"{self.name} = ..."
            return f"# BEGIN SOLUTION NO PROMPT\n{source}\n# END SOLUTION\n{blank}"
        lines, body = self.solution.splitlines(), self.function.body
        first = body[min(bool(ast.get_docstring(self.function)), len(body) - 1)]
        start = first.lineno - 1
        if first.lineno == self.function.lineno:
            raise UserError("Put the function's body on lines of its own, below the `def`.")
        while lines[start - 1].strip()[:1] in ("#", ""):
            start -= 1
        indent = " " * first.col_offset
        head = lines[self.function.lineno - 1 : start]
        return "\n".join([*head, f"{indent}# BEGIN SOLUTION", f"{indent}# END SOLUTION"])


def _calls_own(call: ast.Call) -> bool:
    return isinstance(call.func, ast.Name) and call.func.id == "own"


def declares(cell: Any) -> bool:
    source = cell.source.lstrip()
    return bool(SETTING.match(source)) and not (PRIVATE.match(source) or CHECK.match(source))


def belongs_to_the_last(cell: Any) -> bool:
    """Whether a cell carries on from the question's own cell."""
    return bool(CHECK.match(cell.source.lstrip())) or cell.source.lstrip().startswith(RUBRIC)


def read(prompt: str, cells: list[Any]) -> Declaration:
    text, has_rubric, rubric = "\n\n".join(cell.source for cell in cells).partition(RUBRIC)
    text, *sections = CHECK.split(text)
    settings = _settings([line.strip() for line in SETTING.findall(text)])
    solution = SETTING.sub("", text).strip("\n").rstrip()
    prose = cells[0].cell_type != "code"
    declaration = Declaration(settings, prompt, solution, "".join(sections), rubric.strip(), prose)
    try:
        ast.parse(declaration.section)
        fault = _fault(declaration, bool(has_rubric))
    except SyntaxError as error:
        fault = f"`{(error.text or '').strip()}` is not Python: {error.msg}."
    if fault:
        raise UserError(f"Question {declaration.name}: {fault}")
    return declaration


def _settings(lines: list[str]) -> Settings:
    for line in (line for line in lines if line and ": " not in line):
        raise UserError(f"The line `#| {line}` is neither `#| check` nor like `#| points: 2`.")
    text = "\n".join(lines)
    try:
        given = yaml.safe_load(text)
        if not isinstance(given, dict) or "question" not in given:
            raise ValueError("A question's cell starts `#| question: name`")
        for key in given.keys() - set(Settings.__struct_fields__):
            known = Settings.__struct_fields__
            near = get_close_matches(str(key), known, 1) or known
            raise ValueError(f"There is no setting {key}. Try {', '.join(near)}")
        return msgspec.convert(given, Settings, strict=False)
    except (yaml.YAMLError, ValueError, msgspec.ValidationError) as error:
        raise UserError(f"The settings {text!r} cannot be used. {error}.") from error


def _fault(declared: Declaration, has_rubric: bool) -> str:
    name, settings = declared.name, declared.settings
    if not declared.prompt.strip():
        return "put its prompt in a Markdown cell just above it."
    if not declared.solution:
        return "write its solution under the settings."
    if settings.tolerance < 0 or (settings.within or 0) < 0:
        return "its tolerance cannot be negative."
    if declared.manual:
        if declared.prose and re.search(rf"^({name} *=|def {name}\b)", declared.solution, re.M):
            return "its solution is code in a Markdown cell. Change the cell's type to Code."
        if declared.draws or declared.section:
            return "a question that is marked by hand has no `own` numbers and no `#| check`."
        return ""
    if has_rubric:
        return "it has a rubric, so set `#| manual: true`."
    if "Mistake" in read_code(declared.solution).reads:
        return "put its mistakes under a line `#| check`, or they give no hint."
    if name not in read_code(declared.solution).sets:
        return f"its solution must set `{name}`."
    if declared.draws and (declared.function or declared.given or settings.random):
        return "`own` numbers are for a value that is not random, and has no `given`."
    if not all(isinstance(draw, ast.Assign) for draw in declared.draws):
        return "call `own` on a line of its own, such as `height = own(58, 70)`."
    return ""
