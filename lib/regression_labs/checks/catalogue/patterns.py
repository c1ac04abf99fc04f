"""Mistakes that any function can make. Each `when` takes a `Trial`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from ..mistake import Mistake
from ..trial import Trial
from .families import only
from .statistics import SAMPLE_SD


def _changed(
    name: str, problem: str, advice: str, *changes: Callable[[Any], Any], clue: bool = False
) -> Mistake:
    def holds(trial: Trial) -> bool:
        # Results that are all 0 are also any small ones, rounded.
        return any(map(trial.always, changes)) and not trial.always(np.zeros_like)

    return Mistake(name, problem, advice, when=holds, clue=clue)


def _scaled(name: str, words: str, advice: str, factor: Callable[[float], float]) -> Mistake:
    return Mistake(
        name,
        f"With n rows, it is always off by a factor of {words}.",
        advice,
        when=lambda trial: trial.scaled_by(factor) or trial.scaled_by(lambda n: 1 / factor(n)),
        clue=True,
    )


def _constant(trial: Trial, measure: Callable[[Any, Any], Any], undo: Any) -> bool:
    """Whether one number, measured on the first case, turns every right result into the result."""
    got, wanted = next(trial.pairs())
    if got.shape != wanted.shape or not wanted.size:
        return False
    at = np.abs(wanted).argmax()
    number = measure(got.flat[at], wanted.flat[at])
    return len(trial.got) > 2 and bool(np.isfinite(number)) and trial.always(partial(undo, number))


EXACT = (
    _changed(
        "rounds the result",
        "Your result is the right one, rounded.",
        "Return all the digits: later steps need them. Round only when you show a number.",
        *(partial(np.round, decimals=decimals) for decimals in range(7)),
    ),
    _changed(
        "drops the decimals",
        "Your result is the right one with its decimals cut off.",
        "Look for `int`, an array of whole numbers, or `//` where you meant `/`.",
        np.trunc,
        np.floor,
    ),
    _changed(
        "sign flipped",
        "Your result has the right size and the opposite sign.",
        "Look at the order of each subtraction, and for a stray minus.",
        np.negative,
    ),
    _changed(
        "loses the sign",
        "Every result has the right size, but none is ever negative.",
        "Look for `abs`, or a square followed by a root. The sign says which way things go.",
        np.abs,
    ),
    _changed(
        "cuts off at zero",
        "Results that should be negative come out as 0.",
        "Negative results are allowed. Look for `max` or an `if`.",
        partial(np.maximum, 0),
    ),
    _changed(
        "gives a percentage",
        "Your result is 100 times the right one.",
        "This is not a percentage.",
        partial(np.multiply, 100),
    ),
    _changed(
        "extra square",
        "Your result is the square of the right one.",
        "Look for a square too many, a missing root, or a variance where an SD belongs.",
        np.square,
        clue=True,
    ),
    _changed(
        "extra root",
        "Your result is the square root of the right one.",
        "Look for a root too many, a missing square, or an SD where a variance belongs.",
        np.sqrt,
        clue=True,
    ),
    _changed(
        "upside down",
        "Your result is 1 divided by the right one.",
        "Which part belongs on top of the fraction?",
        partial(np.divide, 1),
    ),
    _changed(
        "sorts the rows",
        "The results are right, but sorted or reversed.",
        "Keep them in the order of the rows, so that each lines up with its own row.",
        lambda w: np.sort(w.ravel()),
        lambda w: np.sort(w.ravel())[::-1],
        lambda w: w.ravel()[::-1],
    ),
    _changed(
        "skips a row",
        "The first or the last result is left at 0, and the rest are right.",
        "Positions start at 0, and a range stops just before its end.",
        lambda w: np.append(0, w.ravel()[1:]),
        lambda w: np.append(w.ravel()[:-1], 0),
    ),
    _changed(
        "running total",
        "Each result is the total of the right ones so far.",
        "Each row's result stands alone. Look for `+=` in the loop.",
        np.cumsum,
    ),
    _scaled(
        "off by a factor of n",
        "n",
        "Look for a sum where a mean belongs, or a mean that is divided by n again.",
        lambda n: n,
    ),
    _scaled(
        "off by the root of n",
        "the root of n",
        "Look for a sum where a mean belongs, and at what is inside each root.",
        np.sqrt,
    ),
    _scaled("n - 1 for n", "n / (n - 1)", SAMPLE_SD, lambda n: n / (n - 1)),
    _scaled("n - 1 for n", "the root of n / (n - 1)", SAMPLE_SD, lambda n: np.sqrt(n / (n - 1))),
    *(
        _scaled("miscounts the rows", words, "Look at what each total is divided by.", factor)
        for words, factor in {
            "n - 1": lambda n: n - 1,
            "n - 2": lambda n: n - 2,
            "n / (n - 2)": lambda n: n / (n - 2),
        }.items()
    ),
)
"""Patterns that account for every digit of every result."""

OF_A_ROUND_VALUE = only(EXACT, "sign flipped", "gives a percentage", "sorts the rows")
OF_A_VALUE = [*OF_A_ROUND_VALUE, *only(EXACT, "extra square", "extra root", "upside down")]
"""Those that one result can show. A round one, such as 4, may be a square by mere chance."""

CONSTANT = (
    Mistake(
        "always 0",
        "Every result is 0, give or take rounding.",
        "Print each step, and find the first that is 0. Is an array of zeros never filled in, or "
        "something taken from itself?",
        when=lambda trial: trial.always(np.zeros_like),
        clue=True,
    ),
    Mistake(
        "ignores its arguments",
        "It gives the same result whatever it is given.",
        "Work the result out from the arguments, not from typed numbers or the notebook's data.",
        when=lambda trial: (
            len(trial.got) > 1
            and all(np.isfinite(got).all() and trial.near(got, trial.got[0]) for got in trial.got)
        ),
    ),
    Mistake(
        "off by a constant factor",
        "Every result is the right one times the same number.",
        "Look at each number that is typed into the formula, and for one that is missing.",
        when=lambda trial: _constant(trial, np.divide, np.multiply),
        clue=True,
    ),
    Mistake(
        "off by a constant",
        "Every result is off by the same amount.",
        "Look for a number that is added or taken off, or typed in where it should be worked out.",
        when=lambda trial: _constant(trial, np.subtract, np.add),
        clue=True,
    ),
)
"""Patterns that come from a number that never changes."""

EVERY_PAIR = Mistake(
    "whole array in a loop",
    "Where n results are needed, it gives n times n.",
    "Inside a loop, each pass should use one item of each array, not a whole array. With no loop, "
    "look for an array that has been reshaped into a column.",
    when=lambda trial: all(got.size == wanted.size**2 > 1 for got, wanted in trial.pairs()),
    clue=True,
)


def first_match(patterns: Iterable[Mistake], trial: Trial) -> Mistake | None:
    with np.errstate(all="ignore"):
        return next((each for each in patterns if each.when and each.when(trial)), None)


def unrecognised(trial: Trial, method: str) -> Mistake:
    """A mistake with no name, which says only what is sure."""
    # One right case can be luck: with three rows, n - 2 is 1 and does nothing to a product.
    problem = "It is right in only some cases." if sum(trial.right) > 1 else ""
    return Mistake("", problem, method, clue=True)
