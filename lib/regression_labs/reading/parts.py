"""Whose each cell is: the lab's, the lab's but edited, or the student's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..lab import Lab, answer_id
from ..records import Cell
from .code import Code, read_code, read_each
from .given import givens, lines_of, plain_line

_TELLING_LINE = 15
_WORD = re.compile(r"\w+")
_FENCE = re.compile(r"^[ \t]*+```\w*+|`", re.MULTILINE)


@dataclass(eq=False)
class Part:
    """A cell of a hand-in or, where several questions were merged into one cell, a piece of it.

    - `position` is the cell's, from 0, and `origin` where it stands in the lab if it is the lab's.
    - `added` is its text that the lab did not give.
    - `code` is its code or, for a text cell, whatever of the added text reads as code.
    - `question` is the one whose prompt came last before it, and `below` the lab's last cell.
    - `scratch` says that it is among the lab's ungraded cells.
    """

    cell: Cell
    position: int
    origin: int | None
    added: str
    code: Code
    question: str = ""
    below: int = -1
    scratch: bool = False

    @property
    def is_code(self) -> bool:
        return self.cell.kind == "code"

    @property
    def is_own_work(self) -> bool:
        return bool(self.added) or self.origin is None


def parts_of(lab: Lab, cells: Sequence[Cell]) -> Iterator[Part]:
    given = givens(lab)
    origins = [given.by_id.get(c.id, given.by_text.get(c.source.strip())) for c in cells]
    taken, whole, sources = set(origins), [], []
    for position, (cell, origin) in enumerate(zip(cells, origins, strict=True)):
        if origin is None and (edited := _edited_from(lab, cell)) not in taken:
            taken.add(origin := edited)
        added = _added(lab, cell, origin)
        was_code = added and origin is not None and lab.cells[origin].kind == "code"
        source = cell.source
        if cell.kind != "code":
            source = as_code(source if was_code else added)
        sources.append(source)
        whole.append(Part(cell, position, origin, added, Code()))
    for part, code in zip(whole, read_each(sources), strict=True):
        part.code = code
    setters = Counter(n for part in whole if part.added and part.is_code for n in part.code.sets)
    set_once = {question.name for question in lab.questions if setters[question.name] == 1}
    for part in whole:
        yield from _divided(lab, part, set_once) if part.added and part.is_code else [part]


def as_code(text: str) -> str:
    """Markdown without the marks that set code apart in it."""
    return _FENCE.sub("", text)


def _edited_from(lab: Lab, cell: Cell) -> int | None:
    """The lab's cell of which a cell with no known id still holds at least half."""
    by_line = givens(lab).by_line
    held: Counter[int] = Counter()
    for line in lines_of(cell.source):
        if len(line) >= _TELLING_LINE and line in by_line:
            held[by_line[line]] += len(line)
    for place, length in held.items():
        if 2 * length >= len(lab.cells[place].source):
            return place
    for text, place in givens(lab).by_text.items():  # Typed straight on at the end of it.
        if len(text) >= 4 * _TELLING_LINE and cell.source.startswith(text):
            return place
    return None


def _added(lab: Lab, cell: Cell, origin: int | None) -> str:
    blank = "" if origin is None else lab.cells[origin].source
    if cell.source.strip() == blank.strip() or cell.source.strip() in givens(lab).needed:
        return ""
    own = lines_of(blank)
    lost = own - lines_of(cell.source)
    is_prose = origin is not None and cell.kind != "code" and not _is_answer(lab.cells[origin])
    kept = []
    for line in cell.source.split("\n"):
        plain = plain_line(line)
        if plain in own or (len(plain) >= 4 * _TELLING_LINE and plain in givens(lab).lines):
            continue
        kept.append(_beyond(line, lost) if is_prose else line)
    return "\n".join(kept).strip("\n").rstrip()


def _is_answer(cell: Cell) -> bool:
    return cell.id.startswith(answer_id(""))


def _beyond(line: str, lost: set[str]) -> str:
    """What a student typed into a line of the lab's prose. The lab's own rewording is nothing."""
    words = _WORD.findall(line)
    for old in lost:
        if old in line:
            return line.replace(old, "").strip()
        is_marked_up = "".join(line.split()) != "".join(old.split())  # As an option is, in bold.
        if is_marked_up and len(old) > 3 and " ".join(_WORD.findall(old)) in " ".join(words):
            return line
    known = {word for old in lost for word in _WORD.findall(old)}
    return "" if len(words) > 4 and sum(w in known for w in words) >= 0.7 * len(words) else line


def _divided(lab: Lab, part: Part, names: set[str]) -> list[Part]:
    """Cut a cell that answers several of `names` after each, so that an error costs only one."""
    if len(part.code.sets & names) < 2:
        return [part]
    given, statements = givens(lab), part.code.statements
    last = {name: n for n, each in enumerate(statements) for name in each.sets & names}
    ends = {n + 1 for n in last.values()}
    for n, each in enumerate(statements):
        if each.checks or (each.text in given.statements and not each.is_blank):
            ends |= {n, n + 1} if each.checks or n in ends else set()
    bounds = sorted({0, *ends, len(statements)})
    if len(bounds) > len(lab.cells):
        return [part]
    pieces = []
    for start, end in pairwise(bounds):
        source = "\n".join(each.text for each in statements[start:end])
        cell = replace(part.cell, source=source)
        origin = given.by_text.get(source) if start else part.origin
        added = _added(lab, cell, origin)
        pieces.append(Part(cell, part.position, origin, added, read_code(source)))
    return pieces
