"""Multiple-choice questions. The answer is the number of an option."""

from collections.abc import Mapping
from typing import Any

from . import ladder
from .mistake import Mistake
from .plain_values import as_numbers, shown
from .probe import Probe, Swaps
from .question import Check
from .verdict import Outcome, Verdict


class ChoiceForm(Check):
    """The public half of a closing question: any of the options 1 to `options` passes."""

    def __init__(self, name: str, options: int) -> None:
        super().__init__(name, (), None)
        self.options = options

    def judge(self, probe: Probe) -> Verdict:
        return self.examine(probe, None)  # A choice builds on nothing.

    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        reading = probe.read(self.name)
        if reading.absent:
            return ladder.never_run(self.name)
        if reading.value is Ellipsis:
            return ladder.not_attempted(self.name)
        if (picked := _number_in(reading.value)) in range(1, self.options + 1):
            return self.weigh(int(picked))
        problem = f"`{self.name}` is {shown(reading.value)}, which is not one of the options."
        advice = f"Set it to one whole number, from 1 to {self.options}."
        return Verdict(self.name, Outcome.WRONG, "not an option", problem, advice)

    def weigh(self, picked: int) -> Verdict:
        return ladder.right_form(self.name)


class Choice(ChoiceForm):
    """`wrong` explains every option but `answer`. `why` is said to a student who is right."""

    def __init__(self, name: str, answer: int, wrong: Mapping[int, Mistake], why: str = "") -> None:
        super().__init__(name, len(wrong) + 1)
        if sorted([answer, *wrong]) != list(range(1, self.options + 1)):
            raise ValueError(f"In {name}, each option but the answer needs its own explanation.")
        self.wrong = wrong
        self.why = why

    def weigh(self, picked: int) -> Verdict:
        if picked in self.wrong:
            return self.wrong[picked].verdict(self.name, got=str(picked))
        return Verdict(self.name, Outcome.RIGHT, problem=self.why)


def _number_in(value: Any) -> float:
    """The one number meant by `2`, `2.0`, `"2"` or `[2]`; otherwise 0, which is no option."""
    if isinstance(value, str):
        return int(value) if value.strip() in list("123456789") else 0
    numbers = as_numbers(value)
    return float(numbers.item()) if numbers is not None and numbers.size == 1 else 0
