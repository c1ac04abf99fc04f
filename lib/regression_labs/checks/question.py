"""What all kinds of question share: the Otter entry point, and follow-through."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from .. import regression
from .mistake import Mistake
from .plain_values import Routine, agree
from .probe import Namespace, Probe, Swaps
from .verdict import Hint, Verdict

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
FAULTS_CANCEL = "faults cancel"
"""The `mistake` of a result that is right only on top of a wrong earlier answer."""


class Question(ABC):
    """`builds_on` maps the earlier answers that this one may use to their right values.

    A function there must be one that `regression_labs` exports.
    """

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
        probe.report(verdict)
        if not verdict.passed:
            raise Hint(verdict)

    def judge(self, probe: Probe) -> Verdict:
        """Follow-through is a second try with right earlier answers, so a wrong formula fails."""
        own = self.examine(probe, None)
        if own.passed:
            return replace(own, mistake=FAULTS_CANCEL) if self._needs_a_fault(probe, own) else own
        if excused := self.second_look(probe, own):
            return excused
        swaps = self._doubtful(probe, own)
        if not swaps:
            return own
        helped = self.examine(probe, swaps)
        # A helper of the student's may share its name with a function of another lab.
        asked_for = {name: right for name, right in swaps.items() if name in self.builds_on}
        if not helped.passed and 0 < len(asked_for) < len(swaps):
            swaps, helped = asked_for, self.examine(probe, asked_for)
        if helped.passed:
            return self._follow_through(probe, own, swaps)
        if (helped.outcome, helped.mistake) == (own.outcome, own.mistake):
            return own
        preface = f"This answer has a fault of its own, seen with the course's {_listed(swaps)}."
        return replace(helped, problem=f"{preface} {helped.problem}")

    def second_look(self, probe: Probe, own: Verdict) -> Verdict | None:
        """A pass for a failed answer, where neither it nor an earlier answer is to blame."""
        return None

    def calls_a_value(self, own: Verdict) -> bool:
        """Whether the answer may have failed by calling something that is no function."""
        return "is not callable" in own.problem

    def _needs_a_fault(self, probe: Probe, own: Verdict) -> bool:
        """Whether a right result turns wrong on top of right earlier answers."""
        if own.form_only or self.builds_on.keys().isdisjoint(probe.failed):
            return False
        swaps = self._doubtful(probe, own)
        return (
            not swaps.keys().isdisjoint(probe.failed)
            and self.examine(probe, swaps).outcome == "wrong"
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
                differs = theirs.value is Ellipsis or self.calls_a_value(own)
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
        if own.outcome == "error":
            problem += f" With yours, {own.problem}"
        advice = f"Go back to {_listed(swaps)}, then run this answer again."
        return Verdict(self.name, "follow-through", "", problem, advice, own.lacks)


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in names)
