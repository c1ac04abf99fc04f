"""`regression-labs export`: from the gradebooks and a downloaded file to the file to upload."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..gradebook import Gradebook
from . import canvas, moodle
from .column import Choices, Column
from .output import writing
from .results import all_labs_in
from .roster import Roster
from .sheet import Row, Sheet, readings
from .summary import numbered

_COLUMN = "exported column"
_READ_ONLY = (
    "This export could not be recorded in {}, which is read-only. After a regrade, you will need "
    "--replace to change these grades."
)


def export(
    directory: Path,
    into: Path,
    out: Path,
    column: Sequence[str] = (),
    groups: Path | None = None,
    **choices: Any,
) -> str:
    """Write the grades of one lab, or of every lab in a folder, and return the TA's summary."""
    with all_labs_in(directory) as books:
        members = canvas.read_groups(groups) if groups else {}
        rosters, left_out = _read(into, books, _wanted(column, books), members)
        columns = [Column(book, roster, Choices(**choices)) for book, roster in rosters.items()]
        grades = {each.roster.column: each.grades for each in columns if each.grades}
        if grades:
            with writing(out, partial(_is_like, into)) as draft:
                draft.write_bytes(columns[0].roster.upload(grades))
        accounts = []
        for each in columns:
            kept = each.remember(grades_too=bool(each.grades))
            if each.fits:
                each.book.remember(_COLUMN, {"title": each.roster.title})
            accounts.append(each.account(*[_READ_ONLY.format(each.book.directory)] * (not kept)))
    account = "\n\n".join([*accounts, *left_out])
    if not any(each.fits for each in columns):
        raise UserError(
            f"Nothing was written: no hand-in has a row in {into}. Is it the file of this class "
            f"and assignment?\n{account}"
        )
    if not grades:
        raise UserError(f"Nothing was written: no row of {into} can be filled yet.\n{account}")
    return f"Wrote {out}.\n{account}\n\n{numbered(columns[0].roster.steps(out))}"


def _is_like(download: Path, other: Path) -> bool:
    return other.suffix.lower() in (".csv", download.suffix.lower()) and not other.samefile(
        download
    )


def _wanted(columns: Sequence[str], books: Sequence[Gradebook]) -> dict[str, str]:
    """The column that the TA gave for each lab, as `COLUMN` for one lab or as `LAB=COLUMN`."""
    wanted = {}
    for text in columns:
        lab, equals, column = text.partition("=")
        lab = lab.strip().zfill(2)
        if equals and (named := [b.lab_name for b in books if lab in (b.lab_name, b.lab_name[:2])]):
            wanted[named[0]] = column
        elif len(books) == 1:
            wanted[books[0].lab_name] = text
        else:
            raise UserError(
                f"Which lab is --column {text!r} for? Give it as LAB=COLUMN, where LAB is the "
                f"number or name of one of these: {', '.join(book.lab_name for book in books)}."
            )
    return wanted


def _read(
    path: Path, books: Sequence[Gradebook], wanted: Mapping[str, str], groups: Mapping[str, str]
) -> tuple[dict[Gradebook, Roster], list[str]]:
    """Each lab's part of the file, and why any lab has none."""
    for sheet in readings(path):
        if header := canvas.header_of(sheet):
            return _in_canvas(sheet, header, books, wanted, groups)
        if roster := moodle.read(sheet, wanted.get(books[0].lab_name)):
            if len(books) > 1:
                raise sheet.error(
                    "a Moodle worksheet is for one assignment. Export each lab's folder into its "
                    f"own worksheet, starting with {books[0].directory}."
                )
            return {books[0]: roster}, []
    raise sheet.error(
        "it has neither a Canvas gradebook's headers (Student, ID) nor a Moodle grading "
        "worksheet's (Identifier, Grade). Give the CSV file that you downloaded; from a "
        'spreadsheet, save it as "CSV UTF-8".'
    )


def _in_canvas(
    sheet: Sheet,
    header: Row,
    books: Sequence[Gradebook],
    wanted: Mapping[str, str],
    groups: Mapping[str, str],
) -> tuple[dict[Gradebook, Roster], list[str]]:
    rosters: dict[Gradebook, Roster] = {}
    left_out = []
    for book in books:
        last = book.recall(_COLUMN).get("title")
        column = wanted.get(book.lab_name, last if last and header.columns(last) else None)
        try:
            roster = canvas.read(sheet, header, (book.lab_name, book.lab_title), column, groups)
        except canvas.NoColumn:
            if len(books) == 1 or column:
                raise
            left_out.append(
                f"Not exported: no one column is plainly {book.lab_name}'s. If it has one, give "
                f'--column "{book.lab_name[:2]}=ITS TITLE".'
            )
            continue
        if rival := next((b for b, r in rosters.items() if r.column == roster.column), None):
            raise sheet.error(
                f'{rival.lab_name} and {book.lab_name} would both go in "{roster.title}". '
                "Give each its own: --column LAB=COLUMN."
            )
        rosters[book] = roster
    return rosters, left_out
