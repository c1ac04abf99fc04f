"""Questions whose answer is text, True or False, or a table."""

from collections.abc import Iterable
from typing import Any

from ..records import Outcome
from . import ladder
from .mistake import Mistake
from .plain_values import agree, kind_of, shown
from .probe import Probe, Swaps
from .question import Check
from .verdict import Verdict


class Same(Check):
    """The answer must equal `answer`. Text may differ in case and outer spaces."""

    replays = True

    def __init__(
        self,
        name: str,
        answer: Any,
        *,
        mistakes: Iterable[Mistake] = (),
        builds_on: Swaps | None = None,
        tolerance: float = 1e-4,
        advice: str = "Read the question again, and look at what each step gives.",
    ) -> None:
        super().__init__(name, mistakes, builds_on)
        self.answer, self.tolerance, self.advice = answer, tolerance, advice

    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        reading = probe.read(self.name) if swaps is None else probe.rework(self.name, swaps)
        got = reading.value
        if reading.absent:
            return ladder.never_run(self.name)
        if reading.failure:
            return ladder.raised(self.name, reading.failure, self.mistakes, secret=False)
        if got is Ellipsis:
            return ladder.not_attempted(self.name)
        if self._equal(got, self.answer):
            return Verdict(self.name, Outcome.RIGHT)
        for mistake in self.mistakes:
            if mistake.gives is not None and self._equal(got, mistake.gives):
                return mistake.verdict(self.name, got=shown(got))
        if kind_of(got) != kind_of(self.answer):
            problem = f"`{self.name}` is {kind_of(got)}, where {kind_of(self.answer)} is needed."
            return Verdict(self.name, Outcome.WRONG, "wrong type", problem, self.advice)
        return Verdict(self.name, Outcome.WRONG, "", f"`{self.name}` is not right.", self.advice)

    def _equal(self, got: Any, wanted: Any) -> bool:
        if isinstance(got, str) and isinstance(wanted, str):
            return got.strip().casefold() == wanted.strip().casefold()
        return agree(got, wanted, self.tolerance)
