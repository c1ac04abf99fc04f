"""An outcome as a reader cares about it, whether a check or a person gave the points."""

from enum import Enum

from regression_labs.records import Outcome

from ..gradebook import Score


class Category(Enum):
    FULL = "Full marks"
    FOLLOW_THROUGH = "Follow-through"
    PART = "Part marks"
    WRONG = "Wrong"
    FAILED = "Error or timed out"
    BLANK = "Not attempted"
    WAITING = "Still to mark"


_EARNED_NOTHING = {
    Outcome.ERROR: Category.FAILED,
    Outcome.TIMED_OUT: Category.FAILED,
    Outcome.NOT_ATTEMPTED: Category.BLANK,
}


def category(score: Score) -> Category:
    """A mark of 0 leaves a blank a blank, and an error an error."""
    if score.points is None:
        return Category.WAITING
    if score.outcome is Outcome.FOLLOW_THROUGH:
        return Category.FOLLOW_THROUGH
    if score.points:
        return Category.FULL if score.points >= score.question.points else Category.PART
    unpaid = _EARNED_NOTHING.get(score.automatic.outcome, Category.WRONG)
    if score.outcome is Outcome.MARKED and unpaid is Category.WRONG and not score.question.points:
        return Category.FULL
    return Category.FULL if score.outcome is Outcome.RIGHT else unpaid
