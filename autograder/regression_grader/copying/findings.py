"""What the search found, as the gradebook keeps it."""

from collections.abc import Iterable
from enum import StrEnum

import msgspec
from msgspec import Struct

from ..gradebook import Gradebook

TOPIC = "copying"


class Kind(StrEnum):
    WORDING = "Unusual wording"
    WRONG_ANSWER = "The same rare wrong answer"
    ADDED_CELL = "The same added cell"
    LONG_CODE = "The same long code"
    LIBRARY = "The helper library's own text"


class Evidence(Struct, frozen=True):
    """Two `texts`, from the question at `place` if any. `others` in the class have the same."""

    kind: Kind
    place: str
    texts: tuple[str, str]
    others: int = 0


class Pair(Struct, frozen=True):
    """Two students' keys. With no `second`, the first's text is the helper library's."""

    first: str
    second: str | None
    evidence: list[Evidence]


def pairs_in(book: Gradebook, students: Iterable[str]) -> list[Pair]:
    """The strongest first, among these students. Others may have left since the search."""
    here = {None, *students}
    pairs = msgspec.convert(book.recall(TOPIC).get("pairs", []), list[Pair])
    return [pair for pair in pairs if pair.first in here and pair.second in here]
