"""The cells that a lab gives ready-written: what they set, and how much of each must run."""

import ast
from dataclasses import dataclass
from functools import cache

from regression_labs.checks.statements import statements_of

from ..course import Lab, answer_id

_SHOWS = ("plots.", "explorers.", "plt.")
_SHOWING_METHODS = (".show", ".scatter", ".hist", ".plot", ".barh")
_PURE = ("print", "round", "display")
_NEVER_RUN = ("grader.check(", "hand_in(")


@dataclass(frozen=True)
class Given:
    set_up: str
    needed: dict[str, str]
    """For the text of each given cell, that text without the showing that ends it.

    An error ends a cell, so what only shows, and comes last, cannot affect a mark.
    """
    setters: dict[str, str]
    """For each name, the text of the given cell that sets it."""


@cache
def given_cells(lab: Lab) -> Given:
    answers = {answer_id(question.name) for question in lab.questions}
    sources = [c.source.strip() for c in lab.cells if c.kind == "code" and c.id not in answers]
    setters = {
        name: source
        for source in reversed(sources)
        for statement in statements_of(source)
        for name in statement.sets
    }
    return Given(sources[0], {source: _without_showing(source) for source in sources}, setters)


def only_reports(source: str) -> bool:
    """Whether a given cell is a check or the hand-in, which do nothing in the grader."""
    return source.startswith(_NEVER_RUN)


def _without_showing(source: str) -> str:
    statements = [statement.node for statement in statements_of(source)]
    if not statements:  # It holds a magic.
        return source
    return ast.unparse(ast.Module(_trimmed(statements), []))


def _trimmed(statements: list[ast.stmt]) -> list[ast.stmt]:
    match statements:
        case [*rest, ast.Expr(value=value)] if _only_shows(value):
            return _trimmed(rest)
        case [*rest, ast.If(test=test, body=body, orelse=[])]:
            kept = _trimmed(body)
            return [*rest, ast.If(test, kept, [])] if kept else _trimmed(rest)
        case [*rest, ast.For(body=body, orelse=[])] if not _trimmed(body):
            return _trimmed(rest)
    return statements


def _only_shows(value: ast.expr) -> bool:
    if not isinstance(value, ast.Call):
        return True
    called = ast.unparse(value.func)
    return called in _PURE or called.startswith(_SHOWS) or called.endswith(_SHOWING_METHODS)
