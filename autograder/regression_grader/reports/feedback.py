"""All that a student is told of their grade. Their page is made from this and nothing else."""

from collections.abc import Iterable

from msgspec import Struct

from regression_labs.records import Note, Outcome

from ..gradebook import Score, StudentGrade
from ..gradebook.score import add_up
from ..records import Status
from .categories import Category, category

# The page has a place of its own for what these kinds of note say.
_SHOWN_APART = ("adjustment", "attempt chosen", "excused")


class Points(Struct, frozen=True):
    """A rubric item that was met, or a penalty or bonus."""

    points: float
    reason: str


class Answer(Struct, frozen=True, kw_only=True):
    """One question. `pictures` are ids in the gradebook, and `points` None until it is marked."""

    name: str
    prompt: str
    written: bool
    possible: float
    points: float | None
    category: Category
    label: str
    text: str
    pictures: tuple[str, ...]
    problem: str
    advice: str
    items: list[Points]
    by_hand: bool
    comment: str
    notes: list[str]


class Feedback(Struct, frozen=True, kw_only=True):
    """`earned` is the total before `adjustments`. `attempt` counts from 1."""

    name: str
    status: Status
    late: bool
    excused: bool
    total: float | None
    earned: float
    unmarked: int
    adjustments: list[Points]
    attempt: int
    attempts: int
    attempt_chosen: bool
    answers: list[Answer]
    notes: list[str]


def feedback_on(grade: StudentGrade) -> Feedback:
    asked = {score.question.name for score in grade.scores}
    attempts = [kept.attempt for kept in grade.attempts]
    return Feedback(
        name=grade.student.name,
        status=grade.status,
        late=grade.student.late,
        excused=bool(grade.excused),
        total=grade.total,
        earned=grade.by_hand or add_up(score.points or 0 for score in grade.scores),
        unmarked=grade.unmarked,
        adjustments=[Points(each.points, each.reason) for each in grade.adjustments],
        attempt=attempts.index(grade.attempt) + 1,
        attempts=len(attempts),
        attempt_chosen=any(note.kind == "attempt chosen" for note in grade.notes),
        answers=[_answer(score) for score in grade.scores],
        notes=_told(note for note in grade.notes if note.question not in asked),
    )


def _answer(score: Score) -> Answer:
    kind, by_hand = category(score), score.outcome is Outcome.MARKED
    # A marker who pays for a "blank" has found the work, so the check's words on it are untrue.
    found = bool(score.points) and score.automatic.outcome is Outcome.NOT_ATTEMPTED
    return Answer(
        name=score.question.name,
        prompt=score.prompt,
        written=score.question.written,
        possible=score.question.points,
        points=score.points,
        category=kind,
        label=_label(score, kind),
        text=score.answer.strip("\n").rstrip(),
        pictures=score.picture_ids,
        problem="" if found else score.problem,
        advice="" if found else score.advice,
        items=_items(score) if by_hand and score.items else [],
        by_hand=by_hand,
        comment=score.comment,
        # What the grader noted on the way to its own mark does not explain a person's.
        notes=[] if by_hand else _told(score.notes),
    )


def _label(score: Score, kind: Category) -> str:
    if kind is Category.FAILED:
        return score.automatic.outcome.capitalize()
    return "No marks" if kind is Category.WRONG and score.mark else kind.value


def _items(score: Score) -> list[Points]:
    """They add up to the mark."""
    items = [Points(item.points, item.text) for item in score.items]
    if rest := add_up([score.points or 0, *(-item.points for item in items)]):
        items.append(Points(rest, "For the answer as a whole."))
    return items


def _told(notes: Iterable[Note]) -> list[str]:
    told = (note.for_student for note in notes if note.kind not in _SHOWN_APART)
    return list(dict.fromkeys(filter(None, told)))
