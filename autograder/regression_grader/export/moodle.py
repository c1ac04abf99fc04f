"""Reading a Moodle grading worksheet, in any language.

Moodle translates the headers but keeps their order: the identifier and the name come first, and
the grade stands just before the maximum grade, which is followed by words and dates.
"""

import re
from collections.abc import Sequence

from .roster import Roster, Seat, points_possible, rows_below
from .sheet import Row, Sheet, folded, number

_IDENTIFIER = re.compile(r"([^0-9]+?)\s*([0-9]+)")
# Even a bare worksheet has an identifier, a status, a maximum and a yes or no in each row.
_FEWEST_CELLS = 4


def read(sheet: Sheet, wanted: str | None) -> Roster | None:
    """None unless the sheet is a Moodle worksheet."""
    header = _header(sheet)
    if header is None:
        return None
    identifier = _first(header, "Identifier") or 0
    rows = [row for row in rows_below(sheet, header) if _IDENTIFIER.fullmatch(row[identifier])]
    column, maximum = _grade_and_maximum(sheet, header, rows, wanted)
    name = _first(header, "Full name")
    if name is None and not header.columns("Identifier"):
        name = 1
    logins = header.columns("Email address", "Username", "ID number")
    changeable = header.columns("Grade can be changed")
    seats = []
    for row in rows:
        participant = re.sub("[^0-9]", "", row[identifier])
        addresses = [cell.strip() for cell in row.cells[:column] if "@" in cell]
        seats.append(
            Seat(
                row,
                row[identifier if name is None else name],
                participant,
                (participant, row[identifier], *addresses, *(row[each] for each in logins)),
                None if maximum is None else points_possible(sheet, row, maximum),
                "locked" if any(folded(row[each]) == "no" for each in changeable) else "",
            )
        )
    others = [each for each in range(column) if each not in (identifier, name)]
    groups = frozenset(row[each] for row in rows for each in others)
    return Roster("moodle", sheet, header, column, seats, groups)


def _header(sheet: Sheet) -> Row | None:
    for row in sheet.rows:
        if row.columns("Identifier") and row.filled > 1:
            return row
    rows = [row for row in sheet.rows if row.filled >= _FEWEST_CELLS]
    matches = [_IDENTIFIER.fullmatch(row[0]) for row in rows[1:]]
    words = {folded(match[1]) if match else None for match in matches}
    return rows[0] if len(words) == 1 and None not in words else None


def _grade_and_maximum(
    sheet: Sheet, header: Row, rows: Sequence[Row], wanted: str | None
) -> tuple[int, int | None]:
    width = range(len(header.cells))
    # A scale stands in place of the maximum, with one of its words to a line.
    scales = [c for c in width if len({row[c] for row in rows}) == 1 and "\n" in rows[0][c]]
    maxima = header.columns("Maximum grade") or [c for c in width if _is_maximum(rows, c)]
    grades = header.columns("Grade")
    if header.columns("Scale") or (scales and not maxima):
        raise sheet.error(
            "the assignment is graded on a scale of words, not in points. Set its grade type to "
            "Point in Moodle, then download the worksheet again."
        )
    if not header.columns("Maximum grade"):
        maxima = [c for c in maxima if not grades or c - 1 in grades]
    grades = grades or [c - 1 for c in maxima if _holds_grades(rows, c - 1)]
    chosen = [c for c in grades if wanted is None or c in header.columns(wanted)]
    if not grades:
        raise sheet.error(
            "it has no grade column followed by a maximum grade. Download the grading worksheet "
            "of an assignment that is graded in points, and keep all its columns."
        )
    if len(chosen) != 1:
        cause = "which column holds the grade is unclear"
        if not chosen:
            cause = f"{wanted!r} is not its grade column"
        choices = "".join(f"\n  {header[c]}" for c in grades)
        raise sheet.error(f"{cause}. Give --column one of these:{choices}")
    [column] = chosen
    return column, column + 1 if column + 1 in maxima else next(iter(maxima), None)


def _is_maximum(rows: Sequence[Row], column: int) -> bool:
    values = {number(row[column]) for row in rows}
    return (
        column >= 3
        and len(values) == 1
        and None not in values
        and _holds_grades(rows, column - 1)
        and all(row[column + 1] and number(row[column + 1]) is None for row in rows)
    )


def _holds_grades(rows: Sequence[Row], column: int) -> bool:
    return all(not row[column] or number(row[column]) is not None for row in rows)


def _first(header: Row, name: str) -> int | None:
    return next(iter(header.columns(name)), None)
