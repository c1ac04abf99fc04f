"""A notebook's state, which outlives the forks that hold it."""

import signal
from dataclasses import dataclass
from typing import Any, Self

from regression_labs.checks.probe import Reading

from ..limits import Limits
from .exchange import GARBLED, Exchange, Stopped, cause_of_death
from .warm import Fork, ForkServer, GraderFault

_LAST_CHANCE_SECONDS = 1.0
_MOST_RESTARTS = 60


class CannotConfine(GraderFault):
    """A fork could not put itself in the sandbox, and so ran nothing."""


@dataclass(frozen=True)
class Ran:
    """What happened in a cell. `carried_on` says that it went on past its `error`."""

    error: str = ""
    stopped: Stopped | None = None
    skipped: tuple[str, ...] = ()
    restored: tuple[str, ...] = ()
    printed: int = 0
    carried_on: bool = False


class Session:
    """When a fork dies or is stopped, the next request gets a new one, in which every statement
    that had finished has run again. What an interrupted statement had half done is never kept, so
    the moment of the interruption cannot change a grade.
    """

    def __init__(self, fork_server: ForkServer, limits: Limits) -> None:
        self._fork_server, self._limits = fork_server, limits
        self._fork: Fork | None = None
        self._done: list[tuple[str, tuple[Any, ...]]] = []
        self._seconds = 0.0
        self._forks = 0
        self.lost_a_cell = False
        """Whether a cell that had finished was stopped when it ran again, and left out."""

    @property
    def out_of_time(self) -> bool:
        return self._seconds >= self._limits.notebook_seconds

    def run(self, source: str) -> Ran:
        try:
            reading = self.ask("run", source, None)
            match reading.value:
                case (tuple(skipped), tuple(restored), int(printed), bool(carried_on)):
                    self._done.append(("run", (source, None)))
                    words = tuple(map(str, skipped)), tuple(sorted(map(str, restored)))
                    return Ran(reading.error, None, *words, printed, carried_on)
            raise self.stop(Stopped(GARBLED))
        except Stopped as stopped:
            self._done.append(("run", (source, stopped.statements)))
            return Ran(stopped.what, stopped)

    def disable(self, name: str) -> None:
        """Called after a stop, so it takes effect when the next fork catches up."""
        self._done.append(("disable", (name,)))
        self.close()

    def ask(self, request: str, *arguments: Any) -> Reading:
        """Send a request to the kernel. Raises `Stopped` if that is the end of the fork."""
        try:
            return self._ask_once(request, arguments)
        except Stopped as stopped:
            if not stopped.killed:
                raise
        # A machine short of memory kills any process. Code that kills itself will do so again.
        return self._ask_once(request, arguments)

    def _ask_once(self, request: str, arguments: tuple[Any, ...]) -> Reading:
        while self._fork is None:
            self._start()
        return self._exchange(request, arguments)

    def _start(self) -> None:
        self._give_up_if_spent()
        self._forks += 1
        self._fork = self._fork_server.fork()
        self._fork.pipe.setblocking(False)
        try:
            hello = Exchange(self._fork, self._limits, 60).reply(0)
        except Stopped as stopped:
            raise GraderFault(f"a new process {self.stop(stopped).what}") from stopped
        if hello.error:
            raise CannotConfine(hello.error)
        for place, (request, arguments) in enumerate(self._done):
            try:
                self._exchange(request, arguments)
            except Stopped:
                del self._done[place]
                self.lost_a_cell = True
                return

    def _give_up_if_spent(self) -> None:
        if self._seconds >= 2 * self._limits.notebook_seconds or self._forks > _MOST_RESTARTS:
            raise Stopped("was not run, as the notebook had used up its time", timed_out=True)

    def _exchange(self, request: str, arguments: tuple[Any, ...]) -> Reading:
        assert self._fork
        self._give_up_if_spent()
        # Past the notebook's cap, quick answers further down still get their turn.
        left = max(self._limits.notebook_seconds - self._seconds, _LAST_CHANCE_SECONDS)
        exchange = Exchange(self._fork, self._limits, min(self._limits.cell_seconds, left))
        try:
            return exchange.ask(request, arguments)
        except Stopped as stopped:
            raise self.stop(stopped) from None
        finally:
            self._seconds += exchange.watchdog.seconds

    def stop(self, stopped: Stopped) -> Stopped:
        """End the fork, and complete the account of why."""
        code, stopped.statements = self.close()
        stopped.killed = not stopped.what and code == -signal.SIGKILL
        stopped.what = stopped.what or cause_of_death(code, self._limits)
        return stopped

    def close(self) -> tuple[int, int]:
        fork, self._fork = self._fork, None
        return self._fork_server.end(fork) if fork else (0, 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
