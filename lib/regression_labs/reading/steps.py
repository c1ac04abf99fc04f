"""Which statements led to a value."""

import ast
from collections.abc import Callable, Collection, Sequence

from .code import Statement

Step = tuple[int, Statement]
"""A statement, after the number of its cell."""


def steps_to(
    name: str,
    cells: Sequence[Sequence[Statement]],
    given: Collection[str] = (),
    also: Callable[[Statement, set[str]], bool] | None = None,
) -> list[Step]:
    """The statements that work `name` out afresh, if the names in `given` are already set.

    They are its own cell as far as the last statement to set it, and whatever that reads.
    `also` picks other statements above those, given the names that are wanted at that point.
    """
    steps: list[Step] = []
    wanted = {name}
    inside = {n: each.reads for cell in cells for each in cell if each.defines for n in each.sets}
    for number in reversed(range(len(cells))):
        in_own_cell = False
        for statement in reversed(cells[number]):
            in_own_cell |= not steps and name in statement.sets
            touched = statement.sets | statement.changes
            if "grader" in statement.reads or not statement.sets.isdisjoint(given):
                continue
            if in_own_cell or touched & wanted or (also and steps and also(statement, wanted)):
                steps.append((number, statement))
                if not isinstance(statement.node, ast.If):  # It may not have set them.
                    wanted -= statement.sets
                wanted |= _when_called(statement.reads, inside, given)
    return steps[::-1]


def _when_called(
    names: frozenset[str], inside: dict[str, frozenset[str]], given: Collection[str]
) -> set[str]:
    """A function reads its globals where it is called, and not where it is defined."""
    found: set[str] = set()
    waiting = set(names.difference(given))
    while waiting:
        found.add(name := waiting.pop())
        waiting |= inside.get(name, frozenset()).difference(found, given)
    return found
