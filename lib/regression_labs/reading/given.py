"""What a blank lab gives: its ready-written cells, the names that they set, and its text."""

import ast
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from .. import about
from ..lab import Lab, answer_id
from .code import Statement, read_code

SHOWING_METHODS = ("show", "scatter", "hist", "plot", "barh")
_SHOWING_FUNCTIONS = ("print", "round", "display", "grader", *about.SHOWING)
_LINK = re.compile(r"(?<!!)\[([^][\n]{1,200})\]\([^()\n]{1,300}\)")


@dataclass(frozen=True)
class Givens:
    set_up: str
    needed: dict[str, str]
    """For the text of each ready-written cell, that text without the showing that ends it.

    An error ends a cell, so what only shows, and comes last, cannot affect a mark.
    """
    setters: dict[str, str]
    """For each name, the text of the first ready-written cell that sets it."""
    statements: dict[str, Statement]
    """Every statement of the blank lab, by its text."""
    functions: frozenset[str]
    """The names that the lab imports, or that it or its questions define with `def`."""
    by_id: dict[str, int]
    by_text: dict[str, int]
    by_line: dict[str, int]
    """Where each cell stands: by its id, and by a text or a line that no other cell has."""
    lines: frozenset[str]
    question_at: list[str]
    """For each cell, the question whose prompt came last."""


@lru_cache(maxsize=64)
def givens(lab: Lab) -> Givens:
    answers = {answer_id(question.name) for question in lab.questions}
    code = [cell for cell in lab.cells if cell.kind == "code"]
    sources = [cell.source.strip() for cell in code if cell.id not in answers]
    statements = {each.text: each for cell in code for each in read_code(cell.source).statements}
    lines = [(line, place) for place, c in enumerate(lab.cells) for line in lines_of(c.source)]
    by_id = {cell.id: place for place, cell in enumerate(lab.cells)}
    prompts = {by_id[answer_id(question.name)] - 1: question.name for question in lab.questions}
    question_at = [""]
    for place in range(len(lab.cells)):
        question_at.append(prompts.get(place, question_at[-1]))
    return Givens(
        set_up=sources[0],
        needed={source: _without_showing(source) for source in sources} | {sources[0]: sources[0]},
        setters={name: source for source in reversed(sources) for name in read_code(source).sets},
        statements=statements,
        functions=frozenset(n for each in statements.values() if each.defines for n in each.sets),
        by_id=by_id,
        by_text=_unique([(cell.source.strip(), place) for place, cell in enumerate(lab.cells)]),
        by_line=_unique(lines),
        lines=frozenset(line for line, _ in lines),
        question_at=question_at[1:],
    )


def plain_line(line: str) -> str:
    """A line as it is compared: without its outer spaces, and with each link as its text."""
    return (_LINK.sub(r"\1", line) if "](" in line else line).strip()


def lines_of(source: str) -> set[str]:
    return set(map(plain_line, source.split("\n"))) - {""}


def only_shows(node: ast.stmt | None) -> bool:
    """Whether a statement's own job is to show something. What it calls on the way may do more."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr=method))) if method in SHOWING_METHODS:
            return True
        case ast.Expr(ast.Call(called)):
            while isinstance(called, ast.Attribute):
                called = called.value
            return isinstance(called, ast.Name) and called.id in _SHOWING_FUNCTIONS
    return isinstance(node, ast.Expr | ast.Pass)


def _unique(pairs: list[tuple[str, int]]) -> dict[str, int]:
    copies = Counter(text for text, _ in pairs)
    return {text: place for text, place in pairs if copies[text] == 1}


def _without_showing(source: str) -> str:
    try:
        return ast.unparse(ast.Module(_trimmed(ast.parse(source).body), []))
    except SyntaxError:  # It holds a magic.
        return source


def _trimmed(statements: list[ast.stmt]) -> list[ast.stmt]:
    match statements:
        case [*rest, last] if only_shows(last):
            return _trimmed(rest)
        case [*rest, ast.ImportFrom(names=[ast.alias(name)])] if name in about.SHOWING:
            return _trimmed(rest)
        case [*rest, ast.If(test=test, body=body, orelse=[])]:
            kept = _trimmed(body)
            return [*rest, ast.If(test, kept, [])] if kept else _trimmed(rest)
        case [*_, ast.For(orelse=[]) as loop]:  # It stays, as it sets a name.
            loop.body = _trimmed(loop.body) or [ast.Pass()]
    return statements
