"""Deciding, row by row, which grades go into the downloaded file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from ..errors import UserError
from ..gradebook import Gradebook, StudentGrade
from . import canvas, moodle, output
from .matching import match
from .roster import Roster, Seat
from .sheet import decimal_mark, number, readings
from .summary import Summary, Topic, remarks

# Both platforms show two decimals.
_HUNDREDTH = Decimal("0.01")


def export(
    directory: Path, into: Path, out: Path, column: str | None = None, allow_unmarked: bool = False
) -> str:
    """Write a copy of `into` with the lab's totals filled in, and return a summary for the TA."""
    with Gradebook.open(directory) as book:
        roster = _read(into, book.lab_name, book.lab_title, column)
        # Without the scores, which hold every answer of the class.
        matches = match([replace(each, scores=()) for each in book.grades()], roster)
        lab_possible = book.possible

    summary, mark = Summary(), _decimal_mark(roster)
    for entry in matches.unseated:
        summary.add(Topic.UNSEATED, entry)
    for seat in roster.seats:
        total = _total(seat, matches.seated.get(seat, []), allow_unmarked, summary)
        if total is None:
            continue
        grade, old = _scaled(total, lab_possible, seat.possible), seat.row[roster.column]
        summary.filled += 1
        if number(old) != grade:
            new = f"{grade:f}".replace(".", mark)
            roster.sheet.set(seat.row, roster.column, new)
            if old:
                summary.add(Topic.REPLACED, f"{seat}: {old} is now {new}")

    if not summary.filled:
        raise UserError(summary.after(f"Nothing was written: no row of {into} can be filled yet."))
    output.write(roster.sheet.to_bytes(), out, into)
    students = sum(not seat.is_test_student or seat in matches.seated for seat in roster.seats)
    return summary.after(
        f"Wrote {out}: {summary.filled} of {students} students have a grade from this lab "
        f'in the column "{roster.header[roster.column]}".',
        *remarks(roster, lab_possible),
    )


def _read(path: Path, lab_name: str, lab_title: str, column: str | None) -> Roster:
    for sheet in readings(path):
        if roster := canvas.read(sheet, lab_name, lab_title, column) or moodle.read(sheet, column):
            return roster
    raise sheet.error(
        "it has neither a Canvas gradebook's headers (Student, ID) nor a Moodle grading "
        "worksheet's (Identifier, Grade). Give the CSV file that you downloaded; from a "
        'spreadsheet, save it as "CSV UTF-8".'
    )


def _total(
    seat: Seat, grades: Sequence[StudentGrade], allow_unmarked: bool, summary: Summary
) -> float | None:
    """The total for a row, or None to leave it. Whatever is unusual goes into the summary."""
    graded = [grade for grade in grades if grade.total is not None]
    if seat.closed:
        summary.add(Topic.CLOSED, f"{seat}: {seat.closed}")
    elif not grades:
        if not seat.is_test_student:
            summary.add(Topic.NO_HAND_IN, seat)
    elif not graded:
        summary.add(Topic.NOT_GRADED, f"{seat}: {', '.join(each.status for each in grades)}")
    elif len(graded) > 1:
        summary.add(Topic.SEVERAL, f"{seat}: {', '.join(each.student.key for each in graded)}")
    elif graded[0].unmarked and not allow_unmarked:
        summary.add(Topic.UNMARKED, f"{seat}: {graded[0].unmarked} unmarked")
    else:
        [grade] = graded
        if grade.unmarked:
            summary.add(Topic.COUNTED_AS_ZERO, f"{seat}: {grade.unmarked} unmarked")
        if any(each.needs_attention for each in grades):
            summary.add(Topic.ATTENTION, seat)
        if grade.student.late:
            summary.add(Topic.LATE, seat)
        return grade.total
    return None


def _scaled(total: float, lab_possible: float, possible: Decimal | None) -> Decimal:
    points = Decimal(str(total))
    if possible is None or not lab_possible:
        return points.quantize(_HUNDREDTH, ROUND_HALF_UP)
    points = points * possible / Decimal(str(lab_possible))
    # Moodle skips a grade above the maximum, even one that rounding put there.
    return min(points.quantize(_HUNDREDTH, ROUND_HALF_UP), possible)


def _decimal_mark(roster: Roster) -> str:
    """That of most numbers in the file, or else the one that goes with its delimiter."""
    cells = (cell for row in roster.sheet.rows for cell in row.cells[roster.column :])
    marks = Counter(filter(None, (decimal_mark(cell.strip()) for cell in cells)))
    return marks.most_common(1)[0][0] if marks else "," if roster.sheet.delimiter == ";" else "."
