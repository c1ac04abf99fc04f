"""Turns what a beginner passes in into floats, or says what is wrong with it."""

from difflib import get_close_matches
from numbers import Real
from typing import Any

import numpy as np
from datascience import Table
from numpy.typing import ArrayLike, NDArray

from .usage import note_use

Floats = NDArray[np.float64]
Label = str | int


def numbers(values: ArrayLike, what: str, at_least: int) -> Floats:
    """`values` as finite floats. `what` is their name in an error message."""
    note_use()
    if isinstance(values, Table):
        raise TypeError("This needs an array, not a whole table. Pick one: t.column('label').")
    array = np.asarray(values)
    if array.ndim != 1:
        raise TypeError(f"{what} must be one row of numbers, such as a column of a table.")
    if len(array) < at_least:
        raise ValueError(
            f"{what} has too few rows: it has {len(array)}, and this needs at least {at_least}. "
            "If you used where, check that it left some rows."
        )
    if array.dtype.kind not in "biuf":
        array = _from_objects(array.tolist(), what)
    # Floats, because sums of squares overflow in the small integer types.
    floats = array.astype(np.float64, copy=False)
    finite = np.isfinite(floats)
    if not finite.all():
        raise ValueError(
            f"{what} has {np.sum(~finite)} missing or infinite value(s), the first in row "
            f"{np.argmin(finite)}. Drop those rows first: for missing values (nan), "
            "t.where('label', are.above(-np.inf)) keeps only the others."
        )
    return floats


def column(t: Table, label: Label, at_least: int) -> Floats:
    """A column of `t` as finite floats."""
    if not isinstance(t, Table):
        raise TypeError(
            f"The first argument must be a Table, not {type(t).__name__}. Pass the table and then "
            "two labels, as in (heights, 'MidParent', 'Child')."
        )
    if not isinstance(label, str | int):
        raise TypeError(
            f"A label is a column's name in quotes, such as 'Child', not {type(label).__name__}."
        )
    if isinstance(label, str) and label not in t.labels:
        near = get_close_matches(label, t.labels, n=1)
        raise ValueError(
            f"The table has no column {label!r}. Its columns are {', '.join(map(repr, t.labels))}."
            + (f" Did you mean {near[0]!r}?" if near else "")
        )
    return numbers(t.column(label), named(label), at_least)


def number(value: Any, what: str) -> float:
    """One finite number."""
    if not isinstance(value, Real):
        given = "a function" if callable(value) else type(value).__name__
        raise TypeError(f"{what} must be one number, not {given}.")
    if not np.isfinite(float(value)):
        raise ValueError(f"{what} is {value}: it must be an ordinary number.")
    return float(value)


def count(value: int, what: str) -> int:
    """A whole number, 1 or more."""
    if not isinstance(value, int | np.integer) or value < 1:
        raise ValueError(f"{what} must be a whole number, 1 or more, not {value!r}.")
    return value


def coefficient(r: float) -> float:
    """A number that a correlation can be."""
    if not -1 <= number(r, "r") <= 1:
        raise ValueError(
            f"A correlation is between -1 and 1, so r cannot be {float(r):g}. "
            "Check the order of the arguments."
        )
    return float(r)


def named(label: Label) -> str:
    return f"Column {label!r}"


def _from_objects(items: list[Any], what: str) -> Floats:
    for item in items:
        if item is not None and not isinstance(item, Real):
            kind = "text" if isinstance(item, str | bytes) else type(item).__name__
            raise TypeError(
                f"{what} holds {kind}, such as {item!r}, not numbers. Pick a column of numbers."
            )
    return np.array(items, dtype=np.float64)
