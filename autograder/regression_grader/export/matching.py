"""Whose each hand-in is, among the students that a platform lists. A name alone never decides."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..gradebook import StudentGrade
from ..intake import canvas
from ..intake.names import names_a_group
from ..records import Student
from .people import Person


class _Unmatched(Exception):
    """Why a hand-in is nobody's."""


@dataclass(frozen=True)
class Matches:
    """`hand_ins` are by `Person.key`, and `strays` says why each of the others is nobody's.

    `lone_members` handed in for a Canvas group whose other members are not known.
    """

    hand_ins: dict[str, list[StudentGrade]] = field(default_factory=dict)
    strays: dict[str, str] = field(default_factory=dict)
    lone_members: set[str] = field(default_factory=set)


def match(grades: Sequence[StudentGrade], people: Sequence[Person]) -> Matches:
    finder, matches = _Finder(people, [grade.student for grade in grades]), Matches()
    for grade in grades:
        try:
            owners = finder.owners(grade)
        except _Unmatched as cause:
            matches.strays[grade.student.key] = str(cause)
            continue
        for person in owners:
            matches.hand_ins.setdefault(person.key, []).append(grade)
        if grade.student.platform == "canvas" and names_a_group(grade.student.name):
            matches.lone_members.update(person.key for person in owners if not person.groups)
    return matches


class _Finder:
    def __init__(self, people: Sequence[Person], students: Sequence[Student]) -> None:
        self._platforms = {person.platform for person in people}
        self._by_id, self._by_login = defaultdict(list), defaultdict(list)
        self._by_group = defaultdict(list)
        for person in people:
            self._by_id[person.platform, person.id].append(person)
            own = (person.id, f"Participant {person.id}") if person.id else ()
            for login in set(map(caseless, (*own, *person.logins))):
                self._by_login[login].append(person)
            for group in set(map(_as_folder, person.groups)):
                self._by_group[group].append(person)
        self._plain_keys = {caseless(s.key) for s in students if not s.platform}
        self._in_teams = any(person.in_team for person in people) or any(
            _as_folder(s.name) in self._by_group for s in students if s.platform == "moodle"
        )
        self._ids_hold = self._names_agree([s for s in students if s.platform == "moodle"])

    def _names_agree(self, students: Sequence[Student]) -> bool:
        """Whether Moodle's ids are those of these rows, and not those of groups.

        Some names may have changed, but not all. With anonymous marking there are none to
        compare: the hand-ins all have one name, or the rows go by their ids.
        """
        pairs = [(s, p) for s in students for p in self._by_id.get(("moodle", s.platform_id), [])]
        if any(same_name(s, p) or _words(s.name) & _words(p.name) for s, p in pairs):
            return True
        names = {student.name for student in students}
        anonymous = len(names) == 1 or all(person.name.endswith(person.id) for _, person in pairs)
        return anonymous and not any(map(names_a_group, names))

    def owners(self, grade: StudentGrade) -> list[Person]:
        student = grade.student
        if student.platform not in ("canvas", "moodle"):
            return self._by_name(student)
        if self._platforms - {student.platform} and student.platform not in self._platforms:
            theirs = min(self._platforms).title()
            raise _Unmatched(f"it came from {student.platform.title()}, and the file from {theirs}")
        return self._in_canvas(grade) if student.platform == "canvas" else self._in_moodle(student)

    def _by_name(self, student: Student) -> list[Person]:
        # Of two files with one stem only one has it as its key, but both claim the row.
        name = student.name if caseless(student.name) in self._plain_keys else student.key
        found = self._by_login.get(caseless(name), [])
        return _only(found, "its name is no row's id, login or e-mail address")

    def _in_moodle(self, student: Student) -> list[Person]:
        """A group's folder has the group's id, which may also be some participant's."""
        found = self._by_id.get(("moodle", student.platform_id), [])
        if not self._in_teams and not self._ids_hold:
            raise _Unmatched("no row has its id and name")
        if not self._in_teams or any(same_name(student, person) for person in found):
            return _only(found, "no row has its id")
        if members := self._by_group.get(_as_folder(student.name)):
            return members
        raise _Unmatched("no row has its group")

    def _in_canvas(self, grade: StudentGrade) -> list[Person]:
        student = grade.student
        if student.platform_id.startswith(canvas.ANONYMOUS):
            raise _Unmatched(
                "it is anonymous, and Canvas imports no grades until it shows names. Download "
                "the hand-ins then, and grade them into the same folder: your marks follow"
            )
        readings = [name.student for f in grade.attempt.files[:1] for name in canvas.readings(f)]
        # The first release kept no file names, and read the group `team_3` as user 3.
        if not readings and names_a_group(student.name) and student.name.isalpha():
            raise _Unmatched("its id may be a group's number. Grade the same download again")
        listed = [(r, p) for r in readings for p in self._by_id.get(("canvas", r.platform_id), [])]
        # Of two ways to read a file's name, a row with the same name and id settles which is right.
        if agreed := [reading for reading, person in listed if same_name(reading, person)]:
            student = agreed[0]
        elif listed and len(listed[-1][0].name) > len(student.name):
            student = listed[-1][0]
        [person] = _only(self._by_id.get(("canvas", student.platform_id), []), "no row has its id")
        if person.groups and not same_name(student, person):
            if _letters(person.groups[0]) != _letters(student.name):
                raise _Unmatched(f"its member is in another group, {person.groups[0]}")
            return self._by_group[_as_folder(person.groups[0])]
        return [person]


def _only(found: list[Person], if_none: str) -> list[Person]:
    if len(found) != 1:
        raise _Unmatched(f"it fits {' and '.join(map(str, found))}" if found else if_none)
    return found


def same_name(student: Student, person: Person) -> bool:
    return _letters(student.name) == _letters(person.name)


def caseless(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", caseless(name))


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", caseless(name)))


def _as_folder(group: str) -> str:
    """A group's name without what a file's name cannot hold. `Team 1.1` is not `Team 11`."""
    kept = re.sub(r"""&amp;|[&<>"`|':\\/*?]""", "", unicodedata.normalize("NFC", group))
    return " ".join(kept.replace("_", " ").split())
