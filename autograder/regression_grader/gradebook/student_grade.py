"""Where a student stands: the one place in which automatic results and marks are merged."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from regression_labs.records import Note, Outcome, Question, Result

from ..records import Status, Student

# Enough for any mark, and few enough that 0.1 + 0.2 is 0.3.
DECIMALS = 6


@dataclass(frozen=True)
class Mark:
    """What a TA gave, with what they saw: the answer, its worth, and its automatic points."""

    points: float
    possible: float
    comment: str
    answer: str
    automatic_points: float | None


@dataclass(frozen=True)
class Score:
    """The final word on one answer. `points` is None while it is still to mark.

    `mark` is the TA's mark that counts; `old_mark` is one given to an earlier answer.
    """

    question: Question
    automatic: Result
    outcome: Outcome
    points: float | None
    mark: Mark | None = None
    old_mark: Mark | None = None

    @property
    def answer(self) -> str:
        return self.automatic.answer

    @property
    def comment(self) -> str:
        return self.mark.comment if self.mark else ""

    @property
    def mistake(self) -> str:
        return "" if self._overruled else self.automatic.mistake

    @property
    def problem(self) -> str:
        return "" if self._overruled else self.automatic.problem

    @property
    def advice(self) -> str:
        return "" if self._overruled else self.automatic.advice

    @property
    def version(self) -> str:
        """Equal for answers that are the same and worth the same, and for no others."""
        seen = (self.question.points, _essence(self.question, self.answer))
        return sha256(ascii(seen).encode()).hexdigest()[:24]

    @property
    def _overruled(self) -> bool:
        """A TA who gives full marks has found that the check's complaint does not hold."""
        return self.mark is not None and self.points == self.question.points


@dataclass(frozen=True)
class StudentGrade:
    """One student's grade. Unless `status` is graded, `scores` is empty and `total` is None.

    `total` counts the points given so far: it is final only when `unmarked` is 0.
    """

    student: Student
    status: Status
    notes: tuple[Note, ...]
    scores: tuple[Score, ...] = ()
    total: float | None = None
    unmarked: int = 0

    @property
    def needs_attention(self) -> bool:
        return self.status is not Status.GRADED or any(note.attention for note in self.notes)

    @property
    def look_at(self) -> str:
        """Why a person should look at this hand-in, or nothing. Every list of them goes by this."""
        if not self.needs_attention:
            return ""
        notes = [note for note in self.notes if note.attention] or self.notes
        return " ".join(note.text for note in notes) or f"Not graded: {self.status}."

    def score(self, question: str) -> Score | None:
        return next((score for score in self.scores if score.question.name == question), None)


def merge(
    student: Student,
    status: Status,
    notes: tuple[Note, ...],
    questions: Sequence[Question],
    results: Mapping[str, Result],
    marks: Mapping[str, Mark],
) -> StudentGrade:
    if status is not Status.GRADED:
        return StudentGrade(student, status, notes)
    if missing := [question.name for question in questions if question.name not in results]:
        cause = f"No result for {', '.join(missing)} as the lab now stands. Grade it again."
        return StudentGrade(student, Status.GRADER_ERROR, (Note(cause, attention=True), *notes))
    scores = tuple(final_score(q, results[q.name], marks.get(q.name)) for q in questions)
    points = [score.points for score in scores if score.points is not None]
    decided = tuple(f"`{score.question.name}` " for score in scores if score.mark)
    notes = tuple(Note(note.text) if note.text.startswith(decided) else note for note in notes)
    notes += tuple(filter(None, map(_note, scores)))
    return StudentGrade(student, status, notes, scores, add_up(points), len(scores) - len(points))


def add_up(points: Sequence[float]) -> float:
    return round(math.fsum(points), DECIMALS)


def final_score(question: Question, result: Result, mark: Mark | None) -> Score:
    if mark is None:
        return Score(question, result, result.outcome, result.points)
    if _essence(question, mark.answer) == _essence(question, result.answer):
        share = mark.points / mark.possible if mark.possible else 0
        points = round(share * question.points, DECIMALS)
        return Score(question, result, Outcome.MARKED, points, mark)
    if question.written:
        return Score(question, result, Outcome.TO_MARK, None, old_mark=mark)
    return Score(question, result, result.outcome, result.points, old_mark=mark)


def _essence(question: Question, answer: str) -> str:
    """The answer without the white space that means nothing. In code, indentation has meaning."""
    if question.written:
        return " ".join(answer.split())
    return "\n".join(line.rstrip() for line in answer.splitlines() if line.strip())


def _note(score: Score) -> Note | None:
    """What a TA should know about a mark whose ground has moved since they gave it."""
    name, mark, old = score.question.name, score.mark, score.old_mark
    if old and score.question.written:
        return Note(f"The answer to {name} changed after it was marked {old.points:g}.")
    if old:
        return Note(
            f"The answer to {name} changed, so its override to {old.points:g} no longer counts.",
            attention=True,
        )
    if mark and mark.possible != score.question.points:
        return Note(
            f"The mark for {name}, {mark.points:g} out of {mark.possible:g}, is scaled to the "
            f"{score.question.points:g} that the question is now worth."
        )
    if mark and mark.automatic_points != score.automatic.points:
        return Note(
            f"The automatic mark for {name} changed after it was overridden. "
            f"The override to {mark.points:g} still counts.",
            attention=mark.points != score.automatic.points,
        )
    return None
