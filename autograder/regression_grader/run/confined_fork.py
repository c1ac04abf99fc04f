"""Runs a hand-in's cells for the judge, in a confined fork."""

import signal
from typing import Any

from regression_labs.checks.probe import Reading
from regression_labs.judge import GraderFault, Runner, Stopped

from ..limits import MIB, Limits
from .exchange import Exchange, cause_of_death
from .warm import Fork, ForkServer


class CannotConfine(GraderFault):
    """A fork could not put itself in the sandbox, and so ran nothing."""


class ConfinedFork(Runner):
    def __init__(self, fork_server: ForkServer, limits: Limits) -> None:
        super().__init__(fork_server.lab, limits.cell_seconds, limits.notebook_seconds)
        self._fork_server, self._limits = fork_server, limits
        self.most_printed = limits.output_mb * MIB
        self._fork: Fork | None = None

    def start(self) -> None:
        self._fork = self._fork_server.fork()
        self._fork.pipe.setblocking(False)
        try:
            hello = Exchange(self._fork, self._limits, 60).reply(0)
        except Stopped as stopped:
            raise GraderFault(f"a new process {self._stop(stopped).what}") from stopped
        if hello.failure:
            raise CannotConfine(hello.error)

    def ask(self, request: str, arguments: tuple[Any, ...], seconds: float) -> Reading:
        assert self._fork
        exchange = Exchange(self._fork, self._limits, seconds)
        try:
            return exchange.ask(request, arguments)
        except Stopped as stopped:
            raise self._stop(stopped) from None
        finally:
            self.seconds += exchange.watchdog.seconds

    def _stop(self, stopped: Stopped) -> Stopped:
        """End the fork, and complete the account of why."""
        code, stopped.statements = self.end()
        stopped.killed = not stopped.what and code == -signal.SIGKILL
        stopped.what = stopped.what or cause_of_death(code, self._limits)
        return stopped

    def end(self) -> tuple[int, int]:
        fork, self._fork = self._fork, None
        return self._fork_server.end(fork) if fork else (0, 0)
