"""Questions whose answer is a function."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from ..inputs import Floats
from . import ladder
from .catalogue.arithmetic_errors import LENGTHS_DIFFER
from .catalogue.clues import CLUES, RANDOM, SAMPLING
from .catalogue.function_errors import function_errors
from .catalogue.patterns import CONSTANT, EVERY_PAIR, EXACT, first_match, unrecognised
from .catalogue.shapes import SHAPES
from .function_try import FunctionTry
from .matching import Matcher
from .mistake import Mistake
from .plain_values import Routine, as_numbers, kind_of, shown
from .pointing import placed
from .probe import Probe, Reading, Swaps
from .question import COURSE_FUNCTIONS, Check
from .trial import Trial
from .verdict import CHANGES_ITS_INPUT, Outcome, Verdict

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


class Function(Check):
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
            return Verdict(self.name, Outcome.WRONG, "not a function", problem, advice)
        tried = FunctionTry(probe, self.name, routine, swaps or {}, self.may_use)
        readings = probe.call(self.name, [case.arguments for case in self.cases], tried.swaps)
        return (
            self._borrowed(routine, readings)
            or self._raised(tried, readings)
            or self._wrong_form(tried, readings)
            or self._changed_input(readings)
            or self._wrong_value(tried, readings)
            or Verdict(self.name, Outcome.RIGHT)
        )

    def judge(self, probe: Probe) -> Verdict:
        return placed(super().judge(probe))

    def _borrowed(self, routine: Routine, readings: list[Reading]) -> Verdict | None:
        used = {routine.library}.union(*(reading.library_calls for reading in readings)) - {""}
        if not (borrowed := sorted(used - self.may_use)):
            return None
        problem = (
            f"`{self.name}` has the library's own `{borrowed[0]}` do the work, which earns nothing."
        )
        advice = "Write the arithmetic yourself. You may use the functions that came before it."
        return Verdict(self.name, Outcome.WRONG, "uses the library's answer", problem, advice)

    def _raised(self, tried: FunctionTry, readings: list[Reading]) -> Verdict | None:
        failed = [(c, r.failure) for c, r in zip(self.cases, readings, strict=True) if r.failure]
        if not failed:
            return None
        case, failure = failed[0]
        # `-=` stops on whole numbers, and the other cases show what it was doing.
        if "Cannot cast ufunc" in failure.message and (changed := self._changed_input(readings)):
            return changed
        always = len(failed) == len(readings)
        # Rows drawn from a small table can all be alike, which is no fault of the student's.
        if not (always or failure.stopped or tried.names().isdisjoint(RANDOM)):
            return SAMPLING.verdict(self.name)
        labels = [argument for argument in case.arguments if isinstance(argument, str)]
        known = function_errors(self.name, labels, tried.routine.names, failure.code)
        when = "When the check called it" if always else f"On {case.about}"
        explain = partial(ladder.raised, self.name, failure, secret=self.hidden, when=when)
        verdict = explain([*self.mistakes, *known])
        cause = verdict.mistake == LENGTHS_DIFFER.name and tried.notebook_data(case.arguments)
        return explain([replace(cause, raises=".")]) if cause else verdict

    def _wrong_form(self, tried: FunctionTry, readings: list[Reading]) -> Verdict | None:
        for case, reading, wanted in zip(self.cases, readings, self.wanted, strict=True):
            if not (verdict := ladder.wrong_form(self.name, reading, wanted, "returns")):
                continue
            if trial := self._trial(tried, readings):
                known = (
                    self._matcher.exact(trial.got)
                    or first_match(SHAPES, trial)
                    or tried.notebook_data(case.arguments)
                    or self._matcher.with_fixed_numbers(trial.got)
                    or first_match([EVERY_PAIR], trial)
                )
                if known:
                    return self._explain(known, tried, trial)
            if self.hidden:
                problem = f"`{self.name}` does not always return the right kind of result."
                return replace(verdict, problem=problem)
            if case is not self.cases[0]:
                verdict = replace(verdict, problem=f"On {case.about}, {verdict.problem}")
            return tried.to_be_placed(verdict, trial) if trial else verdict
        return None

    def _changed_input(self, readings: list[Reading]) -> Verdict | None:
        if not any(reading.changed_input for reading in readings):
            return None
        problem = f"`{self.name}` changes the data that it is given, which spoils it for later."
        advice = (
            "`-=`, `/=`, `a[i] = ...`, `append_column` and `relabel` all change the original. Make "
            "something new instead (`a = a - b`, `with_column`), then run the lab from the top."
        )
        return Verdict(self.name, Outcome.WRONG, CHANGES_ITS_INPUT, problem, advice)

    def _wrong_value(self, tried: FunctionTry, readings: list[Reading]) -> Verdict | None:
        trial = self._trial(tried, readings)
        assert trial is not None
        if all(trial.right):
            return None
        mistake = (
            self._matcher.exact(trial.got)
            or first_match(EXACT, trial)
            or tried.notebook_data(trial.arguments[trial.right.index(False)])
            or first_match(CONSTANT, trial)
            or self._matcher.with_fixed_numbers(trial.got)
            or first_match(CLUES, trial)
            or unrecognised(trial, self.advice)
        )
        return self._explain(mistake, tried, trial)

    def _trial(self, tried: FunctionTry, readings: list[Reading]) -> Trial | None:
        """The results as numbers, if they all are."""
        got = [numbers for r in readings if (numbers := as_numbers(r.value)) is not None]
        if len(got) < len(readings):
            return None
        wanted = [np.asarray(value, dtype=float) for value in self.wanted]
        with np.errstate(over="ignore"):
            single = all((value.astype(np.float32) == value).all() for value in got)
        tolerance = SINGLE_TOLERANCE if single else self.tolerance
        arguments = [case.arguments for case in self.cases]
        return Trial(tried.names, arguments, got, wanted, tolerance)

    @cached_property
    def _matcher(self) -> Matcher:
        arguments = [[self.view(*c.arguments)] if self.view else c.arguments for c in self.cases]
        return Matcher(self.mistakes, arguments, TOLERANCE)

    def _explain(self, mistake: Mistake, tried: FunctionTry, trial: Trial) -> Verdict:
        """The mistake's hint, and then a case that shows it."""
        if self.hidden:
            verdict = mistake.verdict(self.name, got="what it returns")
            evidence = f"`{self.name}` is wrong on data that it had not seen before."
            return replace(verdict, problem=f"{verdict.problem} {evidence}".strip())
        number = trial.plainest_wrong()
        got, wanted = _told_apart(trial.got[number], trial.wanted[number])
        verdict = mistake.verdict(self.name, got=got)
        evidence = f"On {self.cases[number].about}, `{self.name}` gives {got}"
        evidence += "." if got == wanted else f", not {wanted}."
        verdict = replace(verdict, problem=f"{verdict.problem} {evidence}".strip())
        return tried.to_be_placed(verdict, trial) if mistake.clue else verdict


def _told_apart(got: Floats, wanted: Floats) -> tuple[str, str]:
    """Both, in the fewest digits that show a difference."""
    digits = next((n for n in range(3, 9) if shown(got, n) != shown(wanted, n)), 3)
    return shown(got, digits), shown(wanted, digits)
