"""What one student was asked: which edition of each question, with which numbers.

`judge/rules/other_wording.py` says what that means for their marks.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .asking import Shown, Wording, differ, me_in, own_cells, running_lab, shown_in, wording
from .editions import Asked, edition_of, editions, texts
from .lab import Lab
from .reading.numbers import numbers_in
from .records import Cell, Note, Result

OTHER_NUMBERS = "other numbers"
_CHANGED = (
    "`{}` has changed since you first answered it, as it does when `me` is corrected. Run the cell "
    "that shows it, and write your answer again."
)


@dataclass(frozen=True)
class Handed:
    """`lab` is `today` as this notebook got it. `variants` go by the names that it uses."""

    today: Lab
    lab: Lab
    asked: tuple[Asked, ...]
    cells: Sequence[Cell]
    me: str
    variants: dict[str, int]

    @property
    def prompts(self) -> dict[str, str]:
        return {each.name: self.prompt(each, self.variants[each.name]) for each in self.asked}

    def notices(self) -> list[Note]:
        """What a student should know about their `me` before they hand in."""
        own = [asked for asked in self.asked if asked.stamp]
        if own and not self.me:
            text = "`me` is empty. Type your e-mail address or id there to get your own questions."
            return [Note(text, kind="no me", for_student=text)]
        said = {
            asked.now: _CHANGED.format(asked.name) for asked in own if self.shown_besides(asked)
        }
        return [
            Note(text, kind="me changed", question=name, for_student=text)
            for name, text in said.items()
        ]

    def fits(self, asked: Asked, result: Result) -> list[int]:
        """The other variants that a wrong answer is right for, to every digit that it has.

        A known mistake, or work on the student's own numbers, can meet one by chance alone.
        """
        if not asked.stamp or not result.value:
            return []
        own = self.wording(asked).numbers[self.variants[asked.name]]
        drawn = {abs(number) for number in own.values() if isinstance(number, int | float)}
        typed = numbers_in(result.answer)
        if not own or (drawn and drawn <= typed):
            return []
        from .checks.other_variants import variants_giving

        return variants_giving(self.test(asked), json.loads(result.value), result.mistake)

    def shown_besides(self, asked: Asked) -> list[tuple[Asked, int]]:
        """The variants that the notebook's saved output shows, other than the one judged."""
        if not asked.stamp:
            return []
        stamps = {q.stamp: q for edition in editions(self.today) for q in edition.questions}
        own = Shown(asked.stamp, self.variants[asked.name])
        return [
            (stamps[shown.stamp], shown.variant)
            for shown in shown_in(self.cells, asked.name, asked.stamp)
            if differ(self.today, shown, own) and stamps[shown.stamp].now == asked.now
        ]

    def wording(self, asked: Asked) -> Wording:
        return wording(self.today, asked.stamp)

    def prompt(self, asked: Asked, variant: int) -> str:
        if asked.stamp:
            return self.wording(asked).text(variant)
        return texts(self.today)[asked.prompt]

    def test(self, asked: Asked) -> str:
        """The text of the test file for a question as some edition put it."""
        return texts(self.today)[asked.test] if asked.test else self.today.test_source(asked.name)


def as_handed(lab: Lab, cells: Sequence[Cell]) -> Handed:
    handed, asked = edition_of(lab, cells)
    code = [cell for cell in cells if cell.kind == "code"]
    me = me_in(cell.source for cell in code)
    variants = {q.name: wording(lab, q.stamp).variant(me) if q.stamp else 0 for q in asked}
    return Handed(lab, handed, asked, cells, me, variants)


def use_handed_test(test_file: dict[str, Any]) -> None:
    """Ends the test file of a question that has changed, and swaps in the notebook's own test."""

    name = test_file["name"]
    if (cells := own_cells()) is None:
        print(f"`{name}` has been changed, and this check cannot tell which wording you have. It")
        print("goes by the newest. Your notebook is graded on the wording that it holds.")
    elif source := as_handed(running_lab(), cells).lab.earlier_tests.get(name):
        test_file.clear()
        exec(source, test_file)
