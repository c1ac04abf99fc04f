"""Reading a Moodle grading worksheet, in any language, and writing the file to upload.

Moodle translates the headers but keeps their order: the identifier and the name come first, and
the grade stands just before the maximum grade, which is followed by words and dates.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from .people import Person
from .roster import NewGrades, Roster, Seat, points_possible, rows_below
from .sheet import Row, Sheet, folded, number, readings

_IDENTIFIER = re.compile(r"([^0-9]+?)\s*([0-9]+)")
# Even a bare worksheet has an identifier, a status, a maximum and a yes or no in each row.
_FEWEST_CELLS = 4
# Of the states of a hand-in, only "Draft (not submitted)" has brackets, in its translations too.
_DRAFT = re.compile(r"[^\d(\uff08]+[(\uff08][^\d]{3,}[)\uff09]")
_NO = re.compile("no|non|nein|nee|nej|nei|não|nie|ne|nem|ei|нет|否|いいえ|아니오")
_TIME = re.compile(r"[0-9]{4}.*[0-9][:.h][0-9]{2}")
_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab"}


@dataclass(frozen=True)
class MoodleRoster(Roster):
    platform = "moodle"

    def upload(self, grades: NewGrades) -> bytes:
        """Every grade gets a decimal point: an English site would store `8,46` as 8.

        Moodle skips a grade that has changed since the row's "Last modified (grade)", and reads
        that date only in English. So a translated date becomes the time of the download, in
        figures: a regrade then arrives, and a grade typed in since is still safe.
        """
        dated = self._translated_dates()
        downloaded = datetime.fromtimestamp(self.sheet.path.stat().st_mtime, UTC)
        width = len(self.header.cells)
        rows = [[self.header[column] for column in range(width)]]
        for row in (seat.row for seat in self.seats):
            cells = (row.cells + [""] * width)[:width]
            old, new = number(row[self.column]), grades[self.column].get(row)
            kept = row[self.column] if old is None else f"{old:f}"
            cells[self.column] = new or kept
            if new and number(new) != old and dated and _TIME.search(row[dated]):
                cells[dated] = downloaded.isoformat(timespec="seconds")
            rows.append(cells)
        return self.sheet.encoded(rows, self.sheet.delimiter)

    def steps(self, out: Path) -> list[str]:
        separator = _SEPARATORS[self.sheet.delimiter]
        return [
            f'In the assignment\'s submissions, choose "Upload grading worksheet" and {out.name}, '
            f"with the separator {separator}.",
            "Moodle lists the grades that it will set. It skips, without a word, a student whose "
            "grade or feedback has changed since you downloaded the worksheet. If any is missing, "
            'download the worksheet again, export again, and upload with "Allow updating records '
            'that have been modified more recently in Moodle than in the spreadsheet" ticked.',
        ]

    def _translated_dates(self) -> int | None:
        """The column of "Last modified (grade)", the last of dates, unless it is in English."""
        if self.header.columns("Last modified (grade)"):
            return None
        dates = [
            column
            for column in range(self.column + 2, len(self.header.cells))
            if all(s.row[column] == "-" or _TIME.search(s.row[column]) for s in self.seats)
        ]
        return max(dates, default=None)


def read(sheet: Sheet, wanted: str | None = None) -> MoodleRoster | None:
    """None unless the sheet is a Moodle worksheet."""
    header = _header(sheet)
    if header is None:
        return None
    in_english = bool(header.columns("Identifier"))
    identifier = _first(header, "Identifier") or 0
    rows = [row for row in rows_below(sheet, header) if _IDENTIFIER.fullmatch(row[identifier])]
    column, maximum = _grade_and_maximum(sheet, header, rows, wanted)
    name = _first(header, "Full name") if in_english else 1 if column > 2 else None
    # In another language, any of these columns may be the status or the group.
    unknown = [] if in_english else [c for c in range(1, column) if c != name]
    statuses, groups = header.columns("Status") or unknown, header.columns("Group") or unknown
    logins = header.columns("Email address", "ID number", "Username")
    locks = header.columns("Grade can be changed") or [column + 2, column + 3]
    seats = []
    for row in rows:
        states = [row[each].split(" - ") for each in statuses]
        addresses = [cell.strip() for cell in row.cells[:column] if "@" in cell]
        person = Person(
            "moodle",
            re.sub("[^0-9]", "", row[identifier]),
            row[identifier if name is None else name],
            tuple(dict.fromkeys(filter(None, [*addresses, *(row[each] for each in logins)]))),
            groups=tuple(row[each] for each in groups if row[each]),
            in_team=bool(header.columns("Group")),
            is_draft=any(_DRAFT.fullmatch(state[0]) for state in states),
            grade=row[column],
        )
        possible = None if maximum is None else points_possible(sheet, row, maximum)
        closed = "locked" if any(_NO.fullmatch(folded(row[each])) for each in locks) else ""
        seats.append(Seat(row, person, possible, closed, _unusual(states)))
    return MoodleRoster(sheet, header, column, seats)


def people_in(path: Path) -> list[Person]:
    """The participants of a worksheet, for a command that needs no more of it."""
    for sheet in readings(path):
        if roster := read(sheet):
            return [seat.person for seat in roster.seats]
    raise sheet.error("it is not a Moodle grading worksheet. Give the one that you downloaded.")


def _unusual(states: Sequence[Sequence[str]]) -> str:
    """The status, if it tells of a time ("2 days late", an extension) or of work taken back."""
    for first, *rest in states:
        if folded(first) in ("no submission", "reopened") or re.search(r"\d", "".join(rest)):
            return " - ".join([first, *rest]).strip(" -")
    return ""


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
