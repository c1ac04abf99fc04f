"""The names under which each platform delivers a file to one student, and to no other."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pathvalidate import sanitize_filename

from ..errors import UserError
from ..export.matching import match
from ..export.people import Person
from ..export.summary import Summary
from ..gradebook import StudentGrade
from ..intake import canvas
from ..intake.names import names_a_group
from ..records import Attempt, Student
from ..text import one_line
from .wrapping import PAGE, Wrapper, wrapper_for


class Topic(StrEnum):
    """The lists of the summary."""

    BY_HAND = "Not in the zip: send these their page by hand"
    GRADE_AGAIN = "Not in the zip: grade the same download again, to record its file names"
    DRAFT = "Not in the zip: a draft that was never submitted (give --allow-drafts to answer it)"
    UNMARKED = "In the zip, with answers still to mark; the page says that its score is not final"
    LOOK_AT = "In the zip, but read the look_at column of grades.csv first"


@dataclass(frozen=True)
class Address:
    """A name in the zip, and how the page becomes that file."""

    name: str
    wrap: Wrapper = str.encode


Ask = Callable[[str], bool]
"""Puts a question to the TA, and returns whether they said yes."""

Addresses = dict[str, list[Address]]
"""By student key. A group's page goes to each member."""


def in_canvas(grades: Sequence[StudentGrade], summary: Summary) -> Addresses:
    """Canvas takes a file that is named for one of the student's own, best the latest."""
    addresses = {}
    for grade in grades:
        student, attempts = grade.student, [each.attempt for each in reversed(grade.attempts)]
        if student.platform != "canvas":
            summary.add(Topic.BY_HAND, f"{student.key}: it did not come from Canvas")
        elif address := next(filter(None, (_answering(student, a) for a in attempts)), None):
            addresses[student.key] = [address]
        elif any(attempt.files for attempt in attempts):
            summary.add(Topic.BY_HAND, f"{student.key}: they handed in no notebook or zip")
        else:
            summary.add(Topic.GRADE_AGAIN, student.key)
    return addresses


def _answering(student: Student, attempt: Attempt) -> Address | None:
    """The address of the file that was graded, or else of another that can hold a page."""
    for file in sorted(attempt.files, key=lambda file: file not in attempt.notebook):
        for name in canvas.readings(file):
            theirs = name.student.platform_id == student.platform_id
            if theirs and name.upload and (wrap := wrapper_for(name.file)):
                return Address(_for_canvas(file, name), wrap)
    return None


def _for_canvas(file: str, name: canvas.CanvasName) -> str:
    """Canvas goes by the pieces after `anon`, or else by the first two that are all digits."""
    if name.student.platform_id.startswith(canvas.ANONYMOUS):
        return file
    if "anon" in file.split("_") or any(map(str.isdigit, name.student.name.split("_"))):
        suffix = file.rpartition(".")[2]
        return f"feedback_{name.student.platform_id}_{name.upload}_feedback.{suffix}"
    return file


def in_moodle(
    grades: Sequence[StudentGrade], people: Sequence[Person], allow_drafts: bool, summary: Summary
) -> Addresses:
    """Moodle goes by the participant id in a folder's name. `people` are the worksheet's."""
    matches, addresses = match(grades, people), defaultdict(list)
    for key, cause in matches.strays.items():
        summary.add(Topic.BY_HAND, f"{key}: {cause} in the worksheet")
    for person in people:
        hand_ins = matches.hand_ins.get(person.key, [])
        graded = [
            grade for grade in hand_ins if grade.scores or grade.total is not None
        ] or hand_ins
        if len(graded) > 1:
            summary.add(Topic.BY_HAND, f"{person}: more than one hand-in")
        elif graded and person.is_draft and not allow_drafts:
            summary.add(Topic.DRAFT, person)
        elif graded:
            name = sanitize_filename(person.name.replace("_", " ")).lstrip(".~ ") or "Participant"
            folder = f"{name}_{person.id}_assignsubmission_file"
            addresses[graded[0].student.key].append(Address(f"{folder}/{PAGE}"))
    return addresses


def without_a_worksheet(students: Sequence[Student], ask: Ask | None) -> list[Person]:
    """A group's id may be some participant's, who would then receive the group's page.

    Moodle names a group's folder just as it names a student's. So only a person can be sure that
    these are students, and with nobody to `ask`, their names are all that there is to go by.
    """
    ours = [student for student in students if student.platform == "moodle"]
    doubtful = [student for student in ours if not student.platform_id]
    if ask and not doubtful:
        names = one_line(", ".join(student.name for student in ours[:5]))
        doubtful = [] if ask(f"Are these single students, and not groups: {names}?") else ours
    elif not doubtful:
        doubtful = [s for s in ours if names_a_group(s.name) or re.search(r"\d", s.name)]
    if doubtful:
        raise UserError(
            f"{doubtful[0].name} may be a group, and only the grading worksheet says who is in "
            "it. Run `regression-labs export` first, or give the worksheet with --worksheet."
        )
    return [Person("moodle", student.platform_id, student.name) for student in ours]
