"""From a wrong answer to the lines that a repair would touch. Runs in the student's process."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from ...inputs import Floats
from ..plain_values import agree
from .machine import Expression, Refused, Scope, size_of
from .program import Program
from .search import Repair, Search, Test
from .sheets import copy_of
from .source import Source, names_read

_MOST_LINES = 3
_MOST_NAMES = 30


def places(
    env: Mapping[str, Any],
    history: Sequence[str],
    name: str,
    cases: Sequence[Sequence[Any]] | None,
    got: Sequence[Floats],
    wanted: Sequence[Floats],
    swaps: Mapping[str, Any],
) -> list[str]:
    """Sentences that say where the answer `name` needs mending, if there is anything to say.

    It gave `got` for `cases`, with `swaps` in place of the earlier answers. A value has no cases,
    and one result.
    """
    program = Program(Source(env, history), name, swaps)
    said: list[str] = []
    # Whatever goes wrong here costs the student a hint, and must never cost the check.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        if cases is None:
            tests = [Test(_value(program), got[0], wanted[0])]
        else:
            tests = _function_tests(program, cases, got, wanted)
        with np.errstate(all="ignore"):
            search = Search(program, tests)
            said = _said(program.source, search.repairs(), is_sure=not search.lucky)
    return said or _unused(program.source.definition(name))


def _function_tests(
    program: Program,
    cases: Sequence[Sequence[Any]],
    got: Sequence[Floats],
    wanted: Sequence[Floats],
) -> list[Test]:
    """The test that best tells variants apart comes first."""
    function = program.function()
    copies = [[copy_of(argument) for argument in case] for case in cases]

    def order(number: int) -> tuple[bool, int, bool]:
        is_right = agree(got[number], wanted[number], 1e-6, one_scale=True)
        size = max(map(size_of, copies[number]), default=0)
        # In a tiny case slips coincide: with 4 rows, n - 2 is the root of n. Only in a loop does
        # a tiny table save enough to make up for that.
        is_tiny = number == 0 or 1 < size < 10
        return is_right, -len(cases[number]), is_tiny != bool(program.loops)

    numbers = sorted(range(len(cases)), key=order)
    return [Test(partial(function, copies[n]), got[n], wanted[n]) for n in numbers]


def _value(program: Program) -> Callable[[], Any]:
    """What works out the value from its own cell, and from copies of the notebook's data."""
    name = program.name
    steps = program.source.steps(name)
    match steps:
        case [] | [*_, ast.Assign(value=ast.Constant() | ast.UnaryOp(operand=ast.Constant()))]:
            raise Refused  # A typed number shows no working to look at.
    used = sorted(set().union(*map(names_read, steps)))
    everything = {**program.source.env, **program.swaps}
    data: Scope = {}
    for other in dict.fromkeys([*used, *reversed(everything)]):
        is_wanted = other in used or len(data) < _MOST_NAMES
        if is_wanted and other in everything and other != name and not other.startswith("_"):
            with suppress(Refused):
                data[other] = copy_of(everything[other])
    return program.cell(steps, data)


def _said(source: Source, repairs: Sequence[Repair], is_sure: bool) -> list[str]:
    if len(lines := _by_line(repairs)) > _MOST_LINES:
        fewest = min(map(_additions, repairs))
        lines = _by_line([repair for repair in repairs if _additions(repair) == fewest])
    if not 0 < len(lines) <= _MOST_LINES + len(repairs[0]) - 1:
        return []
    is_single = len(repairs[0]) == 1
    changes = "A small change" if is_single else "Two small changes"
    if len(lines) > 1:
        *earlier, last = (f"`{source.quote(s)}`" for s in sorted(lines, key=lambda s: s.lineno))
        listed = f"{', '.join(earlier)} and {last}"
        return [f"Look at the lines {listed}.", f"{changes} among them would make it right."]
    [(statement, sites)] = lines.items()
    place = f"the line `{source.quote(statement)}`"
    parts = map(source.quote, _parts_round(statement, sites) if is_single and is_sure else ())
    if part := next((part for part in parts if place.count(part) == 1), ""):
        place = f"`{part}`, in {place}"
    return [f"Look at {place}.", f"{changes} there would make it right."]


def _unused(function: ast.FunctionDef | ast.Lambda | None) -> list[str]:
    parameters = [parameter.arg for parameter in function.args.args] if function else []
    unused = [f"`{name}`" for name in parameters if function and name not in names_read(function)]
    listed = " or ".join(filter(None, [", ".join(unused[:-1]), *unused[-1:]]))
    return [f"Its code never uses {listed}."] if unused else []


def _by_line(repairs: Sequence[Repair]) -> dict[ast.stmt, list[Expression]]:
    lines = defaultdict(list)
    for site, _ in (change for repair in repairs for edit in repair for change in edit.changes):
        lines[site.statement].append(site)
    return lines


def _additions(repair: Repair) -> int:
    return sum(edit.adds for edit in repair)


def _parts_round(statement: ast.stmt, sites: Sequence[Expression]) -> list[ast.expr]:
    """The calculations that hold all of `sites`, smallest first, but for the whole line's."""
    nodes = {site.node for site in sites}
    holders: list[ast.expr] = [
        node
        for node in ast.walk(statement)
        if isinstance(node, ast.BinOp | ast.Call | ast.Compare) and nodes <= set(ast.walk(node))
    ]
    return holders[:0:-1]
