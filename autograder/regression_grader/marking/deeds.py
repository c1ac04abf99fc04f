"""The requests that change the gradebook. Points come as they were typed."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ..errors import UserError
from ..gradebook import Marker
from .desk import Desk

# A decimal comma is welcome. Three decimals are not: 1,000 could mean two things.
POINTS = re.compile(r"-?([0-9]+[.,]?|[0-9]*[.,][0-9]{1,2})")
LONGEST_TEXT = 5000
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class Deed(Struct, kw_only=True):
    who: Text = ""

    def do(self, marker: Marker, desk: Desk) -> None:
        raise NotImplementedError


class OnAnswers(Deed, kw_only=True):
    """`seen` maps each answer's id to the version of it that the page showed."""

    question: str
    seen: Annotated[dict[str, str], Meta(min_length=1)]

    def versions(self, desk: Desk) -> dict[str, str]:
        return {desk.student(alias): version for alias, version in self.seen.items()}


class Marks(OnAnswers, kw_only=True):
    """With ticked `items` and no `points`, the total follows the items."""

    points: str | float = ""
    comment: Text = ""
    items: tuple[str, ...] = ()

    def do(self, marker: Marker, desk: Desk) -> None:
        points = None if self.items and self.points == "" else _number(self.points)
        marker.mark(self.question, self.versions(desk), points, self.comment, self.items)


class Unmark(OnAnswers, kw_only=True):
    def do(self, marker: Marker, desk: Desk) -> None:
        marker.unmark(self.question, self.versions(desk))


class SetItem(Deed, kw_only=True):
    """`seen` is how many steps the rubric's history had on the page."""

    question: str
    text: Text
    points: str | float
    id: str = ""
    removed: bool = False
    seen: int | None = None

    def do(self, marker: Marker, desk: Desk) -> None:
        points = _number(self.points)
        marker.set_item(self.question, self.text, points, self.id, self.removed, self.seen)


class Decision(Deed, kw_only=True):
    id: str
    version: str
    kind: Literal["clear", "excuse", "include", "penalty", "bonus", "total", "choose"]
    reason: Text = ""
    points: str | float = ""
    attempt: str | None = None

    def do(self, marker: Marker, desk: Desk) -> None:
        student = desk.student(self.id)
        match self.kind:
            case "clear":
                marker.clear(student, self.reason, self.version)
            case "excuse" if not self.reason.strip():
                raise UserError("Excusing a student needs a reason.")
            case "excuse" | "include":
                marker.excuse(student, self.reason if self.kind == "excuse" else "", self.version)
            case "penalty" | "bonus":
                points = abs(_number(self.points)) * (1 if self.kind == "bonus" else -1)
                marker.adjust(student, points, self.reason, self.version)
            case "total":
                marker.give_total(student, _number(self.points), self.reason, self.version)
            case "choose":
                marker.choose(student, self.attempt, self.version)


class UndoStep(Deed, kw_only=True):
    step: str

    def do(self, marker: Marker, desk: Desk) -> None:
        marker.undo(self.step)


DEEDS: dict[str, type[Deed]] = {
    "marks": Marks,
    "unmark": Unmark,
    "item": SetItem,
    "decision": Decision,
    "undo": UndoStep,
}


def read(kind: str, body: bytes) -> Deed:
    try:
        return msgspec.json.decode(body, type=DEEDS[kind])
    except msgspec.DecodeError as error:
        raise UserError(
            f"The request cannot be read ({error}). A text holds at most {LONGEST_TEXT:,} "
            "characters: shorten it, or else reload the page."
        ) from error


def _number(points: str | float) -> float:
    typed = str(points).strip()
    if not POINTS.fullmatch(typed):
        raise UserError("Type the points as a number with at most two decimals, such as 1 or 0.5.")
    return float(typed.replace(",", "."))
