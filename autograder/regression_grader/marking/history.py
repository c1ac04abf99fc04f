"""Steps in words, for the page."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..gradebook import steps as kinds
from ..gradebook.steps import Step, in_order, undone

Json = dict[str, Any]


def history(steps: Sequence[Step], reach: Mapping[str, int] | None = None) -> list[Json]:
    """Newest first. `reach` is how many students a step was taken on, if not one."""
    gone, by_id = undone(steps), {step.id: step for step in steps}
    return [
        {
            "id": step.id,
            "who": step.who,
            "when": step.when,
            "what": _what(step, by_id),
            "undone": step.id in gone,
            "students": (reach or {}).get(step.id, 1),
        }
        for step in reversed(in_order(steps))
    ]


def _what(step: Step, by_id: Mapping[str, Step]) -> str:
    undos = 0
    while isinstance(step, kinds.Undo) and step.step in by_id:
        step, undos = by_id[step.step], undos + 1
    prefix = "" if not undos else "Undid: " if undos % 2 else "Brought back: "
    return prefix + _deed(step)


def _deed(step: Step) -> str:
    match step:
        case kinds.Mark(points=points, possible=possible, comment=comment):
            return f"Gave {points:g} / {possible:g}. {comment}".strip()
        case kinds.TakenBack():
            return "Took the mark back."
        case kinds.ItemChange(item=item, removed=True):
            return f"Removed the item: {item.text}"
        case kinds.ItemChange(item=item):
            return f"Set an item to {item.points:g}: {item.text}"
        case kinds.Excuse(reason=reason):
            return f"Excused: {reason}" if reason else "No longer excused."
        case kinds.Adjustment(points=points, reason=reason):
            return f"{'Bonus' if points > 0 else 'Penalty'} of {abs(points):g}: {reason}"
        case kinds.TotalByHand(points=points, possible=possible, reason=reason):
            return f"Gave a total of {points:g} / {possible:g}: {reason}"
        case kinds.Choice(digest=digest, among=among):
            return (
                f"Chose attempt {among.index(digest) + 1}." if digest in among else "Newest counts."
            )
        case kinds.Clearance(reason=reason):
            return f"Let the hand-in stand. {reason}".strip()
    return "Undid a step."
