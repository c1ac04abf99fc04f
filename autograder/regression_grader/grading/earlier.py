"""How this run's hand-ins relate to those that the gradebook holds already.

One student can come under a new key: their name changes, anonymous grading ends, another member
stands for their group, or a file's name is read better. They keep one row, and their marks.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..gradebook import Gradebook, StudentGrade
from ..intake import HandIn
from ..intake.canvas import ANONYMOUS
from ..records import Attempt, Student
from ..reports import remove_pages


@dataclass(frozen=True)
class Arrival:
    """An attempt in this run. Its `fingerprint` is of all that its grade depends on."""

    hand_in: HandIn
    attempt: Attempt
    fingerprint: str

    @property
    def student(self) -> Student:
        return self.hand_in.student

    @property
    def id(self) -> tuple[str, str]:
        return self.student.key, self.attempt.digest


class Earlier:
    """The gradebook as this run found it. `arrivals` have the keys under which to record them."""

    def __init__(self, book: Gradebook, arrivals: Sequence[Arrival]) -> None:
        self._book = book
        self._before = {grade.student.key: grade for grade in book.grades(pictures=False)}
        self._dropped: list[str] = []
        self._contested: list[tuple[StudentGrade, list[str]]] = []
        present = {arrival.student.key for arrival in arrivals}
        absent = [grade for key, grade in self._before.items() if key not in present]
        claims = _claims(absent, arrivals)
        # A file that came by e-mail, and was named for a student's key, is that student's.
        kept_keys = {
            arrival.student.key: known.student
            for arrival in arrivals
            if not arrival.student.platform and (known := self._before.get(arrival.student.key))
            if known.student.platform
        }
        # Of several rows that become one, the newest with scores brings its attempt along.
        for key in sorted(claims, key=lambda k: (not self._before[k].scores, -_order(claims[k]))):
            old, new = self._before[key], claims[key][0].student
            heirs = sorted({arrival.student.key for arrival in claims[key]})
            if len(heirs) > 1 or (old.student.platform and not new.platform and _is_format_1(old)):
                self._contested.append((old, heirs))
            elif _says_who(old.student) and not _says_who(new):
                kept_keys[new.key] = old.student
            else:
                self._drop(key, new.key)
        if any(arrival.student.platform == "brightspace" for arrival in arrivals):
            self._drop_index(absent)
        self.arrivals = [_as(kept_keys.get(a.student.key), a) for a in arrivals]
        if 2 * len(absent) <= len(self._before):  # A few late hand-ins say nothing of other rows.
            self._drop_spares(
                [grade.student for grade in absent if grade.student.key not in claims]
            )

    def settle(self) -> None:
        """Once all are graded, give a row that several claim to the one with its marked answers."""
        for old, keys in self._contested:
            marked = {s.question.name: s.answer.split() for s in old.scores if s.mark}
            grades = filter(None, (self._book.grade(key, pictures=False) for key in keys))
            heirs = [
                grade.student.key
                for grade in grades
                if all((s := grade.score(q)) and s.answer.split() == a for q, a in marked.items())
            ]
            if heirs:
                self._drop(old.student.key, heirs[0] if marked or old.history else None)

    def account(self, graded: int, settings: str) -> str:
        """What this run did. `settings` starts the fingerprint of all that is up to date."""
        text = f"Graded {graded} of {len(self.arrivals)} hand-ins."
        if graded < len(self.arrivals):
            text += f" The other {len(self.arrivals) - graded} had not changed."
        arrived = {arrival.id for arrival in self.arrivals}
        present = {key for key, _ in arrived}
        again = sorted(present & self._before.keys())
        after = (
            {g.student.key: g for g in self._book.grades(pictures=False)} if self._before else {}
        )
        counts = {key: grade.attempt.digest for key, grade in after.items()}
        if new := [k for k in again if _replaced(self._before[k], after[k])]:
            text += f" {len(new)} replaced an earlier hand-in of the same student: {_some(new)}."
        if old := [key for key in again if (key, counts[key]) not in arrived]:
            text += (
                f" For {len(old)} student(s) an attempt from an earlier run still counts, as it is "
                f"newer, was chosen, or can be graded: {_some(old)}. `mark` can choose another."
            )
        if kept := counts.keys() - present:
            text += f" Kept {len(kept)} more from an earlier run."
        prints = self._book.attempt_fingerprints()
        if stale := sum(
            not prints.get((k, counts[k]), "").startswith(settings) for k in {*kept, *old}
        ):
            text += f" {stale} of those had other tests or limits: grade their download again."
        if self._dropped:
            text += f" Dropped the second row of {len(self._dropped)} student(s): "
            text += f"{_some(self._dropped)}."
        return text

    def _drop_spares(self, absent: Sequence[Student]) -> None:
        """`ada.ipynb` and `ada.zip` each had a row. Drop that of the one that the TA took away."""
        stems = {a.student.name.casefold() for a in self.arrivals if not a.student.platform}
        for student in absent:
            if not student.platform and student.name.casefold() in stems:
                self._drop(student.key, None)

    def _drop_index(self, absent: Sequence[StudentGrade]) -> None:
        """The first release gave Brightspace's `index.html` a row."""
        if any(grade.student.key == "index" and not grade.scores for grade in absent):
            self._drop("index", None)

    def _drop(self, key: str, heir: str | None) -> None:
        remove_pages(self._book, [key])
        self._book.drop(key, heir)
        self._dropped.append(key)


def _claims(
    absent: Sequence[StudentGrade], arrivals: Sequence[Arrival]
) -> Mapping[str, list[Arrival]]:
    """For each row whose key is not in this run, the arrivals that are the same student's."""
    by_id, by_upload, by_other_key = defaultdict(list), defaultdict(list), defaultdict(list)
    for arrival in arrivals:
        student = arrival.student
        if student.platform_id:
            by_id[student.platform, student.platform_id].append(arrival)
        if student.platform == "canvas" and arrival.attempt.order:
            by_upload[arrival.attempt.order, arrival.attempt.digest].append(arrival)
        for key in set(arrival.hand_in.other_keys):
            by_other_key[key].append(arrival)
    claims = {}
    for grade in absent:
        student, attempts = grade.student, [kept.attempt for kept in grade.attempts]
        digests = {attempt.digest for attempt in attempts}
        found = (
            [a for a in by_other_key[student.key] if digests & {"", a.attempt.digest}]
            or by_id[student.platform, student.platform_id]
            or [a for attempt in attempts for a in by_upload[attempt.order, attempt.digest]]
        )
        if found:
            claims[student.key] = found
    return claims


def _order(arrivals: Sequence[Arrival]) -> int:
    return max(arrival.attempt.order for arrival in arrivals)


def _is_format_1(grade: StudentGrade) -> bool:
    return not grade.attempt.digest


def _says_who(student: Student) -> bool:
    return bool(student.platform) and not student.platform_id.startswith(ANONYMOUS)


def _as(student: Student | None, arrival: Arrival) -> Arrival:
    if student is None:
        return arrival
    if student.platform == "canvas" and not arrival.student.platform:
        # A date cannot be compared with Canvas's ids.
        arrival = replace(arrival, attempt=replace(arrival.attempt, order=0))
    return replace(arrival, hand_in=replace(arrival.hand_in, student=student))


def _replaced(before: StudentGrade, after: StudentGrade) -> bool:
    earlier = before.attempt.digest
    return earlier != after.attempt.digest and any(
        kept.attempt.digest == earlier for kept in after.attempts
    )


def _some(keys: Sequence[str]) -> str:
    return ", ".join(map(repr, keys[:3])) + ", ..." * (len(keys) > 3)
