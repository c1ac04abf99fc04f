"""Decides which earlier editions of each question take today's test, and which keep their own."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from regression_labs.checks.other_variants import passes
from regression_labs.lab import answer_id, check_id
from regression_labs.reading import read_code

from ..errors import UserError
from .expansion import Worked
from .history import History, RecordedEdition, RecordedQuestion
from .renaming import Names, cases_with, code_with
from .running import run


@dataclass(eq=False)
class Earlier:
    """One edition's entry for a question, and today's in that edition's names."""

    edition: RecordedEdition
    old: RecordedQuestion
    new: RecordedQuestion
    names: Names


@dataclass
class Mending:
    history: History
    today: RecordedEdition
    worked: dict[str, Worked]
    say: Callable[[str], None]
    kept: list[Earlier] = field(default_factory=list)
    """The entries that ask something else than today's."""

    def carry_back(self) -> None:
        self.history.follow_renames(self.today)
        for new in self.today.questions:
            self._tell_of_name(new)
            if not new.written:
                self._settle(self._earlier(new))

    def _earlier(self, new: RecordedQuestion) -> list[Earlier]:
        found = []
        for edition in self.history.editions:
            names = {e.now: e.name for e in edition.questions if e.now != e.name}
            for old in edition.questions:
                if old.now == new.name and not old.written:
                    found.append(Earlier(edition, old, self._with(names, new), names))
        return [each for each in found if each.old.test != each.new.test]

    def _with(self, names: Names, new: RecordedQuestion) -> RecordedQuestion:
        if not names:
            return new
        history = self.history

        def cases(key: str) -> str:
            renamed = cases_with(names, history.texts[key])
            untouched = renamed == cases_with({}, history.texts[key])
            return key if untouched else history.keep(history.steady(renamed))

        solution = history.keep(code_with(names, history.texts[new.solution]))
        return replace(new, test=cases(new.test), public=cases(new.public), solution=solution)

    def _settle(self, earlier: list[Earlier]) -> None:
        """A mend passes from the editions with today's words to those that shared their answer."""
        usable = [each for each in earlier if self._can_take(each)]
        mended = {self._answer(each) for each in usable if self._is_mended(each)}
        for each in earlier:
            old, new = each.old, each.new
            agrees = each in usable and self._agrees(each)
            moved = each in usable and self._answer(each) in mended and self._same_inputs(each)
            if not (agrees or moved):
                self.kept.append(each)
            if not agrees and each.edition is self.history.editions[-1]:
                self.say(
                    f"{new.name} has a new answer to the same prompt, which is a mend: earlier "
                    "notebooks are judged by it too."
                    if moved
                    else f"{new.name} is a changed question: earlier notebooks keep their test."
                )
            if moved and not agrees and old.test not in old.was:
                old.was = (*old.was, old.test)
            if agrees or moved:
                old.test, old.public, old.solution = new.test, new.public, new.solution

    def _answer(self, each: Earlier) -> str:
        """The same for editions that had one test, whatever they called the questions."""
        todays = {then: now for now, then in each.names.items()}
        test = cases_with(todays, self.history.texts[each.old.test])
        return re.sub(r"(?m)^def \w+", "def", test)

    def _can_take(self, each: Earlier) -> bool:
        """A question that had no variants is the first variant of one that has."""
        old, new, wording = each.old, each.new, self.history.wording
        if old.stamp and not (
            new.stamp and wording(old.stamp).numbers == wording(new.stamp).numbers
        ):
            return False
        gone = {q.name for q in each.edition.questions if q.now not in self.worked}
        if gone & read_code(self.history.texts[old.solution]).reads:
            return False  # Only the old test follows a slip in those through.
        solved = _also_as(each.names, self.worked[new.name].after)
        return not each.names or passes(self.history.texts[new.test], solved)

    def _same_inputs(self, each: Earlier) -> bool:
        """Whether the prompt has the same figures, and each answer that it uses is the same."""
        old, new = (re.findall(r"\d+", self.history.words(e)) for e in (each.old, each.new))
        changed = {kept.old.now for kept in self.kept if kept.edition is each.edition}
        return old == new and not changed & read_code(self.worked[each.new.name].solution).reads

    def _is_mended(self, each: Earlier) -> bool:
        """Whether the answer to an unchanged prompt moved by the author's own hand.

        If the solution is the same but the code above it is not, the givens may have changed.
        """
        then = self._givens(each.edition, each.old.name)
        now = [code_with(each.names, code) for code in self._givens(self.today, each.new.name)]
        by_hand = each.old.solution != each.new.solution or then == now
        same_words = self.history.words(each.old) == self.history.words(each.new)
        return same_words and then[-1:] == now[-1:] and by_hand

    def _givens(self, edition: RecordedEdition, name: str) -> list[str]:
        """The ready-written code above a question, and then its own blank."""
        questions = edition.questions
        others = {id_of(q.name) for q in questions for id_of in (answer_id, check_id)}
        others |= {cell_id for q in questions if q.stamp for cell_id in q.cells}
        ids = list(edition.cells)
        above = [cell_id for cell_id in ids[: ids.index(answer_id(name))] if cell_id not in others]
        cells = [edition.cells[cell_id].split() for cell_id in (*above, answer_id(name))]
        return [self.history.texts[text] for kind, text in cells if kind == "code"]

    def _agrees(self, each: Earlier) -> bool:
        """Whether today's solution passes the old test, and the old one, if it runs, today's."""
        texts, worked = self.history.texts, self.worked[each.new.name]
        if not passes(texts[each.old.test], _also_as(each.names, worked.after)):
            return False
        scope = _also_as(each.names, worked.before)
        try:
            run(texts[each.old.solution], scope)
        except UserError:
            return True
        return passes(texts[each.new.test], scope)

    def _tell_of_name(self, new: RecordedQuestion) -> None:
        for last in self.history.editions[-1:]:
            then = next((old.name for old in last.questions if old.now == new.name), None)
            if then is None:
                self.say(f"{new.name} is new: earlier notebooks get 0 for it, and are listed.")
            elif then != new.name:
                self.say(f"{new.name} was called {then}, and still is in earlier notebooks.")


def _also_as(names: Names, scope: dict[str, Any]) -> dict[str, Any]:
    return scope | {then: scope[now] for now, then in names.items() if now in scope}
