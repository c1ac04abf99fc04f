"""A question that lost its marks, and the student's work round it."""

import ast
from functools import cached_property
from itertools import takewhile

from ...checks.plain_values import as_numbers
from ...reading import Part, Statement, steps_to
from ...reading.mending import mended
from ...records import Outcome
from ..sitting import Sitting

Placed = tuple[Part, Statement]


class Loss:
    """- `own` are the cells that were judged as the answer, and `value` is what they gave.
    - `finished` says that it was an answer of the right kind, under the question's name.
    - `notebook` is every statement that could run, and `above` those as far as the answer's last.
    - `used` are the ones that the answer was worked out by, and `reads` the names in them.
    """

    def __init__(self, sitting: Sitting, name: str) -> None:
        self.sitting, self.layout, self.name = sitting, sitting.layout, name
        self.tested = sitting.tested[name]
        self.own = self.layout.parts_of(name)
        self.is_function = name in self.layout.given.functions
        self.value = self.tested.value
        self.finished = self.tested.verdict.outcome == Outcome.WRONG and (
            self.is_function or as_numbers(self.value) is not None
        )
        stopped = {part for part, ran in sitting.cells.ran.items() if ran.stopped}
        self.notebook: list[Placed] = [
            (part, each)
            for part in self.layout.parts
            if (part.is_code or part in self.own) and part not in stopped
            if not sitting.cells.is_only_for_a_marker(part)
            for each in part.code.statements
            if each.node and not each.is_blank
        ]
        ends = [n for n, (p, s) in enumerate(self.notebook, 1) if p in self.own and name in s.sets]
        self.above = self.notebook[: max(ends, default=0)]
        steps = steps_to(name, [[each] for _, each in self.above])
        self.used = [self.above[number] for number, _ in steps]
        self.reads = {read for _, each in self.used for read in each.reads}

    @cached_property
    def as_typed(self) -> str:
        """Its last cell, and those just below that do not parse, as when a cell was split."""
        parts = self.layout.parts
        below = parts[parts.index(self.own[-1]) + 1 :] if self.own else []
        rest = takewhile(lambda p: p.is_code and p.origin is None and not p.code.parses, below)
        return "\n".join(part.cell.source for part in (*self.own[-1:], *rest) if part.is_code)

    @cached_property
    def as_meant(self) -> str | None:
        return mended(self.as_typed)

    @property
    def is_in_words(self) -> bool:
        """Whether it is text, or one word that nothing sets, such as `b` or `option_2`."""
        known = {*self.layout.given.setters, *(n for p in self.layout.parts for n in p.code.sets)}
        for part, each in self.above[-1:]:
            match each.node, self.sitting.cells.ran.get(part):
                case ast.Assign(value=ast.Name(word)), ran if ran and ran.lacks == word:
                    return word not in known
        return isinstance(self.value, str) and bool(self.value.strip())

    def before(self, part: Part) -> list[Placed]:
        above = set(self.layout.parts[: self.layout.parts.index(part)])
        return [placed for placed in self.notebook if placed[0] in above]

    def is_beside(self, part: Part) -> bool:
        """Whether a cell is between the question's prompt and the lab's next text, or names it."""
        if part in self.own or self.name in part.code.sets:
            return True
        return self.layout.is_at(part, self.name) or self.layout.mentions(part, self.name)

    def is_near(self, part: Part) -> bool:
        """Whether it is beside the question, or anywhere before the next."""
        return (part.question == self.name and not part.scratch) or self.is_beside(part)
