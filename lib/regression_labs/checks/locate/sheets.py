"""The search's copy of a table, and the methods of tables that it can follow."""

import operator
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from datascience import Table

from ..plain_values import table_of
from .machine import LONGEST, Operation, Refused, size_of


class Sheet(dict[str, Any]):
    """Columns by label. `Table.where` loops in Python, which is too slow to try many times."""

    @cached_property
    def table(self) -> Table:
        return table_of(self)


class Row(dict[str, Any]):
    """One row's values, by label."""


def copy_of(value: Any) -> Any:
    """A copy of plain data. Anything else is refused, as using it could run the student's code."""
    kind = type(value)
    if kind is Table:
        return Sheet({label: copy_of(value.column(label)) for label in value.labels})
    if kind is np.ndarray and value.size <= LONGEST:
        is_text = value.dtype.kind == "O" and all(type(item) is str for item in value.flat)
        value = value.astype(str) if is_text else value.copy()
    elif kind in (list, tuple) and len(value) <= LONGEST and all(map(_is_single, value)):
        value = kind(value)
    elif not _is_single(value):
        raise Refused
    size_of(value)
    return value


def _is_single(value: Any) -> bool:
    return type(value) in (int, float, bool, str, np.float64, np.int64, np.bool_, np.str_)


def column(t: Sheet | Row, label: Any) -> Any:
    return t[label] if isinstance(label, str) else list(t.values())[label]


def num_rows(t: Sheet) -> int:
    return len(column(t, 0))


def rows(t: Sheet) -> list[Row]:
    return [Row(zip(t, values, strict=True)) for values in zip(*t.values(), strict=True)]


def where(t: Sheet, label: Any, wanted: Any = None) -> Sheet:
    values = label if isinstance(label, np.ndarray) else column(t, label)
    if wanted is None:
        return _take(t, values.astype(bool))
    return _take(t, wanted(values) if callable(wanted) else values == wanted)


def groups(t: Sheet) -> list[tuple[str, Any]]:
    """The label and the value of each group of rows, such as ("Sex", "female")."""
    found = {k: dict.fromkeys(c[:200].tolist()) for k, c in t.items() if c.dtype.kind in "Ub"}
    return [(label, name) for label, names in found.items() if len(names) < 8 for name in names]


def _take(t: Sheet, picks: Any) -> Sheet:
    return Sheet({label: values[picks] for label, values in t.items()})


def _sort(t: Sheet, label: Any, descending: bool = False) -> Sheet:
    return _take(t, np.argsort(column(t, label), kind="stable")[:: -1 if descending else 1])


def _with_columns(t: Sheet, *labels_and_values: Any) -> Sheet:
    pairs = zip(labels_and_values[::2], map(np.asarray, labels_and_values[1::2]), strict=True)
    return Sheet({**t, **dict(pairs)})


def _compared(test: Callable[[Any, Any], Any]) -> Operation:
    return lambda limit: lambda values: test(values, limit)


def _between(above: Callable[[Any, Any], Any], below: Callable[[Any, Any], Any]) -> Operation:
    return lambda low, high: lambda values: above(values, low) & below(values, high)


ONE_SIDED = {
    "above": _compared(operator.gt),
    "above_or_equal_to": _compared(operator.ge),
    "below": _compared(operator.lt),
    "below_or_equal_to": _compared(operator.le),
    "equal_to": _compared(operator.eq),
    "not_equal_to": _compared(operator.ne),
}
TWO_SIDED = {
    "between": _between(operator.ge, operator.lt),
    "between_or_equal_to": _between(operator.ge, operator.le),
    "strictly_between": _between(operator.gt, operator.lt),
}
METHODS: dict[str, Operation] = {
    "column": column,
    "where": where,
    "sort": _sort,
    "take": _take,
    "row": lambda t, position: Row(_take(t, position)),
    "select": lambda t, *labels: Sheet({label: t[label] for label in labels}),
    "drop": lambda t, *labels: Sheet({k: values for k, values in t.items() if k not in labels}),
    "with_column": _with_columns,
    "with_columns": _with_columns,
}
