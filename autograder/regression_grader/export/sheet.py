"""A CSV file as people save it, and the numbers in it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from ..errors import UserError
from ..text import one_line

DELIMITERS = ",;\t"
_BOM = "\ufeff"
# Bytes that are not UTF-8, as in Excel's plain CSV, pass through as they came.
_CODEC = ("utf-8", "surrogateescape")
_NUMBER = re.compile(r"([0-9]+|[0-9]{1,3}(?:[.,' \xa0\u202f][0-9]{3})+?)(?:([.,])([0-9]+))?")


@dataclass(eq=False)
class Row:
    """`line` counts from 1."""

    line: int
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    def columns(self, *headers: str) -> list[int]:
        """Where this row holds any of `headers`, in any letter case."""
        wanted = set(map(folded, headers))
        return [column for column, cell in enumerate(self.cells) if folded(cell) in wanted]


@dataclass
class Sheet:
    """`damage` says why reading stopped before the end of the file, if it did."""

    path: Path
    delimiter: str
    bom: str
    line_end: str
    rows: list[Row] = field(default_factory=list)
    damage: str = ""

    def encoded(self, rows: Iterable[Iterable[str]], delimiter: str) -> bytes:
        """A new file in this one's encoding."""
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator=self.line_end).writerows(rows)
        return (self.bom + text.getvalue()).encode(*_CODEC)

    def error(self, cause_and_next_step: str) -> UserError:
        return UserError(one_line(f"Cannot use {self.path}: {cause_and_next_step}"))


def readings(path: Path) -> Iterator[Sheet]:
    """The file as read with each delimiter. Which is right shows in the headers."""
    try:
        text = path.read_bytes().decode(*_CODEC)
    except OSError as error:
        raise UserError(
            f"Cannot read {path}: {error.strerror}. Give the CSV file that you downloaded."
        ) from None
    # A Moodle worksheet holds each student's online text in one cell.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = io.StringIO(text.removeprefix(_BOM), newline="").readlines()
    line_end = "\r\n" if "\r" in text else "\n"
    for delimiter in DELIMITERS:
        sheet = Sheet(path, delimiter, _BOM if text.startswith(_BOM) else "", line_end)
        reader, start = csv.reader(lines, delimiter=delimiter, strict=True), 0
        try:
            for cells in reader:
                sheet.rows.append(Row(start + 1, cells))
                start = reader.line_num
        except csv.Error:
            sheet.damage = f"the quotation marks on line {start + 1} do not pair up"
        yield sheet


def number(text: str) -> Decimal | None:
    """The value of `1,234.5`, `1.234,5` and the like. A lone point or comma is the decimal mark."""
    match = _NUMBER.fullmatch(text)
    return Decimal(re.sub(r"\D", "", match[1]) + "." + (match[3] or "0")) if match else None


def decimal_mark(text: str) -> str | None:
    match = _NUMBER.fullmatch(text)
    return match[2] if match else None


def folded(text: str) -> str:
    return " ".join(text.split()).casefold()
