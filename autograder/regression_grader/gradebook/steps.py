"""The history: every step that a person took. Steps are only ever added.

A step names all the steps that its gradebook already held on the same student and question. So
any two gradebooks can pool their steps, in any order, and tell a change of mind (one step is
`after` the other) from a conflict (neither is).
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct


class Item(Struct, frozen=True):
    """A rubric item. Its `id` outlasts a change of its text or points."""

    id: str
    text: str
    points: float


class Step(Struct, frozen=True, kw_only=True, tag=True):
    """`when` is ISO 8601, in UTC. It and `who` are empty for a mark from format 1."""

    id: str = ""
    who: str = ""
    when: str = ""
    after: frozenset[str] = frozenset()


class OnAnswer(Step, frozen=True, kw_only=True):
    """`pictures` are the ids of those that went with the answer. Format 1 did not know them."""

    answer: str
    pictures: tuple[str, ...] | None


class Mark(OnAnswer, frozen=True, kw_only=True):
    """What a marker gave, with what they saw.

    - `points`, out of `possible`, is the total as it was given: `extra` plus the ticked `items`.
    - `settles` are the `note_key`s of the notes on the question. None settles all.
    """

    points: float
    possible: float
    comment: str
    automatic_points: float | None
    extra: float
    items: tuple[Item, ...] = ()
    settles: frozenset[str] | None = None


class TakenBack(OnAnswer, frozen=True, kw_only=True):
    """The answer has no mark of a person's again."""


class ItemChange(Step, frozen=True, kw_only=True):
    """A rubric item was added, changed or removed, while its question was worth `possible`."""

    item: Item
    possible: float
    removed: bool = False


class Excuse(Step, frozen=True, kw_only=True):
    """With no reason, the student is no longer excused."""

    reason: str


class Adjustment(Step, frozen=True, kw_only=True):
    """A bonus, or with negative points a penalty."""

    points: float
    reason: str


class TotalByHand(Step, frozen=True, kw_only=True):
    """A total for the attempt with this `digest`, which could not be graded, such as a PDF."""

    digest: str
    points: float
    possible: float
    reason: str


class Choice(Step, frozen=True, kw_only=True):
    """The attempt that counts, chosen `among` these digests. None leaves it to the newest."""

    digest: str | None
    among: tuple[str, ...]


class Clearance(Step, frozen=True, kw_only=True):
    """A person looked at these notes, as the student's attempts then stood, and let them pass."""

    attempts: str
    settles: frozenset[str]
    reason: str


class Undo(Step, frozen=True, kw_only=True):
    """`step` no longer has any effect. Undoing an undo brings its step back."""

    step: str


AnyStep = (
    Mark | TakenBack | ItemChange | Excuse | Adjustment | TotalByHand | Choice | Clearance | Undo
)
S = TypeVar("S", bound=Step)


def in_order(steps: Iterable[S]) -> list[S]:
    return sorted(steps, key=lambda step: (step.when, len(step.after), step.id))


def undone(steps: Iterable[Step]) -> set[str]:
    """The ids of the steps that have no effect."""
    ids: set[str] = set()
    undos = [step for step in steps if isinstance(step, Undo)]
    for undo in sorted(undos, key=lambda step: -len(step.after)):
        if undo.id not in ids:
            ids.add(undo.step)
    return ids


def live(steps: Sequence[Step], kind: type[S]) -> list[S]:
    """The steps of one kind that are not undone, oldest first."""
    if not (found := [step for step in steps if isinstance(step, kind)]):
        return found
    ids = undone(steps)
    return in_order(step for step in found if step.id not in ids)


def last_words(steps: Sequence[S]) -> list[S]:
    """Those that no other of them came after.

    If Ana gives 1 and then 2, it is the 2. If Ben gives 3 in another share, it is the 2 and the 3.
    """
    return [step for step in steps if not any(step.id in other.after for other in steps)]
