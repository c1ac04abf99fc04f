"""Reading a gradebook exported from Canvas."""

import re
from collections.abc import Mapping

from .roster import Roster, Seat, points_possible, rows_below
from .sheet import Row, Sheet, folded

_NAMES = ("Student", "LastName", "FirstName")
_IDS = ("ID", "SIS User ID", "SIS Login ID", "Integration ID")
_TITLE_AND_ID = re.compile(r"(.*?)\s*\(([0-9]+)\)", re.DOTALL)
_TOTAL = re.compile(r"(current|final|override) (score|points|grade)")
_CLOSED = {"ex": "excused", "excused": "excused", "n/a": "not assigned, or hidden"}
# Words in an assignment's title that do not make it some other piece of work.
_FILLER = {"lab", "labs", "the", "regression", "notebook", "jupyter", "ipynb", "assignment"}


def read(sheet: Sheet, lab_name: str, lab_title: str, wanted: str | None) -> Roster | None:
    """None unless the sheet is a Canvas gradebook."""
    header = next((row for row in sheet.rows if row.columns("ID") and row.columns(*_NAMES)), None)
    if header is None:
        return None
    names, ids = header.columns(*_NAMES), header.columns(*_IDS)
    id_column = header.columns("ID")[0]
    rows = rows_below(sheet, header)
    points = next(
        (row for row in rows if not row[id_column] and row.columns("Points Possible")), None
    )
    titles = _assignments(header, points)
    if wanted is None:
        columns = _like_the_lab(titles, lab_name, lab_title)
    else:
        columns = _called(titles, wanted)
    if len(columns) != 1:
        sought = f"{lab_name}'s" if wanted is None else f"called {wanted!r}"
        choices = "".join(f"\n  {titles[column]}" for column in columns or titles)
        raise sheet.error(
            f"{'more than one' if columns else 'no'} assignment column is plainly {sought}. "
            + (f"Give --column one of these:{choices}\n" if choices else "")
            + "If the assignment is missing, publish it in Canvas and export the gradebook again."
        )
    [column] = columns
    possible = points_possible(sheet, points, column) if points and points[column] else None
    seats = []
    for row in rows:
        name = ", ".join(filter(None, (row[each] for each in names)))
        # The row that gives the points has no id, nor has one that says "Manual Posting".
        if any(row[each] for each in ids):
            seats.append(
                Seat(
                    row,
                    name,
                    re.sub(r"[.,]0+$", "", row[id_column]),
                    tuple(row[each] for each in ids),
                    possible,
                    _CLOSED.get(folded(row[column]), ""),
                    is_test_student=folded(name) in ("student, test", "test student"),
                )
            )
    return Roster("canvas", sheet, header, column, seats)


def _assignments(header: Row, points: Row | None) -> dict[int, str]:
    """The title of each column that can take a grade."""
    about_students = header.columns(*_NAMES, *_IDS, "Section", "Root Account")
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
