"""Mistakes that give any function the wrong number of results. Each `when` takes a `Trial`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..mistake import Mistake
from ..trial import Trial

NOTHING_ADDED = (
    "If a loop should fill it, does each pass add anything? `np.append` gives a new array and "
    "leaves the old one as it was, so keep its result under the old name. `+` adds no items."
)


def _always_empty(trial: Trial) -> bool:
    return all(got.size == 0 for got in trial.got)


def _always_array(*changes: Callable[[Any], Any]) -> Callable[[Trial], bool]:
    return lambda trial: (
        all(wanted.ndim == 1 and len(wanted) > 1 for wanted in trial.wanted)
        and any(trial.always(change) for change in changes)
    )


def _among_others(trial: Trial) -> bool:
    return all(
        got.ndim > wanted.ndim and len(got) > 1 and any(trial.near(part, wanted) for part in got)
        for got, wanted in trial.pairs()
    )


def _ends_right(trial: Trial) -> bool:
    return all(
        got.ndim == wanted.ndim == 1 and trial.near(got[-len(wanted) :], wanted)
        for got, wanted in trial.pairs()
    )


SHAPES = (
    Mistake(
        "whole array in a loop",
        "It gives all the right results, over again for every row.",
        "Inside a loop, use the loop's own value, not the whole array. Or drop the loop.",
        when=_always_array(lambda w: np.tile(w, (len(w), 1)), lambda w: np.tile(w, len(w))),
    ),
    Mistake(
        "returns an empty array",
        "It always comes back empty.",
        f"Does any row match its `where`? {NOTHING_ADDED}",
        when=lambda trial: _always_empty(trial) and trial.mentions("where"),
    ),
    Mistake(
        "returns an empty array",
        "It always comes back empty.",
        NOTHING_ADDED,
        when=_always_empty,
    ),
    Mistake(
        "stops after one row",
        "It gives the first of the right results, and no more.",
        "A `return` inside a loop ends the function on the first pass: check its indentation. "
        "With no loop, look for `[0]` or `.item(0)`.",
        when=_always_array(lambda w: w[0], lambda w: w[:1]),
    ),
    Mistake(
        "keeps only the last row",
        "It gives the last of the right results, and no more.",
        "If there is a loop, does each pass add to the results, or replace them? Check the "
        "indentation too.",
        when=_always_array(lambda w: w[-1], lambda w: w[-1:]),
    ),
    Mistake(
        "skips a row",
        "The first result is missing, and the rest are right.",
        "Positions start at 0.",
        when=_always_array(lambda w: w[1:]),
    ),
    Mistake(
        "skips a row",
        "The last result is missing, and the rest are right.",
        "A range already stops just before its end.",
        when=_always_array(lambda w: w[:-1]),
    ),
    Mistake(
        "extra values at the start",
        "The right results are there, with something else before them.",
        "Return only what is asked for. If a loop collects the results, start from an empty "
        "array, `make_array()`, and do so inside the function.",
        when=_ends_right,
    ),
    Mistake(
        "extra brackets",
        "The right result is there, wrapped in another list or array.",
        "Look for square brackets, `make_array` or `reshape` round something that is already "
        "complete, or for `.shape` used as a count.",
        when=lambda trial: all(
            got.size == wanted.size and trial.near(got.ravel(), wanted.ravel())
            for got, wanted in trial.pairs()
        ),
    ),
    Mistake(
        "returns extra results",
        "The right result is there, among others.",
        "Return only the one that is asked for. `np.polyfit` and SciPy's functions give several "
        "at once, so pick one out.",
        when=_among_others,
    ),
)
