"""A student's attempts: their order, and which of them counts."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from regression_labs.records import Note, Result

from ..records import Attempt, Status
from .score import CONFLICT
from .steps import Choice, Step, last_words, live


class KeptAttempt(Struct, frozen=True):
    """One attempt, without its results and notebook.

    `first_seen` is ISO 8601, or empty in format 1. `automatic` is the total that the checks gave.
    """

    attempt: Attempt
    status: Status
    late: bool
    notes: tuple[Note, ...]
    me: str
    first_seen: str
    automatic: float = 0


class KeptResult(Struct, frozen=True):
    """A result, with what must still be true of its question for it to count."""

    result: Result
    possible: float
    written: bool


def oldest_first(as_first_seen: Iterable[KeptAttempt]) -> list[KeptAttempt]:
    """An attempt with no `order` comes after all that were seen before it."""
    ranked, highest = [], 0
    for kept in as_first_seen:
        highest = max(highest, kept.attempt.order)
        ranked.append((kept.attempt.order or highest, kept))
    return [kept for _, kept in sorted(ranked, key=lambda pair: pair[0])]


def chosen(attempts: Sequence[KeptAttempt], steps: Sequence[Step]) -> Choice | None:
    """The marker's choice that stands, if any."""
    words = last_words(live(steps, Choice))
    digests = [kept.attempt.digest for kept in attempts if kept.status is Status.GRADED]
    return words[-1] if words and words[-1].digest in digests else None


def counting(attempts: Sequence[KeptAttempt], steps: Sequence[Step]) -> KeptAttempt:
    """A marker's choice, or else the newest that was graded, or else the newest."""
    if choice := chosen(attempts, steps):
        return next(kept for kept in attempts if kept.attempt.digest == choice.digest)
    return ([kept for kept in attempts if kept.status is Status.GRADED] or attempts)[-1]


def notes_on_attempts(
    attempts: Sequence[KeptAttempt], counts: KeptAttempt, steps: Sequence[Step]
) -> Iterator[Note]:
    """Later or far better work that does not count is listed, unless a marker chose otherwise."""
    choice = chosen(attempts, steps)
    if len({word.digest for word in last_words(live(steps, Choice))}) > 1:
        yield Note("Markers chose different attempts. Choose one.", True, kind=CONFLICT)
    if choice:
        text = f"Attempt {attempts.index(counts) + 1} of {len(attempts)} counts, as a TA chose."
        yield Note(text, kind="attempt chosen", for_student=text)
    elif better := [kept.automatic for kept in attempts if _outdoes(kept, counts)]:
        text = (
            f"The checks gave {counts.automatic:g} to the attempt that counts, and {max(better):g} "
            "to an earlier one. See which the student meant."
        )
        yield Note(text, True, kind="earlier attempt better")
    for later in attempts[attempts.index(counts) + 1 :]:
        if choice and later.attempt.digest in choice.among:
            continue
        if later.status is Status.GRADED:
            text = "A newer attempt came after a TA chose which one counts."
            yield Note(text, True, kind="newer attempt")
        else:
            why = " ".join(note.text for note in later.notes)
            yield Note(
                f"A later attempt has no grade ({later.status}), so an earlier one counts. {why}",
                attention=True,
                kind="later attempt not graded",
                for_student="A later hand-in of yours could not be graded, so this one counts.",
            )


def _outdoes(other: KeptAttempt, counts: KeptAttempt) -> bool:
    """Whether `other` earned over twice as much, as when a blank lab is handed in by mistake.

    One from format 1 has no date, and may be the newer, so it need only have earned more.
    """
    return other.automatic > counts.automatic * (2 if other.attempt.digest else 1)
