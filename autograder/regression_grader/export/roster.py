"""What a downloaded file says, whichever platform it came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from .sheet import Row, Sheet, number


@dataclass(frozen=True, eq=False)
class Seat:
    """A student's row.

    `aliases` are the ids, logins and addresses by which a file may be named. `closed` says why
    the grade must stay as it is. `possible` is None when the file does not say.
    """

    row: Row
    name: str
    platform_id: str
    aliases: tuple[str, ...]
    possible: Decimal | None
    closed: str = ""
    is_test_student: bool = False

    def __str__(self) -> str:
        return " ".join(f"{self.name} ({self.platform_id or 'no id'})".split())


@dataclass(frozen=True)
class Roster:
    """`column` is where the grades go. `groups` may hold the names of groups of students."""

    platform: str
    sheet: Sheet
    header: Row
    column: int
    seats: Sequence[Seat]
    groups: frozenset[str] = frozenset()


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


def points_possible(sheet: Sheet, row: Row, column: int) -> Decimal:
    text = row[column]
    points = number(text)
    if re.fullmatch(r"[1-9][.,][0-9]{3}", text):
        cause = "which may or may not mean thousands. Write it with two decimals, or none."
    elif not points:
        cause = (
            "and grades cannot be scaled to that. Set the assignment's points, then download it."
        )
    else:
        return points
    raise sheet.error(f"line {row.line} gives the points possible as {text!r}, {cause}")
