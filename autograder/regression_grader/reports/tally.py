"""What a class's results add up to, gathered one student at a time."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from regression_labs.records import Outcome, Question

from ..gradebook import Score, StudentGrade
from ..gradebook.steps import Item
from ..records import Status, Student
from .categories import Category, category

MOST_BARS = 30
MOST_LESSONS = 3


@dataclass
class MistakeCount:
    """One mistake in one question, with the first answer that made it."""

    example: Score
    count: int = 0


def _ranked(mistakes: Iterable[MistakeCount]) -> list[MistakeCount]:
    """Unrecognised answers come last however many they are: they are not one mistake."""
    return sorted(mistakes, key=lambda mistake: (not mistake.example.mistake, -mistake.count))


@dataclass
class QuestionTally:
    """`comments` are the markers' on answers that lost points.

    `met` counts each item of the `rubric`, among the answers that were marked `by_rubric`.
    """

    question: Question
    categories: Counter[Category] = field(default_factory=Counter)
    points: float = 0
    mistakes: dict[str, MistakeCount] = field(default_factory=dict)
    comments: Counter[str] = field(default_factory=Counter)
    rubric: tuple[Item, ...] = ()
    met: Counter[str] = field(default_factory=Counter)
    by_rubric: int = 0

    @property
    def scored(self) -> int:
        return self.categories.total() - self.categories[Category.WAITING]

    @property
    def share(self) -> float | None:
        """The part of the possible points that was earned, among the answers with a score."""
        possible = self.scored * self.question.points
        return self.points / possible if possible else None

    @property
    def commonest(self) -> list[MistakeCount]:
        return _ranked(self.mistakes.values())

    def add(self, score: Score) -> None:
        kind = category(score)
        self.categories[kind] += 1
        self.points += score.points or 0
        # Follow-through repeats a mistake that is counted at the question where it was made.
        if not self.question.written and kind in (Category.PART, Category.WRONG, Category.FAILED):
            self.mistakes.setdefault(score.mistake, MistakeCount(score)).count += 1
        if score.outcome is Outcome.MARKED and kind is not Category.BLANK:
            self._add_mark(score, kind)

    def _add_mark(self, score: Score, kind: Category) -> None:
        if score.comment and kind is not Category.FULL:
            self.comments[" ".join(score.comment.split())] += 1
        # A plain number does not say which items were met, unless it is 0.
        if score.items or not score.points:
            self.rubric = score.rubric
            self.by_rubric += 1
            self.met.update(item.id for item in score.items)


@dataclass(frozen=True)
class Concern:
    """A hand-in that needs a person."""

    student: Student
    status: Status
    reason: str


@dataclass
class Bar:
    """The totals from `start` up to the next bar's."""

    start: int
    count: int = 0
    provisional: int = 0


class Tally:
    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = [QuestionTally(question) for question in questions]
        self.hand_ins = self.late = self.unmarked = self.excused = self.adjusted = 0
        self.students: dict[str, Student] = {}
        self.totals: list[float] = []
        self._concerns: list[Concern] = []
        possible = sum(question.points for question in questions)
        self.bar_width = max(1, math.ceil(possible / MOST_BARS))
        self.bars = [Bar(start) for start in range(0, int(possible) + 1, self.bar_width)]

    def add(self, grade: StudentGrade) -> None:
        self.hand_ins += 1
        self.students[grade.student.key] = grade.student
        self.late += grade.student.late
        self.unmarked += grade.unmarked
        self.excused += bool(grade.excused)
        if reason := grade.look_at:
            self._concerns.append(Concern(grade.student, grade.status, reason))
        if grade.total is not None:
            self.totals.append(grade.total)
            self.adjusted += bool(grade.adjustments)
            bar = self.bars[min(int(grade.total // self.bar_width), len(self.bars) - 1)]
            bar.count += 1
            bar.provisional += bool(grade.unmarked)
        if grade.scores and not grade.excused:
            for question, score in zip(self.questions, grade.scores, strict=True):
                question.add(score)

    @property
    def concerns(self) -> list[Concern]:
        """Our own faults first, then other hand-ins with no grade, then those with one."""
        rank = {Status.GRADER_ERROR: 0, Status.GRADED: 2}
        return sorted(self._concerns, key=lambda concern: rank.get(concern.status, 1))

    @property
    def median(self) -> float:
        return statistics.median(self.totals)

    @property
    def mean(self) -> float:
        return statistics.fmean(self.totals)

    @property
    def hardest(self) -> list[QuestionTally]:
        """Questions that lost points, worst first. One with most answers to mark has to wait."""
        known = [q for q in self.questions if q.scored >= q.categories[Category.WAITING]]
        lost = [q for q in known if q.share is not None and round(q.share, 9) < 1]
        return sorted(lost, key=lambda question: question.share or 0)

    @property
    def lessons(self) -> list[QuestionTally]:
        """The hardest questions, and then any other of which the markers had something to say."""
        hardest = self.hardest[:MOST_LESSONS]
        marked = [q for q in self.questions if q.question.written and (q.comments or q.met)]
        return hardest + [q for q in marked if q not in hardest and round(q.share or 0, 9) < 1]

    @property
    def commonest(self) -> list[MistakeCount]:
        return _ranked(mistake for q in self.questions for mistake in q.mistakes.values())
