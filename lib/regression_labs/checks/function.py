"""Questions whose answer is a function."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from . import ladder
from .mistake import Mistake
from .patterns import Trial, general_mistake
from .probe import Probe, Reading, Swaps
from .question import COURSE_FUNCTIONS, Question
from .values import Routine, agree, as_numbers, kind_of, shown
from .verdict import Verdict

TOLERANCE = 1e-6


@dataclass(frozen=True)
class Case:
    """Arguments to try, and words for them that fit after "On ...", such as "a falling line"."""

    about: str
    arguments: Sequence[Any]


class Function(Question):
    """The student's function must give what `reference` gives, in every case.

    A mistake's formula takes the function's own arguments or, given `view`, one object made from
    them. `hidden` keeps the cases out of every message. Put first a case small enough to work by
    hand: hints quote it.
    """

    def __init__(
        self,
        name: str,
        reference: Callable[..., Any],
        cases: Iterable[Case],
        *,
        mistakes: Iterable[Mistake] = (),
        builds_on: Swaps | None = None,
        hidden: bool = False,
        view: Callable[..., Any] | None = None,
    ) -> None:
        super().__init__(name, mistakes, builds_on)
        self.cases = tuple(cases)
        self.hidden = hidden
        self.view = view
        self.wanted = [reference(*case.arguments) for case in self.cases]
        self.may_use = {right.__name__ for right in self.builds_on.values() if callable(right)}
        if name not in COURSE_FUNCTIONS:
            self.may_use |= COURSE_FUNCTIONS.keys()
        self._predicted: dict[tuple[int, int], Any] = {}

    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        found = probe.read(self.name)
        routine = found.value
        if found.absent:
            return ladder.never_run(self.name)
        if routine is Ellipsis or (isinstance(routine, Routine) and routine.blank):
            return ladder.not_attempted(self.name)
        if not isinstance(routine, Routine):
            problem = f"`{self.name}` is {kind_of(routine)}, not a function."
            advice = "Define it with `def`, run that cell, and give results a different name."
            return Verdict(self.name, "wrong", "not a function", problem, advice)
        readings = probe.call(self.name, [case.arguments for case in self.cases], swaps or {})
        return (
            self._borrowed(routine, readings)
            or self._raised(readings)
            or self._wrong_form(readings)
            or self._changed_input(readings)
            or self._wrong_value(routine, readings)
            or Verdict(self.name, "right")
        )

    def _borrowed(self, routine: Routine, readings: list[Reading]) -> Verdict | None:
        used = {routine.library}.union(*(reading.library_calls for reading in readings)) - {""}
        if not (borrowed := sorted(used - self.may_use)):
            return None
        problem = (
            f"`{self.name}` has the library's own `{borrowed[0]}` do the work, which earns nothing."
        )
        advice = "Write the arithmetic yourself. You may use the functions that came before it."
        return Verdict(self.name, "wrong", "uses the library's answer", problem, advice)

    def _raised(self, readings: list[Reading]) -> Verdict | None:
        failed = [(c, r.error) for c, r in zip(self.cases, readings, strict=True) if r.error]
        if not failed:
            return None
        case, error = failed[0]
        verdict = ladder.raised(self.name, error, self.mistakes, self.hidden)
        if len(failed) == len(readings) or self.hidden:
            return verdict
        return replace(verdict, problem=f"On {case.about}, {verdict.problem}")

    def _wrong_form(self, readings: list[Reading]) -> Verdict | None:
        for reading, wanted in zip(readings, self.wanted, strict=True):
            if verdict := ladder.wrong_form(self.name, reading, wanted, "returns"):
                known = self._known_mistake(readings) if verdict.mistake == "wrong shape" else None
                if self.hidden:
                    problem = f"`{self.name}` does not always return the right kind of result."
                    verdict = replace(verdict, problem=problem)
                return known or verdict
        return None

    def _changed_input(self, readings: list[Reading]) -> Verdict | None:
        if not any(reading.changed_input for reading in readings):
            return None
        problem = f"`{self.name}` changes the data that it is given, which spoils it for later."
        advice = (
            "`-=`, `/=`, `a[i] = ...`, `append_column` and `relabel` all change the original. Make "
            "something new instead (`a = a - b`, `with_column`), then run the lab from the top."
        )
        return Verdict(self.name, "wrong", "changes its input", problem, advice)

    def _wrong_value(self, routine: Routine, readings: list[Reading]) -> Verdict | None:
        right = [agree(r.value, w, TOLERANCE) for r, w in zip(readings, self.wanted, strict=True)]
        if all(right):
            return None
        if known := self._known_mistake(readings):
            return known
        got = [np.asarray(as_numbers(reading.value)) for reading in readings]
        trial = Trial(routine, got, [np.asarray(w, dtype=float) for w in self.wanted], TOLERANCE)
        return self._explain(general_mistake(trial, right), readings)

    def _known_mistake(self, readings: list[Reading]) -> Verdict | None:
        for number, mistake in enumerate(self.mistakes):
            if not mistake.raises and all(
                self._matches(number, case, reading.value) for case, reading in enumerate(readings)
            ):
                return self._explain(mistake, readings)
        return None

    def _matches(self, number: int, case: int, value: Any) -> bool:
        mistake, arguments = self.mistakes[number], self._formula_arguments[case]
        if (got := as_numbers(value)) is None:
            return False
        with np.errstate(all="ignore"):
            if mistake.when:
                return bool(mistake.when(got, *arguments))
            if (number, case) not in self._predicted:
                self._predicted[number, case] = mistake.gives(*arguments)
            return agree(got, self._predicted[number, case], TOLERANCE)

    @cached_property
    def _formula_arguments(self) -> list[Sequence[Any]]:
        return [[self.view(*c.arguments)] if self.view else c.arguments for c in self.cases]

    def _explain(self, mistake: Mistake, readings: list[Reading]) -> Verdict:
        """The mistake's hint, after the first case that shows it."""
        case, got, wanted = next(
            (case, reading.value, wanted)
            for case, reading, wanted in zip(self.cases, readings, self.wanted, strict=True)
            if not agree(reading.value, wanted, TOLERANCE)
        )
        if self.hidden:
            evidence = f"`{self.name}` is wrong on tables that it had not seen before."
            verdict = mistake.verdict(self.name, got="what it returns")
        else:
            evidence = f"On {case.about}, `{self.name}` gives {shown(got)}"
            evidence += "." if shown(got) == shown(wanted) else f", not {shown(wanted)}."
            verdict = mistake.verdict(self.name, got=shown(got))
        return replace(verdict, problem=f"{evidence} {verdict.problem}".strip())
