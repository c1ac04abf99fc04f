"""A question's rubric as it now stands: the master's items, with the markers' changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from regression_labs.records import Question

from .packing import digest
from .steps import Item, ItemChange, Step, last_words, live

# Enough for any mark, and few enough that 0.1 + 0.2 is 0.3.
DECIMALS = 6


@dataclass(frozen=True)
class Rubric:
    """`disputes` holds, by item id, the changes of markers who did not know of each other's."""

    items: dict[str, Item] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)
    disputes: dict[str, list[ItemChange]] = field(default_factory=dict)


def item_id(text: str) -> str:
    """Two markers who add the same words have added the same item."""
    return digest(text.casefold().split())


def scaled(points: float, possible: float, question: Question) -> float:
    """Points that were given out of `possible`, as a part of what the question is now worth."""
    return round(points / possible * question.points, DECIMALS) if possible else 0


def rubric_of(question: Question, steps: Sequence[Step]) -> Rubric:
    rubric = Rubric()
    for given in question.items:
        id_ = item_id(given.text)
        while id_ in rubric.items:
            id_ = item_id(id_)
        rubric.items[id_] = Item(id_, given.text, given.points)
    changes = live(steps, ItemChange)
    for id_ in dict.fromkeys(change.item.id for change in changes):
        words = last_words([change for change in changes if change.item.id == id_])
        last = words[-1]
        points = scaled(last.item.points, last.possible, question)
        rubric.items[id_] = Item(id_, last.item.text, points)
        if len({(w.item.points, item_id(w.item.text), w.removed) for w in words}) > 1:
            rubric.disputes[id_] = words
        elif last.removed:
            rubric.removed.add(rubric.items.pop(id_).id)
    return rubric
