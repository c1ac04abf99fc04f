"""The records that pass from intake, through scoring, to the gradebook and its views."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

from regression_labs.records import Cell, Note, Result


class Status(StrEnum):
    """What became of a hand-in. Only `GRADED` has scores."""

    GRADED = "graded"
    UNREADABLE = "unreadable"
    NO_NOTEBOOK = "no notebook"
    WRONG_LAB = "wrong lab"
    GRADER_ERROR = "grader error"


@dataclass(frozen=True)
class Student:
    """Whose hand-in it is.

    `key` is the `student` column: unique in a class, and the same in every download.
    `platform` is "canvas", "moodle" or empty, and `platform_id` is the id that it gave.
    """

    key: str
    name: str
    platform: str = ""
    platform_id: str = ""
    late: bool = False


@dataclass(frozen=True)
class Attempt:
    """Which of a student's hand-ins this is.

    - `digest` is of its files' content, so the same attempt has the same one in every download.
    - `order` grows with the time of handing in. It is 0 where the download does not tell.
    - `files` are its names in the download, and `notebook` names the one that was graded.
    """

    digest: str = ""
    order: int = 0
    files: tuple[str, ...] = ()
    notebook: str = ""


@dataclass(frozen=True)
class Graded:
    """All that grading found out about one hand-in. `results` is empty unless it was graded.

    `cells` are the whole notebook, and `me` is what the student typed to get their own numbers.
    """

    student: Student
    status: Status
    notes: tuple[Note, ...] = ()
    results: tuple[Result, ...] = ()
    _: KW_ONLY
    attempt: Attempt = Attempt()
    cells: tuple[Cell, ...] = ()
    me: str = ""
