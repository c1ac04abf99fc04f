"""Loads a student's file, or one of the ready-made data sets, and says what it found."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from datascience import Table
from IPython.display import display

from .. import datasets
from ..checks.plain_values import table_of
from ..notebook.boxes import Message, listed, marked
from ..own_data import MOST_BYTES, content_of, file_name, is_data_file
from .columns import Column, columns_of
from .refusal import DataError, quoted
from .rows import grid_of

READY_MADE = ("penguins", "ozone", "houses")
_SAVE_AS = "Open it in your spreadsheet program, and save or download it as CSV UTF-8."
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def load(
    source: str | Path,
    *,
    decimal: str | None = None,
    missing: Iterable[Any] = (),
    skip_lines: Iterable[int] = (),
    encoding: str = "utf-8-sig",
) -> Table:
    """The table in a CSV file such as "cars.csv", or in "penguins", "ozone" or "houses".

    - `decimal` is "." or ",". It settles whether 1.234 is a little over 1, or over a thousand.
    - `missing` lists more ways in which the file says "not known", such as ["-999"].
    - `skip_lines` lists lines of the file to leave out. The first line is 1.
    - `encoding` is that of a file that is not UTF-8, such as "cp1252".
    """
    if not isinstance(source, str | Path):
        raise DataError('Give `load` a name in quotes, such as "cars.csv" or "penguins".')
    if decimal not in (None, ".", ","):
        raise DataError('`decimal` is either "." or ",".')
    name = file_name(str(source))
    text = _text(_content(str(source)), name, encoding)
    columns, notes = _read(text, decimal, tuple(map(str, _all(missing))), _all(skip_lines))
    table = table_of({column.label: column.values.copy() for column in columns})
    display(_account(f"Loaded {table.num_rows:,} rows from {quoted(name)}.", columns, notes))
    return table


def _all(items: Any) -> tuple[Any, ...]:
    return (items,) if isinstance(items, str | int | float) else tuple(items)


def _content(source: str) -> bytes:
    if source.strip().lower() in READY_MADE:
        return (datasets.FOLDER / "project" / f"{source.strip().lower()}.csv").read_bytes()
    name = quoted(file_name(source))
    if (data := content_of(source, Path()) if source.isprintable() else None) is None:
        here = sorted(path.name for path in Path().iterdir() if is_data_file(path.name))
        raise DataError(
            f"There is no file {name} beside this notebook. Upload it, and check the spelling. "
            + (f"The files here are {listed(here[:8])}. " if here else "")
            + f"The ready-made data sets are {listed(READY_MADE)}."
        )
    if data.startswith(_WORKBOOK_STARTS):
        raise DataError(f"{name} is a workbook, such as Excel's .xlsx, or a zip. {_SAVE_AS}")
    if not is_data_file(source):
        raise DataError(f"Only a .csv, .tsv or .txt file is handed in, and not {name}. {_SAVE_AS}")
    if len(data) > MOST_BYTES:
        raise DataError(
            f"{name} is larger than {MOST_BYTES // 10**6} MB, which is the limit. Save a copy with "
            "only the columns that you need, or with a random sample of the rows."
        )
    return data


def _text(data: bytes, name: str, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except LookupError:
        raise DataError(f"There is no encoding called {quoted(encoding)}.") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise DataError(
            f"{quoted(name)} is not saved as {encoding.removesuffix('-sig').upper()} text. "
            f'{_SAVE_AS} Or give `load` its encoding: `encoding="cp1252"` is usual for Excel\'s '
            'plain CSV, and `encoding="utf-16"` for its Unicode Text.'
        )
    if text.lstrip()[:15].lower().startswith(("<!doctype", "<html")):
        raise DataError(f"{quoted(name)} is a web page. Use that page's own link to the CSV file.")
    return text


@lru_cache(maxsize=2)  # A check that follows through runs the student's `load` again.
def _read(
    text: str, decimal: str | None, missing: tuple[str, ...], skip_lines: tuple[int, ...]
) -> tuple[list[Column], list[str]]:
    grid = grid_of(text, skip_lines)
    return columns_of(grid, decimal, missing), grid.notes


class _Account(Message):
    """Its list of columns is in the plain text too, which is what a marker is shown."""

    items: Iterable[str] = ()

    @property
    def text(self) -> str:
        return "\n".join([super().text, *self.items])


def _account(heading: str, columns: list[Column], notes: list[str]) -> Message:
    items = [f"`{column.label}`: {column.about}" for column in columns]
    html = "".join(
        f"<li>{'<strong>Read this:</strong> ' * column.doubt}{marked(item)}</li>"
        for column, item in zip(columns, items, strict=True)
    )
    tone = "careful" if any(column.doubt for column in columns) else "right"
    account = _Account(tone, heading, *notes, html=f'<ul style="margin:.4em 0 0">{html}</ul>')
    account.items = items
    return account
