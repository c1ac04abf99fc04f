"""The pieces of a hand-in that could show copying: not the lab's text or a short right answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from regression_labs.editions import digest, editions
from regression_labs.records import Cell, Outcome

from ..course import Lab, answer_id
from ..gradebook import Score, StudentGrade
from .findings import Kind
from .library import Library
from .shapes import Shape, remarks, shape

LONGEST = 20_000
"""Characters of an answer or cell, and of all that a student wrote in words, that are compared."""
MOST_CELLS = 200
# In tokens. `choice = 3` has three, and a function that reads like its formula up to sixty.
_FEWEST = {Kind.WRONG_ANSWER: 3, Kind.ADDED_CELL: 8, Kind.LONG_CODE: 60, Kind.LIBRARY: 0}
_FENCED = re.compile(r"^```.*?(?:^```|\Z)", re.MULTILINE | re.DOTALL)
_LOST = (Outcome.WRONG, Outcome.ERROR, Outcome.TIMED_OUT)


@dataclass(frozen=True, slots=True)
class Snippet:
    """Pieces with one `key` are the same but for names, comments and spacing, or have one value.

    One with no `kind` is no evidence, and only tells how common its code is. A wrong answer
    `is_odd` if the checks know no such mistake.
    """

    kind: Kind | None
    place: str
    text: str
    key: tuple[str, Shape]
    is_odd: bool = False


@dataclass(frozen=True, slots=True)
class Work:
    """`words` holds what was written in words, by question. Comments and notes go under ""."""

    student: str
    code: list[Snippet]
    words: dict[str, str]


class Sieve:
    def __init__(self, lab: Lab, library: Library) -> None:
        self._library = library
        self._lines = {line.strip() for cell in lab.cells for line in cell.source.split("\n")}
        self._ids = {cell.id for cell in lab.cells}
        self._ids.update(id_ for edition in editions(lab) for id_ in edition.cells)
        self._digests = {text for edition in editions(lab) for _, text in edition.cells.values()}
        self._by_hand = {answer_id(q.name): q.name for q in lab.questions if q.written}
        self._is_given = lru_cache(maxsize=512)(lambda source: digest(source) in self._digests)

    def work_of(self, grade: StudentGrade, cells: Sequence[Cell]) -> Work:
        code: list[Snippet] = []
        words, notes = {}, []
        for score in grade.scores:
            answer = score.answer[:LONGEST]
            if score.question.written:
                words[score.question.name] = _FENCED.sub("", answer).strip()
            elif score.automatic.outcome is not Outcome.NOT_ATTEMPTED:
                code += self._answer(score)
                notes += remarks(answer)
        answers = "\n".join(score.answer[:LONGEST] for score in grade.scores)
        for cell in self._added(cells):
            if cell.id in self._by_hand and cell.kind == "code":
                code.append(self._code(Kind.LONG_CODE, self._by_hand[cell.id], cell.source))
            elif cell.source.strip() in answers:
                continue
            elif cell.kind == "code":
                code.append(self._code(Kind.ADDED_CELL, "", self._own(cell.source)))
            notes += remarks(cell.source) if cell.kind == "code" else [cell.source]
        words[""] = self._own("\n".join(dict.fromkeys(notes)))
        room, kept = LONGEST, {}
        for place, text in words.items():
            if text := text[:room]:
                kept[place], room = text, room - len(text)
        return Work(grade.student.key, code, kept)

    def _added(self, cells: Sequence[Cell]) -> list[Cell]:
        """A very long cell is data, or what sets up a one-file lab."""
        return [
            cell
            for cell in cells
            if (cell.kind == "code" and cell.id in self._by_hand) or cell.id not in self._ids
            if len(cell.source) <= LONGEST and not self._is_given(cell.source)
        ][:MOST_CELLS]

    def _own(self, text: str) -> str:
        return "\n".join(line for line in text.split("\n") if line.strip() not in self._lines)

    def _answer(self, score: Score) -> Iterator[Snippet]:
        result, name, text = score.automatic, score.question.name, score.answer[:LONGEST]
        # Where each student has their own order of options, an option's number says nothing.
        is_wrong = result.outcome in _LOST and not (result.prompt and result.value.isdigit())
        code = self._code(Kind.WRONG_ANSWER if is_wrong else Kind.LONG_CODE, name, text)
        is_odd = is_wrong and not result.mistake and not result.value.isdigit()
        yield replace(code, is_odd=True) if is_odd else code
        # Honest students reach a named mistake, or a round number, by themselves.
        if is_odd and len(result.value.strip("-0.")) >= 4:
            yield Snippet(
                Kind.WRONG_ANSWER, name, text, (name, ("value", result.value[:200])), is_odd=True
            )

    def _code(self, kind: Kind, place: str, text: str) -> Snippet:
        if self._library.lines_in(text):
            kind = Kind.LIBRARY
        tokens = shape(text)
        if len(tokens) >= _FEWEST[kind]:
            return Snippet(kind, place, text, (place, tokens))
        return Snippet(None, place, "", (place, tokens))
