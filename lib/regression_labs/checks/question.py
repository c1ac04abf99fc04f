"""What all kinds of check share: the Otter entry point, and follow-through."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from .. import regression
from ..records import Outcome
from .mistake import Mistake
from .plain_values import Routine, agree
from .probe import Namespace, Probe, Swaps
from .verdict import NOT_A_NUMBER, Hint, Verdict

COURSE_FUNCTIONS = {
    function.__name__: function
    for function in (
        regression.standard_units,
        regression.correlation,
        regression.slope,
        regression.intercept,
        regression.fit,
        regression.residuals,
        regression.rmse,
        regression.slope_se,
        regression.slope_ci,
    )
}
"""The nine functions, in the order in which students write them."""


class Check(ABC):
    """`builds_on` maps the earlier answers that this one may use to their right values."""

    replays = False
    """Whether the answer is a value, which a second try must work out again from its statements."""
    repeats = True
    """Whether the same statements give the same value each time."""

    def __init__(self, name: str, mistakes: Iterable[Mistake], builds_on: Swaps | None) -> None:
        self.name = name
        self.mistakes = tuple(mistakes)
        self.builds_on = dict(builds_on or {})

    @abstractmethod
    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        """Judge the answer as it stands or, given `swaps`, worked afresh with those in place."""

    def check(self, env: Any) -> None:
        """The body of an Otter test case: raises unless the answer earns its marks."""
        probe = env if isinstance(env, Probe) else Namespace(env)
        try:
            verdict = self.judge(probe)
        except AssertionError as error:  # To Otter, that would mean a wrong answer.
            raise RuntimeError(f"The check of {self.name} is at fault.") from error
        verdict = replace(verdict, builds_on=tuple(self.builds_on))
        probe.report(verdict)
        if not verdict.passed:
            raise Hint(verdict)

    def judge(self, probe: Probe) -> Verdict:
        """Follow-through is a second try with right earlier answers, so a wrong formula fails."""
        own = self.examine(probe, None)
        if own.passed:
            if not self._needs_a_fault(probe, own):
                return own
            doubt = "gives the right result only on top of an earlier answer that is wrong."
            return replace(own, look_at=f"`{self.name}` {doubt}")
        if not (self.repeats or self._doubtful(probe, own)):
            return own  # Running it again would be another draw, and so a second chance.
        if self.replays and not probe.retrace(self.name):
            return self._not_retraced(probe, own)
        if not (swaps := self._doubtful(probe, own)):
            return own
        helped = self.examine(probe, swaps)
        # A helper of the student's may share its name with a function of another lab.
        asked_for = {name: right for name, right in swaps.items() if name in self.builds_on}
        if not helped.passed and 0 < len(asked_for) < len(swaps):
            swaps, helped = asked_for, self.examine(probe, asked_for)
        if helped.passed:
            return self._follow_through(probe, own, swaps)
        # Where their function gives `nan`, a right one may raise an error that says why.
        is_news = own.mistake == NOT_A_NUMBER or not swaps.keys().isdisjoint(probe.failed)
        if helped.outcome != Outcome.WRONG and not is_news:
            return own  # It would quote an error that the student's cell never showed.
        if helped.message == own.message:
            return helped  # Its search for the faulty line leaves the earlier answers alone.
        aside = f"This was worked out with a right {_listed(swaps)} in place of yours."
        return replace(helped, advice=f"{helped.advice} {aside}".strip())

    def _not_retraced(self, probe: Probe, own: Verdict) -> Verdict:
        """Its statements do not give its value again, so a second try can prove nothing."""
        swaps = self._doubtful(probe, own)
        if not (self.examine(probe, swaps).passed or not swaps.keys().isdisjoint(probe.failed)):
            return own
        advice = (
            "Its code no longer gives this value. Run the lab again from the top, and mend the "
            "first error or check that fails."
        )
        doubt = (
            f"`{self.name}` may be a right formula on spoilt inputs, but its code did not give "
            "the same value when it was run again, so that could not be tested."
        )
        return replace(
            own, mistake="", advice=advice if self.repeats else own.advice, look_at=doubt
        )

    def _needs_a_fault(self, probe: Probe, own: Verdict) -> bool:
        """Whether a right result turns wrong on top of right earlier answers.

        So it does if `slope` gives twice too much, and a later answer halves it.
        """
        if own.form_only or not self.repeats or self.builds_on.keys().isdisjoint(probe.failed):
            return False
        swaps = self._doubtful(probe, own)
        return (
            not swaps.keys().isdisjoint(probe.failed)
            and self.examine(probe, swaps).outcome == Outcome.WRONG
        )

    def _doubtful(self, probe: Probe, own: Verdict) -> dict[str, Any]:
        """The earlier answers that this one uses, and that are not known to be right."""
        earlier = {} if self.name in COURSE_FUNCTIONS else COURSE_FUNCTIONS
        sources, doubtful = probe.sources(self.name), {}
        for name, right in {**earlier, **self.builds_on}.items():
            if name not in sources:
                continue
            theirs = probe.read(name)
            if theirs.absent:
                differs = name in self.builds_on
            elif not callable(right):
                differs = not agree(theirs.value, right, 1e-12)
            elif isinstance(theirs.value, Routine):
                differs = theirs.value.library != right.__name__
            else:  # The name of a function, reused for a number: a fault only if it is called.
                differs = theirs.value is Ellipsis or own.outcome == Outcome.ERROR
            if differs:
                doubtful[name] = right
        return doubtful

    def _follow_through(self, probe: Probe, own: Verdict, swaps: dict[str, Any]) -> Verdict:
        for name in reversed(list(swaps)):  # Clear the later ones first: blame the earliest.
            fewer = {other: right for other, right in swaps.items() if other != name}
            if fewer and self.examine(probe, fewer).passed:
                swaps = fewer
        problem = (
            f"Your formula for `{self.name}` is right, and keeps its marks. "
            f"It goes wrong only because of your {_listed(swaps)}."
        )
        if own.error:
            problem += f" With yours, it stopped with `{own.error.replace('`', '').rstrip('.')}`."
        advice = f"Go back to {_listed(swaps)}, then run this answer again."
        return Verdict(self.name, Outcome.FOLLOW_THROUGH, "", problem, advice, own.lacks)


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in names)
