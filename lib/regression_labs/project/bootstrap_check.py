"""Judges a student's bootstrap by its properties, whatever its code and its luck.

A table of nine rows has only 24,310 different resamples. So each slope that an honest bootstrap
gives is one of a known list, and tells which rows were drawn. A made-up number is not in that list.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import ceil
from typing import Any

import numpy as np

from ..checks import Mistake, ladder
from ..checks.plain_values import Routine, as_numbers, kind_of, table_of
from ..checks.probe import Probe, Reading, Swaps
from ..checks.question import Check
from ..checks.verdict import Outcome, Verdict
from ..inputs import Floats
from ..regression import bootstrap_slopes, slope
from .pairing import must_suit
from .refusal import DataError

_X = np.sqrt([2.0, 7, 19, 29, 47, 71, 101, 139, 191])
_Y = np.sqrt([31.0, 13, 107, 59, 211, 113, 389, 223, 613])
_ROWS = len(_X)
_ON_THE_SMALL_TABLE, _ON_THEIR_TABLE = 300, 120
_MOST_ROWS = 1000
"""Of a larger table, the check takes evenly spaced rows, so that it stays quick."""
_SAME = 1e-9

_SAME_EACH_TIME = Mistake(
    "same resample each time",
    "All the slopes are the same, but they are not the table's own slope.",
    "Draw a new resample inside the loop. If you set a seed, do so once, before the loop.",
)
_NO_RESAMPLING = Mistake(
    "does not resample",
    "Every slope is the slope of the table itself.",
    "Find the slope of the resample, and not of `t`. And draw with replacement: without it, you "
    "get the same rows in another order.",
)
_SWAPPED = Mistake(
    "labels swapped",
    "These are the slopes for predicting x from y.",
    "Give `slope` the label of x first.",
)
_ROUNDED = Mistake("rounded", "The slopes are rounded.", "Keep all their digits.")
_UNPAIRED = Mistake(
    "breaks the pairs",
    "The slopes centre on 0, although the check's table has a clear upward trend.",
    "Draw whole rows, so that each x keeps its own y.",
)
_NOT_RESAMPLES = Mistake(
    "not slopes of resamples",
    f"On a table of {_ROWS} rows, it gave numbers that no resample of those rows has as its slope.",
    "Each number must be the slope of a new resample of `t`, with as many rows as `t` has. Numbers "
    "drawn from a normal curve are not a bootstrap.",
)
_UNEVEN = Mistake(
    "rows not equally likely",
    "The resamples do not give every row the same chance, or they repeat each other.",
    "Draw each resample afresh from all the rows of `t`. Can the first and the last be drawn?",
)
_GLOBAL_TABLE = Mistake(
    "uses the notebook's table",
    "It uses `data` or `table`, so it goes wrong when it is given another table.",
    "Inside the function, use only `t`, `label_x`, `label_y` and `repetitions`.",
)
_DRIFTS = Mistake(
    "resamples the resample",
    "After some repetitions, only one row was left.",
    "A line such as `t = t.sample()` replaces the table. Give the resample a name of its own.",
    raises="is constant",
)
_NOT_ON_THEIRS = Mistake(
    "wrong on the student's table",
    "It works on a small table, but on yours its slopes have the wrong centre or spread.",
    "Each resample needs as many rows as `t` has, whatever that number is.",
)
_BORROWED = Mistake(
    "uses the library's answer",
    "The library's own `bootstrap_slopes` does the work, which earns nothing.",
    "Write the loop yourself. You may use `slope`.",
)


class Bootstrap(Check):
    """For a function of `(t, label_x, label_y, repetitions)` that returns resampled slopes.

    An honest one fails by chance less than one time in 100,000.
    """

    repeats = False

    def __init__(self, name: str) -> None:
        super().__init__(name, (), None)

    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        found = probe.read(self.name)
        routine = found.value
        if found.absent:
            return ladder.never_run(self.name)
        if routine is ... or (isinstance(routine, Routine) and routine.blank):
            return ladder.not_attempted(self.name)
        if not isinstance(routine, Routine):
            problem = f"`{self.name}` is {kind_of(routine)}, not a function."
            advice = "Define it with `def`, and give its results a different name."
            return Verdict(self.name, Outcome.WRONG, "not a function", problem, advice)
        small = table_of({"x": _X, "y": _Y}), "x", "y", _ON_THE_SMALL_TABLE
        [reading] = probe.call(self.name, [small], swaps or {})
        if bootstrap_slopes.__name__ in (routine.library, *reading.library_calls):
            return _BORROWED.verdict(self.name)
        verdict = self._unusable(reading, _ON_THE_SMALL_TABLE)
        if not verdict and (mistake := _mistake_in(np.asarray(reading.value, dtype=float))):
            verdict = mistake.verdict(self.name)
        if verdict and {"data", "table"} & set(routine.names):
            return _GLOBAL_TABLE.verdict(self.name)
        return verdict or self._on_their_table(probe, swaps) or Verdict(self.name, Outcome.RIGHT)

    def _unusable(self, reading: Reading, repetitions: int) -> Verdict | None:
        when = f"When the check asked for {repetitions} repetitions"
        if reading.failure:
            return ladder.raised(self.name, reading.failure, [_DRIFTS], secret=False, when=when)
        got = as_numbers(reading.value)
        if got is not None and got.ndim < 2 and got.size != repetitions:
            problem = f"{when}, `{self.name}` returned {kind_of(reading.value)}."
            advice = (
                "Loop `repetitions` times, keep each slope (`slopes = np.append(slopes, ...)`), "
                "and put `return` after the loop."
            )
            return Verdict(self.name, Outcome.WRONG, "wrong shape", problem, advice)
        return ladder.wrong_form(self.name, reading, np.zeros(repetitions), "returns")

    def _on_their_table(self, probe: Probe, swaps: Swaps | None) -> Verdict | None:
        theirs: list[Any] = [probe.read(name).value for name in ("data", "label_x", "label_y")]
        try:
            must_suit(*theirs)
            theirs[0] = theirs[0].take[:: ceil(theirs[0].num_rows / _MOST_ROWS)]
            must_suit(*theirs)
        except DataError:
            return None  # The small table has shown enough.
        [reading] = probe.call(self.name, [(*theirs, _ON_THEIR_TABLE)], swaps or {})
        if verdict := self._unusable(reading, _ON_THEIR_TABLE):
            return verdict
        right = bootstrap_slopes(theirs[0], theirs[1], theirs[2], 400, seed=0)
        alike = _could_be_alike(np.asarray(reading.value, dtype=float), right)
        return None if alike else _NOT_ON_THEIRS.verdict(self.name)


def _mistake_in(slopes: Floats) -> Mistake | None:
    """What is wrong with these slopes from the small table, if anything."""
    if not np.isfinite(slopes).all():
        return _NOT_RESAMPLES
    if np.ptp(slopes) < _SAME:
        own = slope(table_of({"x": _X, "y": _Y}), "x", "y")
        return _NO_RESAMPLING if abs(slopes[0] - own) < _SAME else _SAME_EACH_TIME
    if (draws := _draws_behind(slopes)) is not None:
        # A row is drawn once in a resample on average, with an SD just under 1.
        uneven = np.abs(draws.mean(axis=0) - 1).max() > 6 / np.sqrt(len(slopes))
        right = bootstrap_slopes(table_of({"x": _X, "y": _Y}), "x", "y", 2000, seed=0)
        repeats = len(np.unique(draws, axis=0)) < 0.75 * len(slopes)
        return _UNEVEN if uneven or repeats or not _could_be_alike(slopes, right) else None
    if _draws_behind(slopes, swapped=True) is not None:
        return _SWAPPED
    if np.allclose(slopes, slopes.round(6), rtol=0, atol=1e-12):
        return _ROUNDED
    return _UNPAIRED if abs(np.median(slopes)) < 0.4 * np.std(slopes) else _NOT_RESAMPLES


def _draws_behind(slopes: Floats, swapped: bool = False) -> Floats | None:
    """How often each row was drawn for each slope. None if some slope is no resample's."""
    known, draws = _every_resample(swapped)
    places = np.searchsorted(known, slopes - _SAME).clip(max=len(known) - 1)
    return draws[places] if (np.abs(known[places] - slopes) <= _SAME).all() else None


