"""Finds out whether a function's result depends on data in the notebook, by changing that data."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from datascience import Table

from .mistake import Mistake
from .plain_values import agree, as_numbers, table_of
from .probe import Probe, Reading, Swaps


def notebook_data(
    probe: Probe, name: str, arguments: Sequence[Any], swaps: Swaps
) -> Mistake | None:
    """Mentioning a name proves nothing: it may be only printed, or be the name of a method."""

    def result(**changes: Any) -> Reading:
        return probe.call(name, [arguments], {**swaps, **changes})[0]

    usual = None
    for source in probe.sources(name):
        if source in swaps or (altered := _altered(probe.read(source).value)) is None:
            continue
        usual = usual or result()
        if _same(usual, result(**{source: altered})):
            continue
        if not _same(usual, result()):
            return Mistake(
                "differs from call to call",
                "It gives different results when it is called twice with the same arguments.",
                "Look for something random, or a list that is started outside the function.",
            )
        return Mistake(
            "uses the notebook's data",
            f"Its result depends on `{source}`, which comes from the notebook, not from its "
            "arguments.",
            "Inside a function, work everything out from the arguments, so that it suits any data.",
        )
    return None


def _altered(value: Any) -> Any:
    """Other data of the same kind, or None if `value` is not data."""
    if isinstance(value, Table):
        columns = {label: value.column(label) for label in value.labels}
        return table_of(
            {
                label: column[1:] if as_numbers(column) is None else _altered(column)
                for label, column in columns.items()
            }
        )
    if (numbers := as_numbers(value)) is None:
        return None
    if numbers.ndim == 0:
        return value + 1 if isinstance(value, int) else value * 0.9 + 0.01
    other = numbers[1:] * 1.5 + 1 if len(numbers) else np.ones(1)
    return other if isinstance(value, np.ndarray) else other.tolist()


def _same(a: Reading, b: Reading) -> bool:
    return a.error == b.error and agree(a.value, b.value, 1e-12)
