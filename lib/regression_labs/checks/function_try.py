"""One try at a student's function, and what else can be asked about it when it is wrong."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from .mistake import Mistake
from .outside import notebook_data
from .plain_values import Routine
from .pointing import to_be_placed
from .probe import Probe, Swaps
from .trial import Trial
from .verdict import Verdict


@dataclass(frozen=True)
class FunctionTry:
    """`earlier` names the functions that are the answers to other questions."""

    probe: Probe
    name: str
    routine: Routine
    swaps: Swaps
    earlier: Collection[str]

    def names(self) -> set[str]:
        """The names and attributes in its code, and in that of the student's own helpers."""
        return self._names

    @cached_property
    def _names(self) -> set[str]:
        found: set[str] = set()
        waiting = set(self.routine.names)
        while waiting:
            found.add(current := waiting.pop())
            if current not in self.earlier:
                helper = self.probe.read(current).value
                waiting |= set(helper.names) - found if isinstance(helper, Routine) else set()
        return found

    def notebook_data(self, arguments: Sequence[Any]) -> Mistake | None:
        return notebook_data(self.probe, self.name, arguments, self.swaps)

    def to_be_placed(self, verdict: Verdict, trial: Trial) -> Verdict:
        search = partial(
            self.probe.locate, self.name, trial.arguments, trial.got, trial.wanted, self.swaps
        )
        return to_be_placed(verdict, search)
