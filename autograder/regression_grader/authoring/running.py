"""Runs a master's code in this process, without its figures, to learn what it gives."""

import ast
import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from regression_labs.about import SHOWING
from regression_labs.checks.function_source import remembered
from regression_labs.reading import read_code

from ..errors import UserError

_NEEDS_JUPYTER = (*SHOWING, "set_up", "otter", "grader")


@contextmanager
def beside(master: Path) -> Iterator[None]:
    """Work in the master's folder, as Jupyter would, with the same luck every time."""
    path, luck = list(sys.path), np.random.get_state()
    np.random.seed(0)
    plt.switch_backend("agg")
    try:
        with chdir(master.parent), warnings.catch_warnings(action="ignore"):
            yield
    finally:
        sys.path[:] = path
        np.random.set_state(luck)
        plt.close("all")


def run(source: str, scope: dict[str, Any]) -> str:
    """Run a cell, and give what it printed and the value that it would show."""
    output = io.StringIO()
    with blamed_on(source), redirect_stdout(output), redirect_stderr(io.StringIO()):
        values = [eval(code, scope) for code in _compiled(source)]
        shown = values[-1] if values else None
    if "written" in scope:
        scope["written"] = lambda *names: True
    return output.getvalue() + ("" if shown is None else str(shown))


@contextmanager
def blamed_on(source: str) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        advice = ""
        if isinstance(error, NameError) and error.name in ("Case", "Mistake", "own"):
            advice = " Import it from regression_labs.checks, in a `#| private` cell."
        elif isinstance(error, FileNotFoundError):
            advice = f" Put the file beside the master, in {Path.cwd()}."
        raise UserError(
            f"The code that starts {source.strip()[:60]!r} stopped with "
            f"{type(error).__name__}: {error}.{advice}"
        ) from error


@cache
def _compiled(source: str) -> list[Any]:
    code = read_code(source)  # This leaves out magics.
    if not code.parses:
        ast.parse(source)
    nodes = [_Quieter().visit(ast.parse(ast.unparse(s.node))) for s in code.statements if s.node]
    texts = [ast.unparse(node) for node in nodes]
    modes = ["eval" if isinstance(node.body[0], ast.Expr) else "exec" for node in nodes]
    return [compile(text, remembered(text), mode) for text, mode in zip(texts, modes, strict=True)]


class _Quieter(ast.NodeTransformer):
    """Drops the statements that only show something, or set Jupyter up."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if _root(node.value) in _NEEDS_JUPYTER else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if _root(node.value) == "otter":
            node.value = ast.Constant(None)
        return node


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Call | ast.Attribute):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""
