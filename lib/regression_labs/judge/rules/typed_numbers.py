"""Numbers that a student may have copied by hand from a wrong result of their own."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from ...lab import Lab
from ...reading.numbers import numbers_in
from ...records import Outcome
from .loss import Loss


def typed_from(loss: Loss) -> Iterator[tuple[float, str]]:
    """Each such number, and the wrong answer that it may come from.

    It is not in the question. It is that answer's value, and too long to be a round guess. Or, as
    a function has no one value, it has two decimals or more and is nowhere in the lab.
    """
    tested = loss.sitting.tested
    earlier = [name for name in loss.tested.verdict.builds_on if name in tested]
    lost = [name for name in earlier if tested[name].verdict.outcome == Outcome.WRONG]
    if not (lost and loss.finished):
        return
    typed = {
        float(node.value)
        for part, statement in loss.used
        for node in (statement.walk() if part.added else ())
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float)
    }
    for number in sorted(typed - numbers_in(loss.sitting.prompts[loss.name])):
        decimals = len(f"{number:.12g}".partition(".")[2])
        for name in (name for name in lost if name not in loss.reads):
            if isinstance(theirs := tested[name].value, int | float):
                fits = abs(number - abs(theirs)) <= 0.5 / 10 ** max(decimals, 1)
                if fits and len(f"{number:.12g}".replace(".", "").strip("0")) > 1:
                    yield number, name
            elif decimals > 1 and number not in _numbers_of(loss.layout.lab):
                yield number, name


@lru_cache(maxsize=16)
def _numbers_of(lab: Lab) -> set[float]:
    return numbers_in("\n".join(cell.source for cell in lab.cells))
