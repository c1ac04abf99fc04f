"""Which row of the file each hand-in belongs to. Names never decide it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..gradebook import StudentGrade
from ..records import Student
from .roster import Roster, Seat


@dataclass(frozen=True)
class Matches:
    """The hand-ins of each seat that has any, and why each of the others has no seat."""

    seated: dict[Seat, list[StudentGrade]]
    unseated: list[str]


def match(grades: Sequence[StudentGrade], roster: Roster) -> Matches:
    by_id, by_alias = defaultdict(list), defaultdict(list)
    for seat in roster.seats:
        by_id[seat.platform_id].append(seat)
        for alias in {_caseless(alias) for alias in seat.aliases if alias}:
            by_alias[alias].append(seat)
    plain_keys = {_caseless(s.student.key) for s in grades if not s.student.platform}
    groups = set(map(_letters, roster.groups))
    matches = Matches(defaultdict(list), [])
    for grade in grades:
        student = grade.student
        if student.platform:
            seats = by_id[student.platform_id] if student.platform_id else []
            obstacle = _obstacle(student, seats, roster.platform, groups)
        else:
            # Of two files with one stem only one has it as its key, but both claim the row.
            namesake = _caseless(student.name) in plain_keys
            seats = by_alias[_caseless(student.name if namesake else student.key)]
            obstacle = "" if seats else "its name is no row's id, login or e-mail address"
        if not obstacle and len(seats) > 1:
            obstacle = f"it fits lines {' and '.join(str(seat.row.line) for seat in seats)}"
        if obstacle:
            matches.unseated.append(f"{student.key}: {obstacle}")
        else:
            matches.seated[seats[0]].append(grade)
    return matches


def _obstacle(student: Student, seats: Sequence[Seat], platform: str, groups: set[str]) -> str:
    if student.platform != platform:
        return f"it came from {student.platform.title()}, and the file from {platform.title()}"
    if student.platform_id.startswith("anon_"):
        return "it is anonymous; turn anonymous grading off and download the hand-ins again"
    # Moodle names a group's folder with the group's id, which may also be some participant's.
    name = _letters(student.name)
    if name and name in groups and not any(_letters(seat.name) == name for seat in seats):
        return "it is a group's; enter its grade for the members yourself"
    return "" if seats else "no row has its id"


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", _caseless(name))
