"""The slips in r, the slope and the intercept, as they show in a number worked out from those."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from ..mistake import Mistake
from ..plain_values import agree, as_numbers
from .facts import Facts, intercept
from .families import Formula, only
from .intercept import WRONG_INTERCEPT
from .line import WRONG_R, WRONG_SLOPE

_APART = 0.02
_SLIPS = {
    "correlation": only(WRONG_R, "sum for mean", "covariance for r")[:2],
    "slope": only(WRONG_SLOPE, "SD ratio upside down", "r for slope", "leaves out r"),
    "intercept": only(
        WRONG_INTERCEPT, "plus for minus", "means swapped", "mean of y for intercept"
    ),
}


def slips_of_a_value(
    names_used: Collection[str], rerun: Callable[[dict[str, Any]], Any], answer: Any
) -> list[Mistake]:
    """What a solution gives with each common slip in the course functions that it uses.

    `rerun({"slope": f})` works the solution out with `f` for `slope`. A result that is close to
    the answer, or to another slip's, is left out: a match would not tell them apart.
    """
    results: list[tuple[Mistake, Any]] = []
    for name in (name for name in _SLIPS if name in names_used):
        for slip in _SLIPS[name]:
            swaps: dict[str, Any] = {name: partial(_of_a_table, slip.gives)}
            if name == "slope":  # Whoever has the slope wrong gets the intercept from it.
                swaps["intercept"] = partial(_of_a_table, partial(_intercept_from, slip.gives))
            with suppress(ArithmeticError, ValueError), np.errstate(all="ignore"):
                if (value := as_numbers(rerun(swaps))) is not None and np.isfinite(value).all():
                    results.append((slip, value))
    rivals = [answer, *(value for _, value in results)]
    return [
        Mistake(slip.name, slip.problem, slip.advice, gives=value.tolist())
        for slip, value in results
        if sum(agree(value, rival, _APART) for rival in rivals) == 1
    ]


def _of_a_table(formula: Formula, t: Any, label_x: str, label_y: str) -> Any:
    return formula(Facts(t, label_x, label_y))


def _intercept_from(wrong_slope: Formula, c: Facts) -> Any:
    return intercept(c.but(slope=wrong_slope(c)))
