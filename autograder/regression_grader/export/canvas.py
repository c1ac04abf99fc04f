"""Reading a gradebook exported from Canvas, and writing the file to import."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from ..text import one_line
from .people import Person
from .roster import NewGrades, Roster, Seat, points_possible, rows_below
from .sheet import Row, Sheet, decimal_mark, folded, readings

_NAMES = ("Student", "LastName", "FirstName")
_IDS = ("ID", "SIS User ID", "SIS Login ID", "Integration ID")
# Canvas needs these first, in this order and this spelling.
_ABOUT_STUDENTS = (*_NAMES, *_IDS, "Root Account", "Section")
_TITLE_AND_ID = re.compile(r"(.*?)\s*\(([0-9]+)\)", re.DOTALL)
_TOTAL = re.compile(r"(current|final|override) (score|points|grade)")
# Words in an assignment's title that do not make it some other piece of work.
_FILLER = {"lab", "labs", "the", "regression", "notebook", "jupyter", "ipynb", "assignment"}


class NoColumn(UserError):
    """The gradebook has no one column that is plainly the lab's."""


@dataclass(frozen=True)
class CanvasRoster(Roster):
    points: Row | None

    platform = "canvas"

    def upload(self, grades: NewGrades) -> bytes:
        """Canvas offers to change every cell that differs from today's grade, a blank one too.

        So the file leaves out each column and each row in which we give no grade.
        """
        about = {name: self.header.columns(name)[:1] for name in _ABOUT_STUDENTS}
        about = {name: at for name, at in about.items() if at or name == "Section"}
        columns, mark = sorted(grades), self._decimal_mark()
        rows = [[*about, *(self.header[column] for column in columns)]]
        if points := self.points:
            blanks = [""] * (len(about) - 1)
            rows.append(["    Points Possible", *blanks, *(points[column] for column in columns)])
        for seat in self.seats:
            if any(seat.row in grades[column] for column in columns):
                who = {name: seat.row[at[0]] if at else "" for name, at in about.items()}
                cells = [
                    grades[c][seat.row].replace(".", mark) if seat.row in grades[c] else seat.row[c]
                    for c in columns
                ]
                rows.append([*(who | {"ID": seat.person.id}).values(), *cells])
        return self.sheet.encoded(rows, ";" if self.sheet.delimiter == ";" else ",")

    def steps(self, out: Path) -> list[str]:
        return [
            f"In Canvas, open Grades, choose Import, and upload {out.name}.",
            "Read the changes that Canvas lists, then choose Save Changes.",
        ]

    def _decimal_mark(self) -> str:
        """That of most numbers in the file, or else the one that goes with its delimiter."""
        cells = (cell for row in self.sheet.rows for cell in row.cells[self.column :])
        marks = Counter(filter(None, (decimal_mark(cell.strip()) for cell in cells)))
        return max(marks, key=marks.__getitem__, default=".,"[self.sheet.delimiter == ";"])


def header_of(sheet: Sheet) -> Row | None:
    """None unless the sheet is a Canvas gradebook."""
    return next((row for row in sheet.rows if row.columns("ID") and row.columns(*_NAMES)), None)


def read(
    sheet: Sheet,
    header: Row,
    lab: tuple[str, str],
    wanted: str | None,
    groups: Mapping[str, str],
) -> CanvasRoster:
    """`lab` is a name and a title, `wanted` a column, and `groups` gives each user id's group."""
    names, ids = header.columns(*_NAMES), header.columns(*_IDS)
    id_column = header.columns("ID")[0]
    rows = rows_below(sheet, header)
    points = next(
        (row for row in rows if not row[id_column] and row.columns("Points Possible")), None
    )
    column = _column(sheet, _assignments(header, points), lab, wanted)
    possible = points_possible(sheet, points, column) if points else None
    logins = [each for each in ids if each != id_column]
    seats = []
    # The row that gives the points has no id, nor has one that says "Manual Posting".
    for row in (row for row in rows if any(row[each] for each in ids)):
        user = re.sub(r"[.,]0+$", "", row[id_column])
        person = Person(
            "canvas",
            user,
            ", ".join(filter(None, (row[each] for each in names))),
            tuple(filter(None, (row[each] for each in logins))),
            groups=(groups[user],) if user in groups else (),
            grade=row[column],
        )
        closed = "not assigned, or hidden" if folded(row[column]) == "n/a" else ""
        seats.append(Seat(row, person, possible, closed))
    return CanvasRoster(sheet, header, column, seats, points)


def read_groups(path: Path) -> dict[str, str]:
    """Each user id's group, from a group set's roster."""
    for sheet in readings(path):
        for header in sheet.rows:
            match header.columns("canvas_user_id"), header.columns("group_name"):
                case [user], [group]:
                    return {r[user]: r[group] for r in rows_below(sheet, header) if r[group]}
    raise sheet.error(
        "it has no columns canvas_user_id and group_name. Give --groups the group set's roster, "
        "as Canvas downloads it."
    )


def _column(
    sheet: Sheet, titles: Mapping[int, str], lab: tuple[str, str], wanted: str | None
) -> int:
    columns = _like_the_lab(titles, *lab) if wanted is None else _called(titles, wanted)
    if len(columns) == 1:
        return columns[0]
    sought = f"{lab[0]}'s" if wanted is None else f"called {wanted!r}"
    choices = "".join(f"\n  {one_line(titles[column])}" for column in columns or titles)
    raise NoColumn(
        f"Cannot use {sheet.path}: {'more than one' if columns else 'no'} assignment column is "
        f"plainly {sought}. "
        + (f"Give --column one of these:{choices}\n" if choices else "")
        + "If the assignment is missing, publish it in Canvas and export the gradebook again."
    )


def _assignments(header: Row, points: Row | None) -> dict[int, str]:
    """The title of each column that can take a grade."""
    about_students = header.columns(*_ABOUT_STUDENTS)
    return {
        column: header[column]
        for column in range(len(header.cells))
        if header[column]
        and column not in about_students
        and not _TOTAL.search(folded(header[column]))
        and not (points and points[column].startswith("("))  # "(read only)", in any language
    }


def _called(titles: Mapping[int, str], wanted: str) -> list[int]:
    """The columns with that whole header, or else with that title or id."""
    whole = [column for column, title in titles.items() if folded(title) == folded(wanted)]
    return whole or [
        column
        for column, title in titles.items()
        if (match := _TITLE_AND_ID.fullmatch(folded(title))) and folded(wanted) in match.groups()
    ]


def _like_the_lab(titles: Mapping[int, str], lab_name: str, lab_title: str) -> list[int]:
    """The columns that name the lab by topic or by number, and name nothing else."""
    number, _, rest = lab_name.partition("_")
    topic = _words(rest)
    words = {
        column: _words(match[1] if (match := _TITLE_AND_ID.fullmatch(title)) else title)
        for column, title in titles.items()
    }
    allowed = _words(f"{lab_name} {lab_title}") | _FILLER
    plain = [column for column in words if words[column] <= allowed]
    by_topic = [column for column in plain if topic <= words[column]]
    by_number = [column for column in plain if _words(f"lab {number}") <= words[column]]
    if by_number and not by_topic:
        # A course may number its labs otherwise: then its "Lab 3" is not ours.
        by_topic = [column for column in words if topic | {"lab"} <= words[column]]
    return sorted({*by_topic, *by_number})


def _words(title: str) -> set[str]:
    return {word.lstrip("0") for word in re.findall(r"[^\W\d_]+|\d+", title.casefold())}
