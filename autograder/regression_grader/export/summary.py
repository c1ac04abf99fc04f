"""What the TA is told about an export."""

from collections import defaultdict
from enum import StrEnum

from ..text import one_line
from .roster import Roster


class Topic(StrEnum):
    """The lists of the summary, those that need a person first."""

    UNSEATED = "Hand-ins with no student in the file"
    SEVERAL = "Not filled: more than one hand-in (keep one, and grade again)"
    NOT_GRADED = "Not filled: the hand-in could not be graded"
    UNMARKED = "Not filled: answers to mark (run `regression-labs mark`, or give --allow-unmarked)"
    COUNTED_AS_ZERO = "Filled with unmarked answers counted as 0"
    ATTENTION = "Filled, but read the notes in grades.csv first"
    REPLACED = "Grades replaced"
    NO_HAND_IN = "Students with no hand-in, left as they were"
    CLOSED = "Left alone"
    LATE = "Late, with nothing taken off"


class Summary:
    def __init__(self) -> None:
        self.filled = 0
        self._lists: dict[Topic, list[str]] = defaultdict(list)

    def add(self, topic: Topic, entry: object) -> None:
        self._lists[topic].append(" ".join(str(entry).split()))

    def after(self, *opening: str) -> str:
        """The opening lines, then every list in full: nothing else records them."""
        lines = list(opening)
        for topic in Topic:
            if entries := self._lists[topic]:
                lines += ["", f"{topic} ({len(entries)}):", *(f"  {each}" for each in entries)]
        return "\n".join(map(one_line, lines))


def remarks(roster: Roster, lab_possible: float) -> list[str]:
    """How the totals were scaled, and what may stop the upload."""
    maxima = {seat.possible for seat in roster.seats}
    stated = " or ".join(f"{float(points):g}" for points in sorted(filter(None, maxima)))
    lines = []
    if not stated:
        lines.append(f"The file gives no points possible, so totals are out of {lab_possible:g}.")
    elif stated != f"{lab_possible:g}":
        lines.append(f"Totals out of {lab_possible:g} are scaled to the file's {stated} points.")
    if any(row.filled and row.line < roster.header.line for row in roster.sheet.rows):
        lines.append(f"Delete what stands above line {roster.header.line} before you upload it.")
    if roster.platform == "moodle" and roster.sheet.delimiter != ",":
        lines.append(
            "The file is not comma-separated: choose its separator in Moodle's upload form."
        )
    return lines
