"""Finds the table in a file's text: its separator, its row of names, and its rows of data."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from .numerals import MISSING, numeral
from .refusal import DataError, lines_named, quoted

MOST_ROWS, MOST_COLUMNS = 50_000, 500
_SEPARATORS = "\t;|,"
_SAMPLE = 200
_EXCELS_HINT = re.compile(r'"?sep=.\W*', re.IGNORECASE)
_YEAR = re.compile(r"(18|19|20)\d\d")
_SUMMARY = re.compile(r"(grand |sub-?)?totals?:?|(sum|mean|average):?", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_numbers(self) -> bool:
        return any(map(numeral, self.cells))


@dataclass(frozen=True)
class Grid:
    """Each row has a cell for each label. `notes` account for every other line of the file."""

    labels: list[str]
    rows: list[Row]
    separator: str
    notes: list[str]


def grid_of(text: str, skip_lines: Collection[int]) -> Grid:
    separator = max(_SEPARATORS, key=lambda each: _how_well_it_splits(text, each))
    rows = list(islice(_rows(text, separator), 2 * MOST_ROWS))
    left_out = {"as you asked": [row for row in rows if row.line in skip_lines]}
    rows = [row for row in rows if row.line not in skip_lines]
    start = _header_position(rows)
    header, body = rows[start], rows[start + 1 :]
    left_out["above the column names"] = rows[:start]
    left_out["for repeating the column names"] = [r for r in body if r.cells == header.cells]
    left_out["as comments"] = [row for row in body if _is_comment(row)]
    body = [row for row in body if row.cells != header.cells and not _is_comment(row)]
    left_out["as a row of units"] = [body.pop(0)] if _has_units_first(body) else []
    footer = left_out["as totals or notes below the table"] = []
    while body and _is_footer(body[-1]):
        footer.insert(0, body.pop())
    if not body:
        raise DataError("The file has column names, but no rows of data below them.")
    if len(body) > MOST_ROWS:
        raise DataError(f"The file has more than {MOST_ROWS:,} rows, which is the limit.")
    notes = [
        f"Left out {lines_named([row.line for row in lost])} {why}: {quoted(lost[0].filled[0])}."
        for why, lost in left_out.items()
        if lost
    ]
    notes += _even_out(header, body, separator)
    used = [n for n, name in enumerate(header.cells) if name or any(r.cells[n] for r in body)]
    kept = [Row(row.line, [row.cells[n] for n in used]) for row in body]
    return Grid(_labels([header.cells[n] for n in used]), kept, separator, notes)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold anything."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            while len(cells) > MOST_COLUMNS and not cells[-1]:
                cells.pop()
            if len(cells) > MOST_COLUMNS:
                raise DataError(f"Line {line} has more than {MOST_COLUMNS} columns, the limit.")
            if any(_swallows_rows(cell, len(cells), separator) for cell in cells if "\n" in cell):
                raise csv.Error
            row = Row(line, [cell.strip() for cell in cells])
            if any(row.cells) and not (line == 1 and _EXCELS_HINT.fullmatch(separator.join(cells))):
                yield row
            line = reader.line_num + 1
    except csv.Error:
        raise DataError(
            f'A quotation mark (") on line {line} is not closed, so the rows below it run '
            "together. Remove it or close it, and save the file again."
        ) from None


def _swallows_rows(cell: str, cells: int, separator: str) -> bool:
    """Whether a cell of several lines holds what looks like the next row of the table."""
    below = (line.split(separator) for line in cell.split("\n")[1:])
    return any(len(parts) >= max(cells, 2) and any(map(numeral, parts)) for parts in below)


def _how_well_it_splits(text: str, separator: str) -> tuple[int, int]:
    """How much of the first lines it turns into numbers, and then how many of them it divides."""
    lines = [line[:2000] for line in text[:200_000].splitlines()[:_SAMPLE]]
    split = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    rows = [row for row in split if len(row) > 1]
    others = set(_SEPARATORS) - {separator, ","}
    numbers = (cell for row in rows for cell in row if others.isdisjoint(cell) and numeral(cell))
    return sum(map(len, numbers)), len(rows)


def _header_position(rows: list[Row]) -> int:
    """The first row that is about as full as the rows of data, and is not a part of the title."""
    if not rows:
        raise DataError("The file is empty.")
    sample = rows[:_SAMPLE]
    usual = Counter(len(row.filled) for row in sample).most_common(1)[0][0]
    full = [n for n, row in enumerate(sample) if len(row.filled) >= max(2, usual - 1)]
    full = [n for n in full if not _is_comment(rows[n])] or full
    if not full:
        raise DataError(
            "The file has only one column. You need two or more, with a comma, a semicolon or a "
            "tab between them."
        )
    start = full[0]
    for below in full[1:]:
        set_apart = rows[below].line > rows[start].line + 1
        is_fuller = len(rows[below].filled) > len(rows[start].filled)
        if _looks_like_data(rows[below]) or not (set_apart or is_fuller):
            break
        start = below
    if _looks_like_data(rows[start]):
        above = [n for n in range(start) if len(rows[n].filled) > 1]
        if above and not _looks_like_data(rows[above[-1]]):
            return above[-1]
        raise DataError(
            f"Line {rows[start].line} holds numbers, and there are no column names above it. Add "
            "a row with a name for each column. If that line is only a part of the title, add "
            f"`skip_lines=[{rows[start].line}]` to `load`."
        )
    return start


def _looks_like_data(row: Row) -> bool:
    """Years can be names of columns, and so can `2020 sales`."""
    numbers = (cell for cell in row.cells if numeral(cell) and not _YEAR.match(cell))
    return any(numbers) or all(numeral(cell) or cell.lower() in MISSING for cell in row.cells)


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith("# ") and not row.has_numbers and len(row.filled) < 3


def _has_units_first(body: list[Row]) -> bool:
    """Whether the first row has no number, and has words where the second has numbers."""
    if len(body) < 2 or body[0].has_numbers:
        return False
    pairs = zip(body[0].cells, body[1].cells, strict=False)
    return any(above.lower() not in MISSING and numeral(below) for above, below in pairs)


def _is_footer(row: Row) -> bool:
    return bool(_SUMMARY.fullmatch(row.filled[0])) or (len(row.filled) == 1 and not row.has_numbers)


def _even_out(header: Row, body: list[Row], separator: str) -> list[str]:
    """Give every row the header's length. Returns a note if that took empty cells."""
    width = len(header.cells)
    if long := next((row for row in body if any(row.cells[width:])), None):
        raise DataError(
            f"Line {long.line} has {len(long.cells)} values, but line {header.line} names only "
            f"{width} columns. Does a number or a text hold a {separator!r}? Put that value in "
            f"quotation marks, or add `skip_lines=[{long.line}]` to `load`."
        )
    named = max(n for n, name in enumerate(header.cells, 1) if name)
    short = [row.line for row in body if len(row.cells) < named]
    for row in body:
        row.cells[:] = row.cells[:width] + [""] * (width - len(row.cells))
    text = f"Too few values on {lines_named(short)}: the last columns count as missing there."
    return [text] if short else []


def _labels(names: list[str]) -> list[str]:
    labels: list[str] = []
    for number, name in enumerate(names, 1):
        label = " ".join(name.split()) or f"Column {number}"
        while label in labels:
            label += f" (column {number})"
        labels.append(label)
    return labels
