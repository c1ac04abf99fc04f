"""Finds the student's own text in the cells that have run, and quotes it."""

import ast
import traceback
import warnings
from collections.abc import Iterator, Mapping, Sequence
from types import FunctionType
from typing import Any

_LONGEST_QUOTE = 160


class Source:
    """`history` holds the text of each cell that has run, in order."""

    def __init__(self, env: Mapping[str, Any], history: Sequence[str]) -> None:
        self.env = env
        self._history = history
        self._cells: dict[ast.AST, str] = {}

    def definition(self, name: str) -> ast.FunctionDef | ast.Lambda | None:
        """The code of the notebook's function `name`."""
        function = self.env.get(name)
        if type(function) is not FunctionType or function.__globals__ is not self.env:
            return None
        for body in self._cells_with(name):
            for statement in reversed(body):
                match statement:
                    case (ast.FunctionDef(name=defined) as found) | ast.Assign(
                        [ast.Name(defined)], ast.Lambda() as found
                    ) if defined == name and found.lineno == function.__code__.co_firstlineno:
                        self._cells[found] = self._cells[statement]
                        return found
        return None

    def steps(self, name: str) -> list[ast.stmt]:
        """The cell that last set `name`, as far as the statement that did."""
        for body in self._cells_with(name):
            for end in range(len(body), 0, -1):
                if name in names_set(body[end - 1]):
                    return body[:end]
        return []

    def quote(self, node: ast.stmt | ast.expr) -> str:
        """A node's text, on one line. Of a loop or an `if`, only the heading."""
        # The `return` of a lambda is not in its cell, but the value is.
        inner = (isinstance(node, ast.Return) and node.value) or node
        cell = next(text for top, text in self._cells.items() if inner in ast.walk(top))
        text = ast.get_source_segment(cell, node) or ""
        if isinstance(node, ast.For | ast.While | ast.If):
            text = text.splitlines()[0]
        elif "#" in text:
            text = ast.unparse(node)  # On one line, a comment would swallow what follows it.
        text = " ".join(text.replace("`", "'").split())
        return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]} ..."

    def _cells_with(self, name: str) -> Iterator[list[ast.stmt]]:
        for cell in reversed(self._history):
            if name not in cell:
                continue
            try:
                with warnings.catch_warnings(action="ignore"):
                    body = ast.parse(cell).body
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                continue
            self._cells.update(dict.fromkeys(body, cell))
            yield body


def names_read(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def names_set(node: ast.AST) -> set[str]:
    """The variables that are given a value in `node`, outside any `def`."""
    if isinstance(node, ast.FunctionDef):
        return set()
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    return set().union(*map(names_set, ast.iter_child_nodes(node)))


def failing_line(error: BaseException, env: Mapping[str, Any], history: Sequence[str]) -> str:
    """The statement at which `error` stopped a notebook's function that a check called, or "".

    It is that function's own statement: an earlier answer that it calls may be blameless.
    """
    frames = traceback.walk_tb(error.__traceback__)
    calls = [(frame.f_code.co_name, line) for frame, line in frames if frame.f_globals is env]
    source = Source(env, history)
    if not (calls and (found := source.definition(calls[0][0]))):
        return ""
    around = [
        node
        for node in ast.walk(found)
        if isinstance(node, ast.stmt) and node.lineno <= calls[0][1] <= (node.end_lineno or 0)
    ][1:]
    # Of two statements on one line, either could be the one.
    is_plain = around and sum(node.lineno == around[-1].lineno for node in around) == 1
    return source.quote(around[-1]) if is_plain else ""
