"""The two columns that a project is about."""

from difflib import get_close_matches
from typing import Any

import numpy as np
from datascience import Table

from ..checks.plain_values import table_of
from ..notebook.boxes import listed, say
from ..regression import correlation
from .refusal import DataError, lines_named, quoted
from .rows import MOST_ROWS

FEWEST_ROWS = 30
"""With fewer, the bootstrap's interval is too narrow to be set beside the t interval."""


def complete_rows(table: Table, label_x: str, label_y: str) -> Any:
    """These two columns, in the rows that have both values. It says which rows it leaves out."""
    if any(each is ... for each in (table, label_x, label_y)):
        say("waiting", "This needs `table`, `label_x` and `label_y`.", "Fill them in first.")
        return ...
    x, y = _numbers(table, label_x, label_y)
    complete = np.isfinite(x) & np.isfinite(y)
    data = table_of({label_x: x[complete], label_y: y[complete]})
    must_suit(data, label_x, label_y)
    if complete.all():
        say("right", f"Kept all {data.num_rows:,} rows.")
        return data
    lost = (np.flatnonzero(~complete) + 1).tolist()
    say(
        "careful",
        f"Kept {data.num_rows:,} of {table.num_rows:,} rows.",
        f"Left out {len(lost):,} with a missing value: {lines_named(lost, 'row')} of the table.",
        "Mention this in your write-up. Those rows may differ from the others.",
    )
    return data


def must_suit(data: Table, label_x: str, label_y: str) -> None:
    """Raises `DataError` unless every question of the project has an answer for these columns."""
    x, y = _numbers(data, label_x, label_y)
    if not np.isfinite([x, y]).all():
        raise DataError("Some values are missing. Make `data` with `project.complete_rows`.")
    if not FEWEST_ROWS <= len(x) <= MOST_ROWS:
        raise DataError(
            f"{len(x):,} rows have both values. The project needs from {FEWEST_ROWS} to "
            f"{MOST_ROWS:,}. Choose other columns, or other data."
        )
    for label, values in (label_x, x), (label_y, y):
        commonest = np.unique(values, return_counts=True)[1].max()
        # The chance that a resample holds that value alone, and so has no line or no spread.
        if (commonest / len(values)) ** len(values) > 1e-8:
            raise DataError(
                f"{quoted(label)} has the same value in {commonest:,} of {len(values):,} rows. "
                "Choose a column that varies more."
            )
    if abs(correlation(data, label_x, label_y)) > 1 - 1e-9:
        raise DataError(
            "These points lie exactly on a line, so one column was calculated from the other, and "
            "there is nothing to estimate. Choose two separate measurements."
        )
    if np.std(y) < 1e-6 * max(np.std(x), 1):
        raise DataError(
            f"The numbers in {quoted(label_y)} vary so little, beside those in {quoted(label_x)}, "
            "that the slope would be too small to read or check. Change a unit. For millions, "
            f'add `table = table.with_column("Millions", table.column({label_x!r}) / 1e6)`.'
        )


def _numbers(table: Table, label_x: str, label_y: str) -> list[Any]:
    if not isinstance(table, Table):
        raise DataError("The data must be a table, such as `project.load` gives.")
    for label in label_x, label_y:
        if not isinstance(label, str):
            raise DataError("`label_x` and `label_y` are names of columns, in quotes.")
        if label not in table.labels:
            near = get_close_matches(label, table.labels, cutoff=0.5, n=1)
            others = (
                f"Did you mean `{near[0]}`?" if near else f"It has {listed(table.labels[:12])}."
            )
            raise DataError(f"The table has no column {quoted(label)}. {others}")
        if table.column(label).dtype.kind not in "iuf":
            raise DataError(
                f"{quoted(label)} holds text, and a line needs numbers. If it should be numbers, "
                "the box under `project.load` says what to correct."
            )
    if label_x == label_y:
        raise DataError("`label_x` and `label_y` name the same column. Choose two different ones.")
    return [table.column(label).astype(float) for label in (label_x, label_y)]
