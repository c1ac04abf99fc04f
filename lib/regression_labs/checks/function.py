"""Questions whose answer is a function."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from . import ladder
from .catalogue.clues import CLUES
from .catalogue.function_errors import function_errors
from .catalogue.patterns import CONSTANT, EVERY_PAIR, EXACT, first_match, unrecognised
from .catalogue.shapes import SHAPES
from .matching import Matcher
from .mistake import Mistake
from .outside import notebook_data
from .plain_values import Routine, agree, as_numbers, kind_of, shown
from .probe import Probe, Reading, Swaps
from .question import COURSE_FUNCTIONS, Question
from .trial import Trial
from .verdict import Verdict

TOLERANCE = 1e-6
HIDDEN_TOLERANCE = 1e-5
"""Looser, so that rounding fine enough to pass the public check does not fail the hidden one."""
SINGLE_TOLERANCE = 1e-4
"""For results worked out in `float32`, which keeps only seven digits at each step."""


@dataclass(frozen=True)
class Case:
    """Arguments to try, and words for them that fit after "On ...", such as "a falling line"."""

    about: str
    arguments: Sequence[Any]


Outside = Callable[[Case], Mistake | None]
"""Looks for notebook data that the result of one case depends on."""


class Function(Question):
    """The student's function must give what `reference` gives, in every case.

    A mistake's formula takes the function's own arguments or, given `view`, one object made from
    them. `hidden` keeps the cases out of every message. Put first a case small enough to work by
    hand: hints quote it. `advice` gives the steps of the method, for when no mistake matches.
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
        advice: str = "Work a small case by hand, and print each step of your function beside it.",
    ) -> None:
        super().__init__(name, mistakes, builds_on)
        self.cases = tuple(cases)
        self.hidden = hidden
        self.view = view
        self.advice = advice
        self.tolerance = HIDDEN_TOLERANCE if hidden else TOLERANCE
        self.wanted = [reference(*case.arguments) for case in self.cases]
        self.may_use = {right.__name__ for right in self.builds_on.values() if callable(right)}
        if name not in COURSE_FUNCTIONS:
            self.may_use |= COURSE_FUNCTIONS.keys()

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

        def outside(case: Case) -> Mistake | None:
            return notebook_data(probe, self.name, case.arguments, swaps or {})

        return (
            self._borrowed(routine, readings)
            or self._raised(routine, readings, outside)
            or self._wrong_form(routine, readings, outside)
            or self._changed_input(readings)
            or self._wrong_value(routine, readings, outside)
            or Verdict(self.name, "right")
        )

    def calls_a_value(self, own: Verdict) -> bool:
        # A hidden case never says which error it met.
        return own.outcome == "error" if self.hidden else super().calls_a_value(own)

    def _borrowed(self, routine: Routine, readings: list[Reading]) -> Verdict | None:
        used = {routine.library}.union(*(reading.library_calls for reading in readings)) - {""}
        if not (borrowed := sorted(used - self.may_use)):
            return None
        problem = (
            f"`{self.name}` has the library's own `{borrowed[0]}` do the work, which earns nothing."
        )
        advice = "Write the arithmetic yourself. You may use the functions that came before it."
        return Verdict(self.name, "wrong", "uses the library's answer", problem, advice)

    def _raised(
        self, routine: Routine, readings: list[Reading], outside: Outside
    ) -> Verdict | None:
        failed = [(c, r.error) for c, r in zip(self.cases, readings, strict=True) if r.error]
        if not failed:
            return None
        case, error = failed[0]
        # `-=` stops on whole numbers, and the other cases show what it was doing.
        if "Cannot cast ufunc" in error and (changed := self._changed_input(readings)):
            return changed
        labels = [argument for argument in case.arguments if isinstance(argument, str)]
        known = [*self.mistakes, *function_errors(self.name, labels, routine.names)]
        verdict = ladder.raised(self.name, error, known, self.hidden)
        if verdict.mistake == "lengths differ" and (mistake := outside(case)):
            verdict = ladder.raised(self.name, error, [replace(mistake, raises=".")], self.hidden)
        if len(failed) == len(readings) or self.hidden:
            return verdict
        return replace(verdict, problem=f"On {case.about}, {verdict.problem}")

    def _wrong_form(
        self, routine: Routine, readings: list[Reading], outside: Outside
    ) -> Verdict | None:
        for case, reading, wanted in zip(self.cases, readings, self.wanted, strict=True):
            if not (verdict := ladder.wrong_form(self.name, reading, wanted, "returns")):
                continue
            if trial := self._trial(routine, readings):
                known = (
                    self._matcher.exact(trial.got)
                    or first_match(SHAPES, trial)
                    or outside(case)
                    or self._matcher.with_fixed_numbers(trial.got)
                    or first_match([EVERY_PAIR], trial)
                )
                if known:
                    return self._explain(known, readings)
            if self.hidden:
                problem = f"`{self.name}` does not always return the right kind of result."
                return replace(verdict, problem=problem)
            if case is self.cases[0]:
                return verdict
            return replace(verdict, problem=f"On {case.about}, {verdict.problem}")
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

    def _wrong_value(
        self, routine: Routine, readings: list[Reading], outside: Outside
    ) -> Verdict | None:
        trial = self._trial(routine, readings)
        assert trial is not None
        if all(trial.right):
            return None
        mistake = (
            self._matcher.exact(trial.got)
            or first_match(EXACT, trial)
            or outside(self.cases[trial.right.index(False)])
            or first_match(CONSTANT, trial)
            or self._matcher.with_fixed_numbers(trial.got)
            or first_match(CLUES, trial)
            or unrecognised(trial, self.advice)
        )
        return self._explain(mistake, readings)

    def _trial(self, routine: Routine, readings: list[Reading]) -> Trial | None:
        """The results as numbers, if they all are."""
        got = [numbers for r in readings if (numbers := as_numbers(r.value)) is not None]
        if len(got) < len(readings):
            return None
        wanted = [np.asarray(value, dtype=float) for value in self.wanted]
        with np.errstate(over="ignore"):
            single = all((value.astype(np.float32) == value).all() for value in got)
        tolerance = SINGLE_TOLERANCE if single else self.tolerance
        return Trial(routine, [case.arguments for case in self.cases], got, wanted, tolerance)

    @cached_property
    def _matcher(self) -> Matcher:
        arguments = [[self.view(*c.arguments)] if self.view else c.arguments for c in self.cases]
        return Matcher(self.mistakes, arguments, TOLERANCE)

    def _explain(self, mistake: Mistake, readings: list[Reading]) -> Verdict:
        """The mistake's hint, after the first case that shows it."""
        case, got, wanted = next(
            (case, reading.value, wanted)
            for case, reading, wanted in zip(self.cases, readings, self.wanted, strict=True)
            if not agree(reading.value, wanted, self.tolerance)
        )
        if self.hidden:
            evidence = f"`{self.name}` is wrong on data that it had not seen before."
            verdict = mistake.verdict(self.name, got="what it returns")
        else:
            evidence = f"On {case.about}, `{self.name}` gives {shown(got)}"
            evidence += "." if shown(got) == shown(wanted) else f", not {shown(wanted)}."
            verdict = mistake.verdict(self.name, got=shown(got))
        return replace(verdict, problem=f"{evidence} {verdict.problem}".strip())