@cache
def _every_resample(swapped: bool) -> tuple[Floats, Floats]:
    """Their slopes in order, and for each how often it holds each row."""
    picks = np.array(list(combinations_with_replacement(range(_ROWS), _ROWS)))
    picks = picks[picks[:, 0] != picks[:, -1]]
    x, y = (_Y[picks], _X[picks]) if swapped else (_X[picks], _Y[picks])
    x -= x.mean(axis=1, keepdims=True)
    slopes = (x * y).sum(axis=1) / (x * x).sum(axis=1)
    order = slopes.argsort()
    return slopes[order], (picks[order, :, None] == np.arange(_ROWS)).sum(axis=1).astype(float)


def _could_be_alike(one: Floats, other: Floats) -> bool:
    """The Kolmogorov-Smirnov test at a level of 1e-8. It assumes no shape, so any table will do."""
    slack = _SAME * np.std(other)  # Equal slopes differ by their rounding errors.

    def lead(a: Floats, b: Floats) -> float:
        shares = np.searchsorted(np.sort(b), np.sort(a) + slack, side="right") / len(b)
        return float(np.max(np.arange(1, len(a) + 1) / len(a) - shares))

    allowed = np.sqrt(np.log(2 / 1e-8) / 2 * (1 / len(one) + 1 / len(other)))
    return bool(max(lead(one, other), lead(other, one)) <= allowed)
