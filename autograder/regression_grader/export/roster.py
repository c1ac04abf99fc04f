"""What a downloaded file says, whichever platform it came from."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import ClassVar

from .people import Person
from .sheet import Row, Sheet, number


@dataclass(frozen=True, eq=False)
class Seat:
    """A student's row. `possible` is None when the file does not say.

    `closed` says why the grade must stay as it is, and `status` is set for late or doubtful work.
    """

    row: Row
    person: Person
    possible: Decimal | None
    closed: str = ""
    status: str = ""


@dataclass(frozen=True)
class Roster(ABC):
    """One assignment in a downloaded file. `column` is where its grades go."""

    sheet: Sheet
    header: Row
    column: int
    seats: Sequence[Seat]

    platform: ClassVar[str]

    @property
    def title(self) -> str:
        return self.header[self.column]

    @abstractmethod
    def upload(self, grades: "NewGrades") -> bytes:
        """The file to upload, with the grades of this assignment and of any others in the file."""

    @abstractmethod
    def steps(self, out: Path) -> list[str]:
        """Where to click."""


# By column, then by row: a number with a decimal point, or `EXCUSED`.
NewGrades = Mapping[int, Mapping[Row, str]]
EXCUSED = "EX"


def rows_below(sheet: Sheet, header: Row) -> list[Row]:
    """The rows under the header that are not blank, once sure that their cells line up."""
    if sheet.damage:
        raise sheet.error(f"{sheet.damage}. Download the file again.")
    rows = [row for row in sheet.rows if row.line > header.line and row.filled]
    # Some programs end every row but the header with a delimiter.
    width = max(len(header.cells), min((len(row.cells) for row in rows), default=0))
    for row in rows:
        if len(row.cells) > width or any(map(str.strip, row.cells[len(header.cells) :])):
            raise sheet.error(
                f"line {row.line} has more cells than the header, so its grade could land in the "
                "wrong column. Download the file again."
            )
    return rows


def points_possible(sheet: Sheet, row: Row, column: int) -> Decimal | None:
    """None for a blank or 0, to which no grade can be scaled."""
    text = row[column]
    if re.fullmatch(r"[1-9][.,][0-9]{3}", text):
        cause = "which may or may not mean thousands. Write it with two decimals, or none."
    elif text and number(text) is None:
        cause = "which is not a number. Download the file again."
    else:
        return number(text) or None
    raise sheet.error(f"line {row.line} gives the points possible as {text!r}, {cause}")
