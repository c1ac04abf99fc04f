"""A function or class as source text, with the outside values that it needs."""

import ast
import hashlib
import linecache
import symtable
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cache
from types import CodeType, FunctionType
from typing import Any

import numpy as np


def remembered(source: str) -> str:
    """A file name to compile `source` under, so that its functions' text can be found again."""
    name = f"<code {hashlib.sha256(source.encode()).hexdigest()[:12]}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    return name


@cache
def free_names(source: str) -> tuple[str, ...]:
    """The names that some code reads from the global scope."""

    def within(scope: symtable.SymbolTable) -> Iterator[str]:
        yield from (s.get_name() for s in scope.get_symbols() if s.is_referenced() & s.is_global())
        for inner in scope.get_children():
            yield from within(inner)

    return tuple(sorted(set(within(symtable.symtable(source, "<code>", "exec")))))


def source_of(thing: Any) -> tuple[str, dict[str, Any]]:
    """The text of a `def`, `class` or `lambda`, and what its free names stand for."""
    members = vars(thing).values() if isinstance(thing, type) else [thing]
    function = next((member for member in members if isinstance(member, FunctionType)), None)
    if function is None:
        raise ValueError(f"The class {thing.__name__} has no method to find its source by.")
    code = function.__code__
    source = _text(code.co_filename, code, thing.__name__ if thing is not function else "")
    cells = zip(code.co_freevars, function.__closure__ or (), strict=True)
    scope = function.__globals__ | {name: cell.cell_contents for name, cell in cells}
    if thing.__name__ == "<lambda>":
        source, results = _folded(source, function, scope)
        scope |= results
    return source, {name: scope[name] for name in free_names(source) if name in scope}


@cache
def _text(file: str, code: CodeType, class_name: str) -> str:
    """The smallest definition in `file` that holds every instruction of `code`."""
    spans = [(line, start) for line, _, start, end in code.co_positions() if start or end]
    is_lambda = code.co_name == "<lambda>"
    found = [
        node
        for node in ast.walk(ast.parse("".join(linecache.getlines(file))))
        if isinstance(node, ast.Lambda | ast.FunctionDef | ast.ClassDef)
        and getattr(node, "name", "<lambda>") == (class_name or code.co_name)
        and _holds(node.body if isinstance(node, ast.Lambda) else node, spans, is_lambda)
    ]
    if not found:
        raise ValueError(f"The source of {code.co_name} cannot be found.")
    return ast.unparse(found[-1])


def _holds(node: Any, spans: list[Any], exactly: bool) -> bool:
    start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
    inside = [start <= span <= end for span in spans]
    return all(inside) if exactly else any(inside)


def _folded(source: str, function: FunctionType, scope: dict[str, Any]) -> tuple[str, Any]:
    """A lambda with each part that ignores its arguments worked out, so that no formula remains.

    `lambda got: abs(got - slope * 70)` becomes `lambda got: abs(got - _0)`.
    """
    tree: Any = deepcopy(_parsed(source))
    defaults = [f"_default{n}" for n in range(len(tree.args.defaults))]
    results = dict(zip(defaults, function.__defaults__ or (), strict=True))
    tree.args.defaults = [ast.Name(name, ast.Load()) for name in defaults]
    outside = {name: scope[name] for name in free_names(source) if name in scope}
    arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}

    class Folder(ast.NodeTransformer):
        def visit(self, node: Any) -> Any:
            names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            if isinstance(node, ast.expr) and names and names.isdisjoint(arguments):
                with suppress(Exception):  # It needs a loop's variable, or is no whole expression.
                    value = eval(compile(ast.Expression(node), "<part>", "eval"), dict(outside))
                    if isinstance(value, int | float | np.generic | np.ndarray | list):
                        results[name := f"_{len(results)}"] = value
                        return ast.Name(name, ast.Load())
            return self.generic_visit(node)

    tree.body = Folder().visit(tree.body)
    return ast.unparse(tree), results


@cache
def _parsed(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body
