"""Patterns that say where to look, without accounting for the numbers. Each takes a `Trial`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from datascience import Table

from ..mistake import Mistake
from ..plain_values import agree
from ..trial import Trial


def _by_position(t: Any = None, *labels: Any) -> bool:
    return isinstance(t, Table) and not all(map(np.array_equal, t.labels, labels[:2]))


def _whole_numbers(data: Any = None, *_: Any) -> bool:
    columns = data.columns if isinstance(data, Table) else [np.asarray(data)]
    return all(column.ndim and column.dtype.kind == "i" for column in columns)


def _falling(t: Any = None, *labels: Any) -> bool:
    named = [label for label in labels[:2] if isinstance(label, str)]
    if not isinstance(t, Table) or len(set(named) & set(t.labels)) < 2:
        return False
    columns = np.array([t.column(label) for label in named])
    return columns.dtype.kind in "if" and bool(np.cov(columns)[0, 1] < 0)


def _in_each_case(remade: Callable[[Any, Any], Any], trial: Trial) -> bool:
    return all(
        wanted.ndim == 1 and len(wanted) > 1 and trial.near(got, remade(got, wanted))
        for got, wanted in trial.pairs()
    )


def _sometimes_close(trial: Trial) -> bool:
    return any(agree(got, wanted, 0.01, one_scale=True) for got, wanted in trial.pairs())


def _not_finite(trial: Trial) -> bool:
    return not all(np.isfinite(got).all() for got in trial.got)


def _right_centre(got: Any, wanted: Any) -> Any:
    return wanted.mean() + (wanted - wanted.mean()) * _stretch(got, wanted)


def _stretch(got: Any, wanted: Any) -> Any:
    return np.cov(got, wanted)[0, 1] / wanted.var(ddof=1)


RANDOM = ("sample", "choice", "randint", "default_rng")
SAMPLING = Mistake(
    "relies on sampling",
    "Its code draws rows or numbers at random, so its result cannot be exact.",
    "Nothing here needs chance: use the exact formula, on every row of the table.",
    when=lambda trial: trial.mentions(*RANDOM),
)

_CLUES = (
    Mistake(
        "relies on minimize",
        "It uses `minimize`, which only searches and can stop short of the best line. With its "
        "defaults it can stop far short when x is a long way from 0.",
        "`smooth=True`, or centring x, gets it close. Here you need the exact formula.",
        when=lambda trial: trial.mentions("minimize") and _sometimes_close(trial),
    ),
    Mistake(
        "relies on minimize",
        "It uses `minimize`, and its results are never close to the right ones.",
        "Check what is being made small, and which of the results you use. Even then a search is "
        "only close: here you need the exact formula.",
        when=lambda trial: trial.mentions("minimize"),
    ),
    SAMPLING,
    Mistake(
        "columns by position",
        "It is right when x and y are the table's first two columns, and wrong when they are not.",
        "A table can have other columns, in any order. Ask for each column by its label.",
        when=lambda trial: trial.wrong_just_when(_by_position),
    ),
    Mistake(
        "wrong for whole numbers",
        "It is right except on data made of whole numbers, some of them repeated.",
        "An array of whole numbers, or a copy of one, cuts the decimals off whatever is stored in "
        "it. And looking up a repeated value finds only the first.",
        when=lambda trial: trial.wrong_just_when(_whole_numbers),
    ),
    Mistake(
        "wrong for falling lines",
        "It is right when the line rises, and wrong when it falls.",
        "Look for a step that loses a minus sign, such as `abs` or the root of a square, or an "
        "`if` that treats negative numbers differently.",
        when=lambda trial: trial.wrong_just_when(_falling),
    ),
    Mistake(
        "not a number",
        "Some results are `nan` or `inf`, which stand for arithmetic that has no answer.",
        "Its code uses `where`: does that leave any rows? The mean of no rows is `nan`. If it "
        "does, look for a division by zero.",
        when=lambda trial: _not_finite(trial) and trial.mentions("where"),
    ),
    Mistake(
        "not a number",
        "Some results are `nan` or `inf`, which stand for arithmetic that has no answer.",
        "Look for a division by zero, the root of a negative number, or the mean of nothing.",
        when=_not_finite,
    ),
    Mistake(
        "negative size",
        "It can give a negative number, where every right result is positive.",
        "A size, such as an RMSE or an SE, is never negative. Are the errors squared before they "
        "are averaged, and is the root taken last?",
        when=lambda trial: (
            len(trial.wanted) > 6
            and all(wanted.ndim == 0 and wanted > 0 for wanted in trial.wanted)
            and any(got < 0 for got in trial.got)
        ),
    ),
    Mistake(
        "rounds along the way",
        "Its results are only close to the right ones, and its code rounds something.",
        "If the result is worked out from a rounded number, keep every digit. If you round only "
        "to print, the slip is elsewhere: work a small case by hand.",
        when=lambda trial: trial.mentions("round", "around") and trial.is_within(0.2),
    ),
    Mistake(
        "ends reversed",
        "Its first number is above its second.",
        "The lower end comes first. Then print each number that goes into the ends.",
        when=lambda trial: (
            all(
                got.shape == wanted.shape == (2,) and got[0] > got[1] and wanted[0] < wanted[1]
                for got, wanted in trial.pairs()
            )
            and _in_each_case(_right_centre, trial)
        ),
    ),
    Mistake(
        "right gaps, wrong level",
        "In each case, the results are all off by the same amount.",
        "Look at the part that is added to them all, or taken off them all, such as a mean or an "
        "intercept.",
        when=partial(_in_each_case, lambda got, w: w + np.mean(got - w)),
    ),
    Mistake(
        "right centre, wrong width",
        "The two ends have the right middle, but are not the right distance from it.",
        "Print each number that goes into that distance, and check it on its own.",
        when=lambda trial: (
            _in_each_case(_right_centre, trial)
            and all(len(got) == 2 and _stretch(got, w) >= 0 for got, w in trial.pairs())
        ),
    ),
    Mistake(
        "right centre, wrong spread",
        "The results are centred in the right place, but spread too much, too little, or the "
        "wrong way.",
        "Look at the part that sets their spread: what they are multiplied or divided by.",
        when=partial(_in_each_case, _right_centre),
    ),
)
CLUES = tuple(replace(mistake, clue=True) for mistake in _CLUES)
