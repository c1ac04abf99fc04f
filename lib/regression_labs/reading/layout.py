"""Lines a hand-in's cells up with the lab's, whatever was moved, copied, deleted or stripped."""

import re
from collections.abc import Sequence

from .. import about
from ..lab import Lab, answer_id, check_id
from ..records import Cell
from .code import Statement
from .given import givens
from .parts import Part, parts_of


class Layout:
    """A notebook read against its lab. Indices count its `parts` from 0."""

    def __init__(self, lab: Lab, cells: Sequence[Cell]) -> None:
        self.lab, self.cells, self.given = lab, tuple(cells), givens(lab)
        self.autograded = [question.name for question in lab.questions if not question.written]
        self._places = {q.name: self.given.by_id[answer_id(q.name)] for q in lab.questions}
        self._called = {name: self._words_for(name, n) for n, name in enumerate(self._places, 1)}
        self.parts = list(parts_of(lab, cells))
        self._place_parts()
        self.answers = {name: self._answer_part(name) for name in self.autograded}
        """The index of each autograded question's answer, if it has one."""
        self.due = {name: self._judging_point(name) for name in self.autograded}
        """The index before which each is judged: where its check stands in the lab."""

    def _place_parts(self) -> None:
        """Where the lab's own cells are gone, an answer shows how far the notebook has come."""
        below, present = -1, {part.origin for part in self.parts}
        for part in self.parts:
            answered = [n for n in self.autograded if n in part.code.sets] if part.added else []
            ahead = [self._places[name] for name in answered if self._places[name] > below + 1]
            if part.origin is not None:
                below = part.origin
            elif ahead and ahead[0] - 1 not in present:
                below = ahead[0]
            elif not (part.is_code or answered):
                below = self._written_answer_after(below, present)
            part.below = ahead[0] if ahead and part.origin is None else below
            if part.below >= 0:
                part.question = self.given.question_at[part.below]
                is_ungraded = self.lab.cells[below].id.startswith(about.UNGRADED_CELLS)
                part.scratch = is_ungraded and not answered

    def _written_answer_after(self, below: int, present: set[int | None]) -> int:
        """The place of the next question, if it is a written one that has lost its prompt."""
        for question in self.lab.questions:
            if (place := self._places[question.name]) > below + 1:
                is_lost = question.written and present.isdisjoint(range(below + 1, place + 1))
                return place if is_lost else below
        return below

    def is_at(self, part: Part, name: str) -> bool:
        """Whether a cell is between a question's prompt and the lab's text that follows it."""
        return abs(part.below - self._places[name]) <= 1

    def is_own_cell(self, part: Part, name: str) -> bool:
        """Whether it is the cell that the lab has for a question's answer."""
        return part.origin == self._places[name]

    def _answer_part(self, name: str) -> int | None:
        """The lab's own cell if it holds an answer, or else the first that does: code, then text.

        Of the student's other cells, those beside the question come first.
        """
        ranked = sorted(
            (not part.is_code, not self.is_own_cell(part, name), part.question != name, index)
            for index, part in enumerate(self.parts)
            if name in part.code.sets and part.added
            if any(self._answers(part, each, name) for each in part.code.statements)
        )
        own = (i for i, part in enumerate(self.parts) if self.is_own_cell(part, name))
        return ranked[0][-1] if ranked else next(own, None)

    def _answers(self, part: Part, statement: Statement, name: str) -> bool:
        if name not in statement.sets or statement.is_blank:
            return False
        return part.is_code or (part.question == name and statement.node is not None)

    def _judging_point(self, name: str) -> int:
        """The lab's own check cell, or else the first call of the check, after the answer.

        If the lab has gone on without one, it is the first of the lab's later cells.
        """
        if (answer := self.answers[name]) is None:
            return len(self.parts)
        place = self.given.by_id.get(check_id(name), self._places[name])
        after = range(answer + 1, len(self.parts))
        end = next((i for i in after if (self.parts[i].origin or 0) > place), len(self.parts))
        checks = [i for i in range(answer + 1, end) if name in self.parts[i].code.checks]
        if not checks:
            return end
        check = next((i for i in checks if self.parts[i].origin == place), checks[0])
        return check if name in self.parts[check].code.statements[0].checks else check + 1

    def parts_of(self, name: str) -> list[Part]:
        """A question's answer, and the cells that set it again before it is judged."""
        if (answer := self.answers[name]) is None:
            return []
        later = self.parts[answer + 1 : self.due[name]]
        return [self.parts[answer], *(p for p in later if p.is_code and name in p.code.sets)]

    def code_of(self, name: str) -> str:
        """What the student wrote for a question, as far as it is judged."""
        sources = (p.cell.source if p.is_code else p.added for p in self.parts_of(name))
        return "\n\n".join(source.strip() for source in sources)

    def own_statements(self, part: Part) -> list[Statement]:
        """The statements of a cell that the lab did not give."""
        return [
            each
            for each in (part.code.statements if part.added else ())
            if not (each.text in self.given.statements or each.is_blank or each.checks)
        ]

    def is_blank(self, name: str) -> bool:
        """Whether a question's code has nothing that the lab did not give, comments aside."""
        return not any(map(self.own_statements, self.parts_of(name)))

    def left_blank(self, name: str) -> set[str]:
        """The functions that are still `...` in a question's cell, and are written nowhere else."""
        statements = [each for part in self.parts_of(name) for each in part.code.statements]
        blank = {n for each in statements if each.is_blank and each.defines for n in each.sets}
        for part in self.parts if blank else ():
            blank -= {n for each in self.own_statements(part) for n in each.sets}
        return blank

    def mentions(self, part: Part, name: str) -> bool:
        """Whether what the student added calls a question by its number, or by its name."""
        return bool(part.added) and bool(self._called[name].search(part.added))

    def _words_for(self, name: str, number: int) -> re.Pattern[str]:
        by_name = rf"|{re.escape(name)}" if name not in self.given.functions else ""
        by_number = rf"(?:q|qn|question|answer to|problem)[ .#]{{0,2}}{number}"
        return re.compile(rf"\b(?:{by_number}{by_name})\b", re.IGNORECASE)
