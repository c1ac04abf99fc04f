"""What the TA is told about a file to upload."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum

from ..text import one_line


class Topic(StrEnum):
    """The lists of an export's summary, those that need a person first."""

    STRAY = "Hand-ins with no student in the file"
    SEVERAL = "Not filled: more than one hand-in (keep one, and grade again)"
    NOT_GRADED = "Not filled: the hand-in could not be graded"
    UNMARKED = "Not filled: answers to mark (run `regression-labs mark`, or give --allow-unmarked)"
    DRAFT = "Not filled: a draft that was never submitted (give --allow-drafts to count it)"
    NOT_OURS = "Left as it is: a grade that `export` did not put there (--replace overwrites it)"
    NOW_UNGRADED = "Still in the platform: a grade from an earlier export that no longer holds"
    EXCUSE_BY_HAND = "Excused, which a worksheet cannot say: exclude the grade in the gradebook"
    GROUP = "Filled for one member of a group (give --groups to fill every member's row)"
    COUNTED_AS_ZERO = "Filled with unmarked answers counted as 0"
    DRAFT_COUNTED = "Filled from a draft"
    ATTENTION = "Filled, but read the look_at column of grades.csv first"
    CAPPED = "Cut to the maximum, above which Moodle takes no grade"
    REPLACED = "Grades replaced"
    ADJUSTED = "Excused, or with a penalty or bonus (a platform's own late policy comes on top)"
    NO_HAND_IN = "Students with no hand-in, left as they were"
    CLOSED = "Left alone"
    LATE = "Late or reopened, with nothing taken off for that"


class Summary:
    """Lists under headings. They are printed in full, as nothing else records them."""

    def __init__(self, topics: type[StrEnum]) -> None:
        self._topics = topics
        self._lists: dict[StrEnum, list[str]] = defaultdict(list)

    def add(self, topic: StrEnum, entry: object) -> None:
        self._lists[topic].append(" ".join(str(entry).split()))

    def after(self, *opening: str) -> str:
        lines = list(opening)
        for topic in self._topics:
            if entries := self._lists[topic]:
                lines += ["", f"{topic} ({len(entries)}):", *(f"  {each}" for each in entries)]
        return "\n".join(map(one_line, lines))


def numbered(steps: Sequence[str]) -> str:
    return "\n".join(["Next:", *(f"  {n}. {one_line(step)}" for n, step in enumerate(steps, 1))])
