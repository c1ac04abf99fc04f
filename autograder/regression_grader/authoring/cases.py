"""Writes the Otter test cells of a question, with its checks packed."""

import ast
import builtins
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from textwrap import indent
from types import ModuleType
from typing import Any

from regression_labs.checks.declared import Declared
from regression_labs.checks.function_source import free_names, remembered
from regression_labs.checks.packing import Call, Later, pack

_OURS = "regression_labs.checks"


@dataclass(frozen=True)
class Tests:
    """A question's test cells. With `partial`, each earns its own points."""

    cells: list[str]
    partial: bool = False


def packed(name: str, checks: Iterable[Call], retired: Sequence[int] = ()) -> str:
    return pack(Call(Declared, (name, [Later(check) for check in checks], list(retired))))


def otter_cases(
    name: str, points: float, public: str, hidden: str = "", credits: Iterable[float] = ()
) -> Tests:
    """`public` and `hidden` are packed checks. The last of them decides the marks.

    Otter gives partial credit by the case, so there is one for each share that a mistake earns.
    """
    shares = sorted({*credits, 1} - {0})
    if shares == [1]:
        cells = [_cell(f"test_{name}", public)]
        return Tests(cells + [_cell(f"test_{name}_hidden", hidden, hidden=True)] * bool(hidden))
    cells = [_cell(f"test_{name}", public, points=0)] if hidden else []
    for number, (below, share) in enumerate(zip([0, *shares], shares, strict=False), 1):
        worth = round(points * (share - below), 6) if share < 1 else None
        cells.append(_cell(f"test_{name}_{number}", hidden or public, bool(hidden), worth, share))
    return Tests(cells, partial=True)


def _cell(
    name: str, check: str, hidden: bool = False, points: float | None = None, credit: float = 1
) -> str:
    config = f"hidden: {hidden}" + ("" if points is None else f"\npoints: {points}")
    return (
        f'""" # BEGIN TEST CONFIG\n{config}\n""" # END TEST CONFIG\n'
        f"def {name}(env):\n"
        f"    from {_OURS} import unpack\n"
        f"    question = unpack('{check}')\n"
        # Otter shows the failing line to the student, so this one stands alone.
        f"    question.check(env{'' if credit == 1 else f', credit={credit}'})"
    )


def written_tests(section: str) -> list[str]:
    """The `def test_...` functions under `#| check`, as Otter's test cells."""
    return [
        "# HIDDEN\n" * node.name.endswith("_hidden") + ast.unparse(node)
        for node in ast.parse(section).body
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    ]


def as_shipped(cell: str, name: str, scope: dict[str, Any]) -> str:
    """A hand-written test cell. Bare `assert` lines get a function, and an answer gets packed."""
    try:
        body = ast.parse(cell).body
    except SyntaxError:
        return cell  # `blocks_of` says where.
    start = next((n for n in body if not isinstance(getattr(n, "value", 0), ast.Constant)), None)
    if start is None:
        return cell
    lines = cell.splitlines(keepends=True)
    head, code = "".join(lines[: start.lineno - 1]), "".join(lines[start.lineno - 1 :])
    if not isinstance(start, ast.FunctionDef):
        used = [n for n in free_names(f"def test():\n{indent(code, ' ')}") if n in scope]
        modules = [n for n in used if isinstance(scope[n], ModuleType)]
        imports = "".join(f"import {scope[n].__name__} as {n}\n" for n in modules)
        arguments = ", ".join(n for n in used if n not in modules and n not in vars(builtins))
        return f"{head}def {name}({arguments}):\n{indent(imports + code, '    ')}"
    if "hidden" in head.lower() or _OURS not in code or not re.search(r"\b(Value|Choice)\(", code):
        return cell
    source, names = ast.unparse(start), {"__name__": "__main__"}
    exec(compile(source, remembered(source), "exec"), names)
    arguments = ast.unparse(start.args)
    return (
        f"{head}def {start.name}({arguments}):\n    from {_OURS} import unpack\n"
        f"    check = unpack('{pack(names[start.name])}')\n    check({arguments})"
    )
