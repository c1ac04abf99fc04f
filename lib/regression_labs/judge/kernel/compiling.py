"""A cell as statements that can be run one at a time."""

import ast
from dataclasses import dataclass
from types import CodeType
from typing import Any

from ...reading.code import WRAPPERS
from ...reading.names import Names
from .shell import Shell


@dataclass(frozen=True)
class CompiledStatement:
    """`may_blank` is the name that it sets, if it could be a `...` that was never filled in."""

    node: ast.stmt
    code: CodeType
    may_blank: str

    @property
    def names(self) -> Names:
        return Names(self.node)


def compiled(shell: Shell, source: str) -> tuple[str, list[CompiledStatement]]:
    """A cell as plain Python, and its steps."""
    try:
        tree = ast.parse(source, "cell")
    except SyntaxError:  # Only then can it hold magics, and looking for them is slow.
        source = shell.transform_cell(WRAPPERS.sub(r"\1", source))  # type: ignore[no-untyped-call]
        tree = ast.parse(source, "cell")
    compiler: Any = shell.compile  # It remembers `from __future__` imports, as Jupyter does.
    name, steps = compiler.cache(source), []
    with compiler.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
        for node in tree.body:
            if node is tree.body[-1] and isinstance(node, ast.Expr):
                code = compiler(ast.Expression(node.value), name, "eval")
            else:
                code = compiler(ast.Module([node], []), name, "exec")
            steps.append(CompiledStatement(node, code, _may_blank(node)))
    return source, steps


def _may_blank(node: ast.stmt) -> str:
    match node:
        case (
            ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=value))
            | ast.FunctionDef(name=name, body=[*_, ast.Expr(value=ast.Constant(value=value))])
        ) if value is Ellipsis:
            return name
    return ""
