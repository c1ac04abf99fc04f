"""Plain values: all that a check ever sees of a student's work.

Reducing an answer to these first means that its own `__eq__` never decides a mark, and that a
check sees the same thing in the notebook as across the class grader's pipe.
"""

import dis
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from numbers import Integral, Real
from types import CodeType, FunctionType
from typing import Any

import numpy as np
import pandas as pd
from datascience import Table

from ..inputs import Floats

DEEPEST = 4
LONGEST = 100_000
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "STORE_FAST", "RETURN_VALUE", "RETURN_CONST"}


@dataclass(frozen=True)
class Routine:
    """A function. `library` is its name if it is the library's own."""

    blank: bool = False
    library: str = ""
    names: tuple[str, ...] = ()
    """The globals and attributes that its code mentions."""


@dataclass(frozen=True)
class Other:
    """Anything that is not a number, text, array, list, table or function."""

    kind: str
    type_name: str = ""


def plain(value: Any, depth: int = 0) -> Any:
    """A copy of `value` made only of built-in types, arrays, tables, `Routine` and `Other`."""
    if isinstance(value, pd.Series | pd.Index | pd.api.extensions.ExtensionArray):
        value = value.to_numpy()
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        value = value.item()
    if value is None or value is Ellipsis or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str(value)[:LONGEST]
    if isinstance(value, Real | Decimal):
        if isinstance(value, Integral):
            return int(value) if int(value).bit_length() < 64 else Other("a huge whole number")
        return float(value)
    if depth < DEEPEST and isinstance(value, np.ndarray | list | tuple | range | dict | Table):
        return _plain_collection(value, depth + 1)
    if callable(value):
        return _routine(value)
    return Other(f"an object of type {type(value).__name__}", type(value).__name__)


def _plain_collection(value: Any, depth: int) -> Any:
    if (value.size if isinstance(value, np.ndarray) else len(value)) > LONGEST:
        return Other(f"a collection of more than {LONGEST:,} values")
    if isinstance(value, Table):
        columns = {label: plain(value.column(label), depth) for label in value.labels}
        if any(isinstance(column, Other) for column in columns.values()):
            return Other("a very large table")
        return table_of(columns)
    if isinstance(value, dict):
        return {str(key): plain(item, depth) for key, item in value.items()}
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return np.array(value)
    items = [plain(item, depth) for item in value]
    return tuple(items) if isinstance(value, tuple) else items


def table_of(columns: dict[str, Any]) -> Table:
    """A table of these very columns. `with_columns` would copy the table once for each."""
    table = Table()
    for label, column in columns.items():
        table.append_column(label, column)
    return table


def _routine(function: Any) -> Routine:
    if not isinstance(function, FunctionType):
        return Routine()
    code = function.__code__
    if str(function.__globals__.get("__name__")).startswith("regression_labs."):
        return Routine(library=code.co_name)
    blank = (
        not code.co_names
        and all(c is None or c is Ellipsis or c is function.__doc__ for c in code.co_consts)
        and all(step.opname in _DOES_NOTHING for step in dis.get_instructions(code))
    )
    return Routine(blank, names=tuple(sorted(set(names_in(code)))))


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


def as_numbers(value: Any) -> Floats | None:
    """A plain number, or a regular nest of them, as floats. Otherwise None."""
    if isinstance(value, list | tuple):
        parts = [as_numbers(item) for item in value]
        shapes = {None if part is None else part.shape for part in parts}
        return None if None in shapes or len(shapes) > 1 else np.array(parts, dtype=np.float64)
    if isinstance(value, np.ndarray):
        return value.astype(np.float64) if value.dtype.kind in "iuf" else None
    if isinstance(value, int | float | np.number) and not isinstance(value, bool):
        return np.array(value, dtype=np.float64)
    return None


def agree(got: Any, wanted: Any, tolerance: float, *, one_scale: bool = False) -> bool:
    """Whether each number is the one wanted, to within `tolerance` times its own size.

    With `one_scale`, the largest sets the tolerance of all. That suits a column such as the
    residuals, in which a value near 0 carries the rounding error of the large ones.
    """
    if isinstance(wanted, Table):
        return (
            isinstance(got, Table)
            and got.labels == wanted.labels
            and all(
                agree(a, b, tolerance) for a, b in zip(got.columns, wanted.columns, strict=True)
            )
        )
    a, b = as_numbers(got), as_numbers(wanted)
    if a is None or b is None:
        return a is b and bool(np.array_equal(np.array(got, object), np.array(wanted, object)))
    if a.shape != b.shape:
        return False
    finite = np.isfinite(b)
    if not finite.all():
        if (np.isfinite(a) != finite).any():
            return False
        a, b = a[finite], b[finite]
    sizes = np.abs(b)
    largest = sizes.max(initial=0)
    noise = 1e-9 + 1e-13 * largest if tolerance else 0
    slack = tolerance * (largest if one_scale else sizes) + noise
    return bool((np.abs(a - b) <= slack).all())


def kind_of(value: Any) -> str:
    """What a plain value is, in a beginner's words."""
    if (array := as_numbers(value)) is not None:
        if array.ndim > 1:
            return f"a {' by '.join(map(str, array.shape))} grid of numbers"
        if array.ndim == 0:
            return "a single number"
        holder = "an array" if isinstance(value, np.ndarray) else f"a {type(value).__name__}"
        return f"{holder} of {len(array)} number{'' if len(array) == 1 else 's'}"
    if isinstance(value, Other):
        return value.kind
    if isinstance(value, list | tuple | np.ndarray):
        return "a collection that holds something other than plain numbers"
    words = {str: "text", bool: "True or False", Table: "a table", Routine: "a function"}
    return words.get(type(value), "a dictionary" if isinstance(value, dict) else repr(value))


def shown(value: Any, digits: int = 4) -> str:
    """A plain value, short enough for a sentence. A whole part is never rounded away."""
    array = as_numbers(value)
    if array is None or array.ndim > 1:
        return repr(value[:60]) if isinstance(value, str) else kind_of(value)
    if array.ndim == 0:
        whole = 10**digits <= abs(array) + 0.5 < 1e9
        return f"{float(array):.0f}" if whole else f"{float(array):.{digits}g}"
    first = ", ".join(shown(number, digits) for number in array[:4])
    return f"[{first}{', ...' if len(array) > 4 else ''}]"
