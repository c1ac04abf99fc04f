"""Lines a hand-in's cells up with the lab's, whatever was moved, copied, deleted or stripped."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from regression_labs.records import Cell

from ..course import Lab, answer_id, check_id
from . import merged, notes


@cache
def _places(lab: Lab) -> tuple[dict[str, int], dict[str, int]]:
    """Where each of the lab's cells stands, by id and by any text that only it has."""
    copies = Counter(cell.source.strip() for cell in lab.cells)
    by_text = {
        c.source.strip(): i for i, c in enumerate(lab.cells) if copies[c.source.strip()] == 1
    }
    return {cell.id: place for place, cell in enumerate(lab.cells)}, by_text


@cache
def setter(name: str) -> re.Pattern[str]:
    ways = rf"def {name}\b|(\w+ *, *){{0,9}}{name} *(, *\w+ *){{0,9}}(:[^=\n]{{0,80}})?=(?!=)"
    return re.compile(rf"^[ \t]{{0,40}}({ways}|from \S+ import [^\n]{{0,300}}\b{name}\b)", re.M)


def sets(cell: Cell, name: str) -> bool:
    """Whether a cell looks as if it sets `name`. Hand-ins are not parsed outside the sandbox."""
    return name in cell.source and bool(setter(name).search(cell.source))


class Layout:
    """Positions count the hand-in's cells from 0, with a merged cell as its several parts."""

    def __init__(self, lab: Lab, cells: Sequence[Cell]) -> None:
        self.lab = lab
        self._whole = [
            (n, cell, part) for n, cell in enumerate(cells) for part in self._parts(cell)
        ]
        self.cells = cells = [part for _, _, part in self._whole]
        self._by_id, by_text = _places(lab)
        self.origins = [self._by_id.get(c.id, by_text.get(c.source.strip())) for c in cells]
        """Where each cell stands in the lab, unless the student added it."""
        self.answers = {q.name: self._answer_cell(q.name) for q in lab.questions if not q.written}
        """The position of each autograded question's answer, if it has one."""

    def _parts(self, cell: Cell) -> list[Cell]:
        if cell.kind == "code" and sum(sets(cell, q.name) for q in self.lab.questions) > 1:
            parts = list(merged.parts(cell))
            if len(parts) <= len(self.lab.cells):
                return parts
        return [cell]

    def name_of(self, position: int) -> str:
        number, cell, _ = self._whole[position]
        return notes.cell_name(number, cell)

    def place_of(self, cell_id: str) -> int:
        return self._by_id[cell_id]

    def _answer_cell(self, name: str) -> int | None:
        """The lab's own answer cell if it holds an answer, or else the first cell that does."""
        own = [i for i, cell in enumerate(self.cells) if cell.id == answer_id(name)]
        code = [i for i, cell in enumerate(self.cells) if cell.kind == "code"]
        ranked = chain((i for i in own if i in code), code, own, self._text_beside(name))
        blank = self.blank(name)
        written = (i for i in ranked if sets(self.cells[i], name) and not self._is(i, blank))
        return next(written, own[0] if own else None)

    def _text_beside(self, name: str) -> Iterator[int]:
        near = self.near(self._by_id[answer_id(name)])
        yield from (i for i in near if self.origins[i] is None)

    def _is(self, position: int, source: str) -> bool:
        return self.cells[position].source.strip() == source

    def blank(self, name: str) -> str:
        return self.lab.cells[self._by_id[answer_id(name)]].source.strip()

    def judging_point(self, name: str) -> int:
        """The position before which a question is judged: where its check stands in the lab.

        That is the lab's own check cell, or else the first call of the check, after the answer. If
        the lab has gone on without one, it is the first of the lab's later cells.
        """
        if (answer := self.answers[name]) is None:
            return len(self.cells)
        place = self._by_id[check_id(name)]
        after = range(answer + 1, len(self.cells))
        end = next((i for i in after if (self.origins[i] or 0) > place), len(self.cells))
        call = re.compile(rf"grader\.check\( *[\"']{name}[\"']")
        checks = [i for i in range(answer + 1, end) if call.search(self.cells[i].source)]
        own = [i for i in checks if self.cells[i].id == check_id(name)]
        if not checks:
            return end
        check = (own or checks)[0]
        return check if call.match(self.cells[check].source.lstrip()) else check + 1

    def code_of(self, name: str) -> str:
        """What the student wrote for a question, as far as it is judged."""
        if (answer := self.answers[name]) is None:
            return ""
        later = self.cells[answer + 1 : self.judging_point(name)]
        cells = [self.cells[answer], *(c for c in later if c.kind == "code" and sets(c, name))]
        return "\n\n".join(cell.source.strip() for cell in cells)

    def is_blank(self, name: str) -> bool:
        """Whether a question's code has nothing that the lab did not give, comments aside."""
        given = {"".join(line.split()) for line in self.blank(name).splitlines()}
        lines = ("".join(line.split()) for line in self.code_of(name).splitlines())
        return all(not x or x in given or x.partition("#")[0] in {"", *given} for x in lines)

    def near(self, place: int) -> list[int]:
        """The positions from a question's prompt to the next of the lab's cells."""
        known = [(origin, i) for i, origin in enumerate(self.origins) if origin is not None]
        own = [i for origin, i in known if origin == place]
        before = max(((origin, -i) for origin, i in known if origin < place), default=None)
        if before is None and not own:
            return [i for i, cell in enumerate(self.cells) if cell.kind != "code"]
        start = -before[1] if before else own[0]
        end = next((i for origin, i in known if i > start and origin > place), len(self.cells))
        return sorted({*range(start, end), *own})
