"""What a person can do to a gradebook. Each deed adds steps to the history, all or none."""

import math
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime

from msgspec.structs import replace

from regression_labs.records import Question

from ..errors import UserError
from ..records import Status
from .packing import pack
from .reader import Reader
from .rubric import item_id
from .score import Score, add_up, note_key, within
from .steps import (
    Adjustment,
    AnyStep,
    Choice,
    Clearance,
    Excuse,
    Item,
    ItemChange,
    Mark,
    Step,
    TakenBack,
    TotalByHand,
    Undo,
    undone,
)
from .student_grade import StudentGrade


class AnswerChanged(UserError):
    """A step was meant for something that has changed since the marker saw it."""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


class Marker:
    """A `version` is that of the score or grade which the marker saw, and must still hold.

    `taken` gathers the ids of the steps that were added.
    """

    def __init__(self, book: Reader, who: str) -> None:
        self._book, self._database, self._who = book, book.database, who
        self.taken: list[str] = []

    def mark(
        self,
        question: str,
        seen: Mapping[str, str],
        points: float | None,
        comment: str = "",
        items: Collection[str] = (),
    ) -> None:
        """Mark written answers, or override automatic marks. `seen` maps students to versions.

        `items` are the ids of the ticked rubric items, and `points` is None for their total.
        """
        with self._saving():
            for score, students in self._unchanged(question, seen):
                known = {item.id: item for item in (*score.rubric, *score.items)}
                if not known.keys() >= set(items):
                    raise AnswerChanged("A ticked item has just been removed from the rubric.")
                ticked = tuple(item for item in known.values() if item.id in items)
                worth = [item.points for item in ticked]
                total = within(score.question, worth)
                given = total if points is None else points
                _validate(score.question, given, comment)
                mark = Mark(
                    answer=score.answer,
                    pictures=score.picture_ids,
                    points=given,
                    possible=score.question.points,
                    comment=comment.strip(),
                    automatic_points=score.automatic.points,
                    extra=0 if given == total else add_up([given, -add_up(worth)]),
                    items=ticked,
                    settles=frozenset(map(note_key, score.notes)),
                )
                self._add(mark, students, question, score.history)

    def unmark(self, question: str, seen: Mapping[str, str]) -> None:
        """Take back marks or overrides, old ones included."""
        with self._saving():
            for score, students in self._unchanged(question, seen):
                step = TakenBack(answer=score.answer, pictures=score.picture_ids)
                self._add(step, students, question, score.history)

    def set_item(
        self,
        question: str,
        text: str,
        points: float,
        id_: str = "",
        removed: bool = False,
        seen: int | None = None,
    ) -> str:
        """Add a rubric item or, given its id, change it. All marks follow. Returns the id.

        `seen` is how many steps the rubric's history had when the marker read it.
        """
        with self._saving():
            known = self._book.steps("", question)
            if id_ and seen not in (None, len(known)):
                raise AnswerChanged("The rubric changed after the page showed it. Look again.")
            asked, text = self.question(question), text.strip()
            if not text:
                raise UserError("A rubric item needs a description. The student will read it.")
            if not abs(points) <= asked.points:
                raise UserError(f"An item of {question} is worth at most {asked.points:g}.")
            if not id_:
                items, id_ = self._book.rubric(asked).items, item_id(text)
                if any(item_id(item.text) == id_ for item in items.values()):
                    raise UserError("The rubric has that item already.")
                while id_ in items:
                    id_ = item_id(id_)
            step = ItemChange(item=Item(id_, text, points), possible=asked.points, removed=removed)
            self._add(step, [""], question, known)
        return id_

    def excuse(self, student: str, reason: str, version: str | None = None) -> None:
        """With no reason, the student is no longer excused."""
        with self._deciding(student, version) as grade:
            self._add(Excuse(reason=reason.strip()), [student], "", grade.history)

    def adjust(self, student: str, points: float, reason: str, version: str | None = None) -> None:
        """Add a bonus, or with negative points a penalty."""
        with self._deciding(student, version) as grade:
            if not (math.isfinite(points) and 0 < abs(points) <= self._book.possible):
                raise UserError(
                    f"A penalty or bonus is above 0, and at most {self._book.possible:g}."
                )
            if not reason.strip():
                raise UserError("A penalty or bonus needs a reason. The student will read it.")
            if points > 0 and not grade.scores and grade.by_hand is None:
                raise UserError("This hand-in has no total to add a bonus to. Give it a total.")
            step = Adjustment(points=points, reason=reason.strip())
            self._add(step, [student], "", grade.history)

    def give_total(
        self, student: str, points: float, reason: str, version: str | None = None
    ) -> None:
        """Mark the whole of a hand-in that could not be graded."""
        with self._deciding(student, version) as grade:
            possible = self._book.possible
            if grade.status is Status.GRADED:
                raise UserError("This hand-in is graded. Override its questions one by one.")
            if not 0 <= points <= possible:
                raise UserError(f"Give a total from 0 to {possible:g}.")
            if not reason.strip():
                raise UserError("A total by hand needs a reason. The student will read it.")
            step = TotalByHand(
                digest=grade.attempt.digest, points=points, possible=possible, reason=reason.strip()
            )
            self._add(step, [student], "", grade.history)

    def choose(self, student: str, digest: str | None, version: str | None = None) -> None:
        """Make this attempt count or, given None, the newest that can be graded."""
        with self._deciding(student, version) as grade:
            statuses = {kept.attempt.digest: kept.status for kept in grade.attempts}
            if digest is not None and statuses.get(digest) is not Status.GRADED:
                raise UserError("That attempt has no grade, so it cannot count.")
            self._add(Choice(digest=digest, among=tuple(statuses)), [student], "", grade.history)
            self._book.recount(student)

    def clear(self, student: str, reason: str = "", version: str | None = None) -> None:
        """Let a listed hand-in pass. A new attempt, or a new kind of note, lists it again."""
        with self._deciding(student, version) as grade:
            keys = frozenset(note_key(note) for note in grade.notes if note.attention)
            step = Clearance(attempts=grade.handed_in, settles=keys, reason=reason.strip())
            self._add(step, [student], "", grade.history)

    def undo(self, step_id: str) -> None:
        """Undo a step, for all the students that it was taken on."""
        with self._saving():
            rows = self._database.query(
                "SELECT student, question FROM subjects WHERE step = ?", step_id
            )
            if not rows or step_id in undone(self._book.steps(*rows[0])):
                raise AnswerChanged("That step has been undone already.")
            record = self._database.only("SELECT record FROM steps WHERE id = ?", step_id)
            step = self._database.unpack(record, AnyStep)
            students, question = [student for student, _ in rows], rows[0][1]
            self._add(Undo(step=step_id, after=step.after), students, question, [step])
            if not question:
                self._book.recount(students[0])

    def question(self, name: str) -> Question:
        if found := [question for question in self._book.questions if question.name == name]:
            return found[0]
        raise AnswerChanged(f"The lab no longer has the question {name}.")

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with self._database.transaction(durable=True):
            self._book.refresh()
            yield

    @contextmanager
    def _deciding(self, student: str, version: str | None) -> Iterator[StudentGrade]:
        with self._saving():
            grade = self._book.grade(student, pictures=False)
            if grade is None or version not in (None, grade.version):
                raise AnswerChanged("This hand-in changed after the page showed it. Look again.")
            yield grade

    def _unchanged(self, question: str, seen: Mapping[str, str]) -> list[tuple[Score, list[str]]]:
        """Each score, with the students who have it."""
        scores = self._book.scores(self.question(question), seen)
        changed = AnswerChanged(
            f"This answer to {question}, or its mark, changed after the page showed it. Look again."
        )
        if len(scores) < len(seen):
            raise changed
        distinct = {id(score): score for score in scores.values()}
        versions = {id_: score.version for id_, score in distinct.items()}
        alike = defaultdict(list)
        for student, score in scores.items():
            if versions[id(score)] != seen[student]:
                raise changed
            alike[seen[student]].append(student)
        return [(scores[students[0]], students) for students in alike.values()]

    def _add(self, step: Step, students: list[str], question: str, known: Iterable[Step]) -> None:
        after = step.after | {earlier.id for earlier in known}
        step = replace(step, id=secrets.token_hex(8), who=self._who, when=now(), after=after)
        self._database.execute("INSERT INTO steps VALUES (?, ?)", step.id, pack(step))
        self.taken.append(step.id)
        self._database.insert("subjects", [(student, question, step.id) for student in students])


def _validate(question: Question, points: float, comment: str) -> None:
    if not 0 <= points <= question.points:
        raise UserError(
            f"Cannot give {points:g} points for {question.name}. "
            f"Give a number from 0 to {question.points:g}."
        )
    if not question.written and not comment.strip():
        raise UserError(f"An override of {question.name} needs a reason. The student will read it.")
