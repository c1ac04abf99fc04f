"""Which lab a notebook is, and how much of it is filled in, judged by its cells alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from regression_labs.reading.code import Statement, read_each
from regression_labs.records import Cell

from ..course import Lab, answer_id, check_id

# A shorter line could be in any notebook.
_TELLING_LENGTH = 30
# A smaller share of a lab's own lines and ids could be there by chance, or by quotation.
_TELLING_SHARE = 0.1


@dataclass(frozen=True)
class Likeness:
    """Shares, from 0 to 1, of what a lab holds that a notebook holds too."""

    lab: Lab
    text: float
    question_cells: float
    definitions: float

    @property
    def total(self) -> float:
        return self.text + self.question_cells + self.definitions

    @property
    def telling(self) -> bool:
        """Whether it shows which lab a notebook is. Any course may define the same functions."""
        return bool(self.text or self.question_cells) or self.definitions > 0.5


def likenesses(cells: Sequence[Cell], labs: tuple[Lab, ...]) -> list[Likeness]:
    """The labs that a notebook resembles at all, the likest first. `labs` are in course order."""
    code = _code(cells)
    functions, assigned = _functions(code), _assigned(code)
    checked = {name for statement in code for name in statement.checks}
    ids, marks = {cell.id for cell in cells}, _marks(cells)
    found: list[Likeness] = []
    for lab, own_marks, own_functions in reversed(_traits(labs)):
        defined = assigned - own_functions
        # Students paste the functions that they wrote earlier into later labs.
        if not found:
            defined |= functions
        text = _share(mark in marks for mark in own_marks)
        if _plain(lab.title) == _heading(cells):
            text = max(text, _TELLING_SHARE)
        likeness = Likeness(
            lab,
            text if text >= _TELLING_SHARE else 0,
            _share(
                q.name in checked or answer_id(q.name) in ids or check_id(q.name) in ids
                for q in lab.questions
            ),
            _share(q.name in defined for q in lab.questions if not q.written),
        )
        if likeness.total:
            found.append(likeness)
    return sorted(found, key=lambda likeness: -likeness.total)


def answers_filled_in(cells: Sequence[Cell], lab: Lab) -> int:
    """How many questions have an answer that the blank lab does not have."""
    blank = _blank_texts(lab)
    changed = [c for c in cells if c.source not in blank and _squeezed(c) not in blank]
    code, ids = _code(changed), {cell.id for cell in changed}
    defined = _assigned(code)
    answered = sum(q.name in defined or answer_id(q.name) in ids for q in lab.questions)
    # Where the ids are lost, new prose is all that shows a written answer.
    all_ids = {cell.id for cell in cells}
    lost = sum(q.written and answer_id(q.name) not in all_ids for q in lab.questions)
    return answered + min(lost, sum(cell.kind == "markdown" for cell in changed))


@lru_cache(maxsize=16)
def _blank_texts(lab: Lab) -> set[str]:
    return {"", *(text for cell in lab.cells for text in (cell.source, _squeezed(cell)))}


@lru_cache(maxsize=4)
def _traits(labs: tuple[Lab, ...]) -> list[tuple[Lab, set[str], set[str]]]:
    """Each lab, the lines and ids that no other lab has, and the functions that it defines."""
    marks = [_marks(lab.cells) for lab in labs]
    counts = Counter(mark for own in marks for mark in own)
    return [
        (lab, {mark for mark in own if counts[mark] == 1}, _functions(_code(lab.cells)))
        for lab, own in zip(labs, marks, strict=True)
    ]


def _marks(cells: Sequence[Cell]) -> set[str]:
    prose = (cell.source for cell in cells if cell.kind == "markdown")
    lines = {line.strip() for text in prose for line in text.split("\n", 1000)}
    ids = {cell.id for cell in cells if cell.id}
    return ids | {line for line in lines if len(line) >= _TELLING_LENGTH}


def _heading(cells: Sequence[Cell]) -> str | None:
    first = next((cell.source for cell in cells if cell.kind == "markdown"), None)
    return None if first is None else _plain(first.lstrip().partition("\n")[0])


def _plain(heading: str) -> str:
    return heading.strip("# ").casefold()


def _code(cells: Sequence[Cell]) -> list[Statement]:
    sources = (cell.source for cell in cells if cell.kind == "code")
    return [statement for code in read_each(sources) for statement in code.statements]


def _functions(code: list[Statement]) -> set[str]:
    return _assigned([statement for statement in code if statement.makes_a_function])


def _assigned(code: list[Statement]) -> set[str]:
    return {name for statement in code if not statement.imports for name in statement.sets}


def _squeezed(cell: Cell) -> str:
    return cell.source.translate(dict.fromkeys(b" \t\n"))


def _share(tests: Iterable[bool]) -> float:
    results = list(tests)
    return sum(results) / len(results) if results else 0.0
