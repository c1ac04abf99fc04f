"""What one student was asked, and how their results carry over to today's lab.

handed = as_handed(lab, cells)
results, notes = handed.settle(*judged against handed.lab*)
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .asking import Shown, Wording, differ, me_in, own_cells, running_lab, shown_in, wording
from .editions import Asked, edition_of, editions, texts
from .lab import Lab, answer_id
from .records import Cell, Note, Outcome, Question, Result

OTHER_NUMBERS = "other numbers"
_CHANGED = (
    "`{}` has changed since you first answered it, as it does when `me` is corrected. Run the cell "
    "that shows it, and write your answer again."
)
_NUMBER = re.compile(r"\d*\.?\d+")
_SOLVED = re.compile(r"\bmy_(numbers|option)\(")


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
        return {each.name: self._prompt(each, self.variants[each.name]) for each in self.asked}

    def notices(self) -> list[Note]:
        """What a student should know about their `me` before they hand in."""
        own = [asked for asked in self.asked if asked.stamp]
        if own and not self.me:
            text = "`me` is empty. Type your e-mail address or id there to get your own questions."
            return [Note(text, kind="no me", for_student=text)]
        said = {
            asked.now: _CHANGED.format(asked.name) for asked in own if self._shown_besides(asked)
        }
        return [
            Note(text, kind="me changed", question=name, for_student=text)
            for name, text in said.items()
        ]

    def settle(
        self, results: Sequence[Result], notes: Sequence[Note], hidden: bool = True
    ) -> tuple[tuple[Result, ...], tuple[Note, ...]]:
        """One result for each of today's questions, with a note wherever a person must decide.

        Without `hidden`, nothing in them depends on a hidden test.
        """
        by_name = {result.question: result for result in results}
        now = {asked.name: asked.now for asked in self.asked}
        kept = [replace(note, question=now.get(note.question, note.question)) for note in notes]
        kept = [n for n in kept if n.question in ("", *(q.name for q in self.today.questions))]
        asked_as = {(asked.now, asked.written): asked for asked in self.asked}
        settled = []
        for question in self.today.questions:
            if asked := asked_as.get((question.name, question.written)):
                result, note = self._carried_over(question, asked, by_name[asked.name], hidden)
            else:
                result, note = _not_handed(question)
            settled.append(result)
            kept += [note] if note else []
        return tuple(settled), tuple(kept)

    def _carried_over(
        self, question: Question, asked: Asked, result: Result, hidden: bool
    ) -> tuple[Result, Note | None]:
        prompt = self._prompt(asked, self.variants.get(asked.name, 0))
        own = prompt if asked.stamp or prompt != question.prompt else ""
        result = replace(result, question=question.name, prompt=own)
        if not hidden or question.written or result.outcome is Outcome.NOT_ATTEMPTED:
            return result, None
        if result.outcome not in (Outcome.RIGHT, Outcome.FOLLOW_THROUGH):
            for other, variant in self._shown_besides(asked):
                if _passes(self.today, other, variant, result.value):
                    prompt = self._prompt(other, variant)
                    right = Result(question.name, Outcome.RIGHT, question.points, result.answer)
                    text = "was paid: it is right for what an earlier `me` or edition showed."
                    paid = replace(right, prompt=prompt, value=result.value)
                    return paid, self._note(asked, "me changed", text)
            if doubt := next(self._doubts(asked, result), None):
                return result, doubt
        if asked.stamp and not self.me and not _SOLVED.search(result.answer):
            text = "is answered, but `me` is empty, so the question was not shown as it is judged."
            return result, self._note(asked, "no me", text)
        return result, None

    def _doubts(self, asked: Asked, result: Result) -> Iterator[Note]:
        """Reasons to think that a wrong answer answers another question than it was judged on."""
        if self._shown_besides(asked):
            yield self._note(asked, "me changed", "is wrong, and it changed after it was answered.")
        tried = {asked.test}
        for edition in reversed(editions(self.today)):
            for other in edition.questions:
                if other.now == asked.now and other.test not in tried:
                    tried.add(other.test)
                    variant = self._wording(other).variant(self.me) if other.stamp else 0
                    if _passes(self.today, other, variant, result.value):
                        text = f"is right for another edition: {self._prompt(other, variant)}"
                        yield self._note(asked, "other edition", text)
        for variant in self.fits(asked, result):
            text = f"is right for other numbers than this `me` gets: {self._prompt(asked, variant)}"
            yield self._note(asked, OTHER_NUMBERS, text)

    def fits(self, asked: Asked, result: Result) -> list[int]:
        """The other variants that a wrong answer is right for, to every digit that it has.

        A known mistake, or work on the student's own numbers, can meet one by chance alone.
        """
        if not asked.stamp or not result.value:
            return []
        own = self._wording(asked).numbers[self.variants[asked.name]]
        drawn = {abs(number) for number in own.values() if isinstance(number, int | float)}
        typed = set(map(float, _NUMBER.findall(result.answer)))
        if not own or (drawn and drawn <= typed):
            return []
        from .checks.other_variants import variants_giving

        return variants_giving(_test(self.today, asked), json.loads(result.value), result.mistake)

    def _shown_besides(self, asked: Asked) -> list[tuple[Asked, int]]:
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

    def _wording(self, asked: Asked) -> Wording:
        return wording(self.today, asked.stamp)

    def _prompt(self, asked: Asked, variant: int) -> str:
        if asked.stamp:
            return self._wording(asked).text(variant)
        return texts(self.today)[asked.prompt]

    def _note(self, asked: Asked, kind: str, text: str) -> Note:
        ids = *asked.cells, answer_id(asked.name)
        cells = tuple(position for position, cell in enumerate(self.cells) if cell.id in ids)
        said = f"`{asked.now}` {text}"
        return Note(said, attention=True, kind=kind, question=asked.now, cells=cells, hidden=True)


def as_handed(lab: Lab, cells: Sequence[Cell]) -> Handed:
    handed, asked = edition_of(lab, cells)
    code = [cell for cell in cells if cell.kind == "code"]
    me = me_in(cell.source for cell in code)
    variants = {q.name: wording(lab, q.stamp).variant(me) if q.stamp else 0 for q in asked}
    return Handed(lab, handed, asked, cells, me, variants)


def _not_handed(question: Question) -> tuple[Result, Note]:
    said = f"`{question.name}` is not in this notebook, which may be older than the question."
    result = Result(question.name, Outcome.NOT_ATTEMPTED, 0, problem=said)
    text = f"{said} Decide what it earns."
    return result, Note(text, True, kind="not handed", question=question.name, for_student=said)


def _test(lab: Lab, asked: Asked) -> str:
    return texts(lab)[asked.test] if asked.test else lab.test_source(asked.name)


def _passes(lab: Lab, asked: Asked, variant: int, value: str) -> bool:
    from .checks.other_variants import passes

    if asked.written or not value:
        return False
    return passes(_test(lab, asked), {asked.name: json.loads(value)}, variant)


def use_handed_test(test_file: dict[str, Any]) -> None:
    """Ends the test file of a question that has changed, and swaps in the notebook's own test."""

    name = test_file["name"]
    if (cells := own_cells()) is None:
        print(f"`{name}` has been changed, and this check cannot tell which wording you have. It")
        print("goes by the newest. Your notebook is graded on the wording that it holds.")
    elif source := as_handed(running_lab(), cells).lab.earlier_tests.get(name):
        test_file.clear()
        exec(source, test_file)
