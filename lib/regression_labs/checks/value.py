"""Questions whose answer is a number or an array: exact, simulated, or only of the right form."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..inputs import Floats
from . import ladder
from .catalogue.function_errors import code_errors
from .catalogue.patterns import OF_A_ROUND_VALUE, OF_A_VALUE, first_match
from .catalogue.shapes import NOTHING_ADDED
from .failure import Failure
from .mistake import Mistake
from .plain_values import agree, as_numbers, shown
from .pointing import placed, to_be_placed
from .probe import Probe, Reading, Swaps
from .question import Check
from .trial import Trial, is_round
from .verdict import NOT_A_NUMBER, Outcome, Verdict


def _unwrapped(value: Any) -> Any:
    """The one number that `[0.35]` or `"0.35"` holds. Anything else is left as it is."""
    if isinstance(value, str):
        with suppress(ValueError):
            return float(value)
    numbers = as_numbers(value)
    return numbers.item() if numbers is not None and numbers.size == 1 else value


class _Numbers(Check):
    """An answer with the shape of `like`."""

    replays = True

    def __init__(
        self, name: str, like: Any, mistakes: Iterable[Mistake], builds_on: Swaps | None
    ) -> None:
        super().__init__(name, mistakes, builds_on)
        self.like = like

    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        reading = self._reading(probe, swaps)
        if reading.absent:
            return ladder.never_run(self.name)
        if reading.failure:
            return self._raised(probe, reading.failure)
        if np.ndim(self.like) == 0:
            reading = replace(reading, value=_unwrapped(reading.value))
        got = as_numbers(reading.value)
        if verdict := ladder.wrong_form(self.name, reading, self.like, "is"):
            if got is not None and got.size == 0:
                advice = self._ask_of_where(probe) + NOTHING_ADDED
                verdict = replace(verdict, mistake="empty array", advice=advice)
            known = self.known_mistake(got, shape_is_right=False)
            return known or self.unexplained(verdict, probe, swaps, got)
        assert got is not None
        if not np.isfinite(got).all():
            problem = f"`{self.name}` holds `nan` or `inf`: some arithmetic had no answer."
            advice = self._ask_of_where(probe) + (
                "Print each step, and look for the mean of an empty array, a division by zero, or "
                "the root of a negative number."
            )
            verdict = Verdict(self.name, Outcome.WRONG, NOT_A_NUMBER, problem, advice)
            return self.unexplained(verdict, probe, swaps, got)
        verdict = self.weigh(got)
        clues = {mistake.name for mistake in (*self.mistakes, *OF_A_VALUE) if mistake.clue}
        is_explained = verdict.passed or verdict.mistake not in {"", *clues}
        return verdict if is_explained else self.unexplained(verdict, probe, swaps, got)

    def unexplained(
        self, verdict: Verdict, probe: Probe, swaps: Swaps | None, got: Floats | None
    ) -> Verdict:
        """The last word on a wrong answer whose slip has not been named."""
        return verdict

    def _raised(self, probe: Probe, failure: Failure) -> Verdict:
        mentions = {source.removeprefix(".") for source in probe.sources(self.name)}
        quoted = re.findall(r"""["'](\w+)["']""", failure.message)[:3]
        texts = [word for word in quoted if isinstance(probe.read(word).value, str)]
        known = [*self.mistakes, *code_errors(mentions, failure.code, texts)]
        return ladder.raised(self.name, failure, known, secret=False)

    def _ask_of_where(self, probe: Probe) -> str:
        uses_where = not {".where", "where"}.isdisjoint(probe.sources(self.name))
        return "Does each `where` leave some rows? " if uses_where else ""

    def _reading(self, probe: Probe, swaps: Swaps | None) -> Reading:
        if swaps is not None:
            return probe.rework(self.name, swaps)
        reading = probe.read(self.name)
        if reading.absent or reading.value is Ellipsis:
            # If its cell ran and failed, that error is what the student needs to hear about.
            again = probe.rework(self.name, {})
            return again if again.error else reading
        return reading

    def weigh(self, got: Floats) -> Verdict:
        """Judge finite numbers of the right shape."""
        return self.known_mistake(got) or Verdict(self.name, Outcome.RIGHT)

    def known_mistake(
        self, got: Floats | None, shape_is_right: bool = True, tolerance: float = 1e-4
    ) -> Verdict | None:
        for mistake in self.mistakes if got is not None else ():
            if mistake.when:
                matches = shape_is_right and mistake.when(got)
            else:
                matches = mistake.gives is not None and agree(got, mistake.gives, tolerance)
            if matches:
                return mistake.verdict(self.name, got=shown(got))
        return None


class Value(_Numbers):
    """A number or array that must be `answer`, each number to within `tolerance` of its size.

    `advice` gives the steps of the method. `hidden` says that the student must not learn `answer`.
    """

    def __init__(
        self,
        name: str,
        answer: Any,
        *,
        mistakes: Iterable[Mistake] = (),
        builds_on: Swaps | None = None,
        tolerance: float = 1e-4,
        advice: str = "Work it through one step at a time, and look at each step's result.",
        hidden: bool = False,
    ) -> None:
        super().__init__(name, answer, mistakes, builds_on)
        self.tolerance = tolerance
        self.advice = advice
        self.hidden = hidden
        for mistake in self.mistakes:
            if mistake.gives is not None and agree(mistake.gives, answer, tolerance):
                raise ValueError(f"In {name}, the mistake {mistake.name!r} would get full marks.")

    def weigh(self, got: Floats) -> Verdict:
        if agree(got, self.like, self.tolerance):
            return Verdict(self.name, Outcome.RIGHT)
        if known := self.known_mistake(got, tolerance=min(self.tolerance, 1e-3)):
            return known
        if _is_rounded(got, self.like):
            problem = f"`{self.name}` is {shown(got, 9)}: close, but rounded."
            advice = "Let Python work it out, and keep all the digits."
            return Verdict(self.name, Outcome.WRONG, "rounded", problem, advice)
        rounded = [m for m in self.mistakes if m.gives is not None and _is_rounded(got, m.gives)]
        # With only two digits, such as 2.5, it could as well be a guess.
        if len(rounded) == 1 and not agree(got, np.round(got, 1), 1e-12):
            return rounded[0].verdict(self.name, got=shown(got))
        wanted = np.asarray(self.like, dtype=float)
        patterns = OF_A_ROUND_VALUE if is_round(wanted) else OF_A_VALUE
        trial = Trial(tuple, [()], [got], [wanted], min(self.tolerance, 1e-3))
        if pattern := first_match(patterns, trial):
            verdict = pattern.verdict(self.name)
            return replace(verdict, problem=f"{verdict.problem} `{self.name}` is {shown(got)}.")
        problem = f"`{self.name}` is {shown(got)}, which is not right."
        return Verdict(self.name, Outcome.WRONG, "", problem, self.advice)

    def unexplained(
        self, verdict: Verdict, probe: Probe, swaps: Swaps | None, got: Floats | None
    ) -> Verdict:
        if self.hidden or got is None:
            return verdict
        wanted = np.asarray(self.like, dtype=float)
        search = partial(probe.locate, self.name, None, [got], [wanted], swaps or {})
        return to_be_placed(verdict, search)

    def judge(self, probe: Probe) -> Verdict:
        return placed(super().judge(probe))


def _is_rounded(got: Floats, exact: Any) -> bool:
    return agree(got, exact, 0.02) and any(
        agree(got, np.round(exact, decimals), 1e-12) for decimals in range(8)
    )


class Simulation(_Numbers):
    """A random result, judged by its properties: it is right unless a mistake's `when` holds.

    `size` is the length of the array, or None for one number. Make each test wide enough that no
    seed fails it, and let the tests together cover every result that is not plausible.
    """

    repeats = False

    def __init__(
        self,
        name: str,
        size: int | None,
        *,
        mistakes: Iterable[Mistake],
        builds_on: Swaps | None = None,
    ) -> None:
        super().__init__(name, 0.0 if size is None else np.zeros(size), mistakes, builds_on)


class Form(_Numbers):
    """The public half of a closing question: any number, or any array of `size` numbers, passes.

    `builds_on` must be that of the hidden half, or this half would refuse its follow-through.
    """

    def __init__(
        self, name: str, size: int | None = None, *, builds_on: Swaps | None = None
    ) -> None:
        super().__init__(name, 0.0 if size is None else np.zeros(size), (), builds_on)

    def weigh(self, got: Floats) -> Verdict:
        return ladder.right_form(self.name)

    def judge(self, probe: Probe) -> Verdict:
        verdict = super().judge(probe)
        if verdict.outcome != Outcome.FOLLOW_THROUGH:
            return verdict
        problem = f"`{self.name}` cannot be worked out until something above it is mended."
        return replace(verdict, problem=problem, form_only=True)
