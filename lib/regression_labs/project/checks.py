"""The checks of the project's first two questions: that there is a table, and that it suits."""

from datascience import Table

from ..checks import ladder
from ..checks.plain_values import kind_of
from ..checks.probe import Probe, Swaps
from ..checks.question import Check
from ..checks.verdict import Outcome, Verdict
from ..own_data import NO_DATA
from .pairing import must_suit
from .refusal import DataError


class Loaded(Check):
    """Any table passes."""

    repeats = False

    def __init__(self, name: str) -> None:
        super().__init__(name, (), None)

    def examine(self, probe: Probe, swaps: Swaps | None) -> Verdict:
        reading = probe.read(self.name)
        if reading.absent or reading.value is ...:
            blank = ladder.not_attempted(self.name)
            return Verdict(self.name, blank.outcome, NO_DATA, blank.problem, blank.advice)
        try:
            # Reading a name that exists fails only if its value is too large to be sent.
            if not reading.failure:
                self.inspect(reading.value, probe)
        except DataError as error:
            return Verdict(self.name, Outcome.WRONG, NO_DATA, str(error))
        return Verdict(self.name, Outcome.RIGHT)

    def inspect(self, value: object, probe: Probe) -> None:
        if not isinstance(value, Table):
            raise DataError(f"`{self.name}` is {kind_of(value)}. Make a table with `project.load`.")


class Paired(Loaded):
    """A table passes if its columns `label_x` and `label_y` suit the project."""

    def inspect(self, value: object, probe: Probe) -> None:
        must_suit(value, probe.read("label_x").value, probe.read("label_y").value)
