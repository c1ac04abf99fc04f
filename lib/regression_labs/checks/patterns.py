"""Mistakes that any function can make, told from how its results relate to the right ones."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..inputs import Floats
from .mistake import Mistake
from .values import Routine, agree


@dataclass(frozen=True)
class Trial:
    """A function's results in every case, beside the right ones."""

    routine: Routine
    got: list[Floats]
    wanted: list[Floats]
    tolerance: float

    def always(self, change: Callable[[Floats], Floats]) -> bool:
        """Whether every result is the right one with `change` made to it."""
        pairs = zip(self.got, self.wanted, strict=True)
        return all(agree(got, change(wanted), self.tolerance) for got, wanted in pairs)


PATTERNS = (
    Mistake(
        "not a number",
        "Some results are `nan` or `inf`, which stand for arithmetic that has no answer.",
        "Look for a division by zero, the root of a negative number, or the mean of nothing.",
        when=lambda trial: not all(np.isfinite(got).all() for got in trial.got),
    ),
    Mistake(
        "ignores its arguments",
        "It gives the same result whatever it is given.",
        "Work the result out from the arguments, not from typed numbers or the notebook's tables.",
        when=lambda trial: all(agree(got, trial.got[0], trial.tolerance) for got in trial.got),
    ),
    Mistake(
        "rounds the result",
        "Every result is the right one, rounded.",
        "Return all the digits: later steps need them. Round only when you show a number.",
        when=lambda trial: any(trial.always(partial(np.round, decimals=d)) for d in range(9)),
    ),
    Mistake(
        "drops the decimals",
        "Every result is the right one with its decimals cut off.",
        "Look for `int(...)`, or for `//` where you meant `/`.",
        when=lambda trial: trial.always(np.trunc) or trial.always(np.floor),
    ),
    Mistake(
        "sign flipped",
        "Every result has the right size and the opposite sign.",
        "Look at the order of each subtraction, and for a stray minus.",
        when=lambda trial: trial.always(np.negative),
    ),
    Mistake(
        "loses the sign",
        "Every result has the right size, but none is ever negative.",
        "Look for `abs`, or a square followed by a root. The sign says which way things go.",
        when=lambda trial: trial.always(np.abs),
    ),
    Mistake(
        "gives a percentage",
        "Every result is 100 times the right one.",
        "This is not a percentage.",
        when=lambda trial: trial.always(lambda wanted: 100 * wanted),
    ),
    Mistake(
        "relies on minimize",
        "It uses `minimize`, which only searches and can stop short of the best line. With its "
        "defaults it can stop far short when x is a long way from 0.",
        "`smooth=True`, or centring x, gets it close. Here you need the exact formula.",
        when=lambda trial: "minimize" in trial.routine.names,
    ),
    Mistake(
        "rounds along the way",
        "It rounds, and its results are only close to the right ones.",
        "Keep every digit while you work. Round only when you show a number.",
        when=lambda trial: (
            not {"round", "around"}.isdisjoint(trial.routine.names)
            and all(agree(*pair, 0.2) for pair in zip(trial.got, trial.wanted, strict=True))
        ),
    ),
)


def general_mistake(trial: Trial, right: list[bool]) -> Mistake:
    """The pattern that fits, or a mistake with no name that says only what is sure."""
    if trial.routine.outside:
        return Mistake(
            "uses the notebook's data",
            f"It reads `{trial.routine.outside[0]}` from the notebook, whatever it is given.",
            "Inside a function, get all the data from its arguments.",
        )
    for pattern in PATTERNS:
        if pattern.when and pattern.when(trial):
            return pattern
    if any(right):
        advice = "What is different about the data on which it goes wrong?"
        return Mistake("", "It is right in some other cases.", advice)
    advice = "Work a small case by hand, and print each step of your function beside it."
    return Mistake("", "", advice)
