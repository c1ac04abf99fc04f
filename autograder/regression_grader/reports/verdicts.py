"""An outcome as a reader cares about it, whether a check or a person gave the points."""

from enum import Enum

from regression_labs.records import Outcome

from ..gradebook import Score


class Verdict(Enum):
    FULL = "Full marks"
    FOLLOW_THROUGH = "Follow-through"
    PART = "Part marks"
    WRONG = "Wrong"
    FAILED = "Error or timed out"
    BLANK = "Not attempted"
    WAITING = "Still to mark"


_EARNED_NOTHING = {
    Outcome.ERROR: Verdict.FAILED,
    Outcome.TIMED_OUT: Verdict.FAILED,
    Outcome.NOT_ATTEMPTED: Verdict.BLANK,
}


def verdict(score: Score) -> Verdict:
    """A mark of 0 leaves a blank a blank, and an error an error."""
    if score.points is None:
        return Verdict.WAITING
    if score.outcome is Outcome.FOLLOW_THROUGH:
        return Verdict.FOLLOW_THROUGH
    if score.points:
        return Verdict.FULL if score.points >= score.question.points else Verdict.PART
    unpaid = _EARNED_NOTHING.get(score.automatic.outcome, Verdict.WRONG)
    if score.outcome is Outcome.MARKED and unpaid is Verdict.WRONG and not score.question.points:
        return Verdict.FULL
    return Verdict.FULL if score.outcome is Outcome.RIGHT else unpaid
