"""Putting a slow hand-in off, so that an endless loop keeps no classmate waiting.

Nothing of a run that was put off is kept. The hand-in is graded again from the start, under the
same limits, so no grade depends on when that happens.
"""

from typing import Any

from regression_labs.checks.probe import Reading
from regression_labs.judge import Stopped

from ..limits import Limits
from ..run.confined_fork import ConfinedFork
from ..run.warm import ForkServer


class PutOff(BaseException):
    """Not an `Exception`, so that nothing takes it for a fault of the notebook's, or of ours."""


class ImpatientFork(ConfinedFork):
    """Raises `PutOff` once a cell or a check has computed or slept for `patience` seconds."""

    def __init__(self, fork_server: ForkServer, limits: Limits, patience: float) -> None:
        super().__init__(fork_server, limits)
        self._patience = patience
        self.longest = 0.0
        """The seconds of the slowest cell or check so far."""

    def ask(self, request: str, arguments: tuple[Any, ...], seconds: float) -> Reading:
        before = self.seconds
        try:
            return super().ask(request, arguments, min(seconds, self._patience))
        except Stopped as stopped:
            if stopped.timed_out and self._patience < seconds:
                raise PutOff from None
            raise
        finally:
            self.longest = max(self.longest, self.seconds - before)
