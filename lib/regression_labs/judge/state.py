"""A notebook's state, which outlives the processes that hold it."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..checks.failure import Failure
from ..checks.probe import Reading
from .runner import GARBLED, Runner, Stopped

_LAST_CHANCE_SECONDS = 1.0
_MOST_RESTARTS = 60


@dataclass(frozen=True)
class Ran:
    """What happened in a cell. `carried_on` says that it went on past its `failure`.

    `unmade` are the names that it failed to set for want of the student's own machine.
    """

    failure: Failure | None = None
    skipped: tuple[str, ...] = ()
    restored: tuple[str, ...] = ()
    unmade: tuple[str, ...] = ()
    carried_on: bool = False
    printed_a_lot: bool = False

    @property
    def stopped(self) -> bool:
        return bool(self.failure and self.failure.stopped)

    @property
    def lacks(self) -> str:
        return self.failure.name if self.failure else ""


class NotebookState:
    """When a process dies or is stopped, the next request gets a new one, in which every statement
    that had finished has run again. What an interrupted statement had half done is never kept, so
    the moment of the interruption cannot change a grade.
    """

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._alive = False
        self._done: list[tuple[str, tuple[Any, ...]]] = []
        self._starts = 0
        self.lost_a_cell = False
        """Whether a cell that had finished was stopped when it ran again, and left out."""

    @property
    def out_of_time(self) -> bool:
        return self.runner.seconds >= self.runner.notebook_seconds or self._starts > _MOST_RESTARTS

    def run(self, source: str) -> Ran:
        try:
            reading = self.ask("run", source, None)
            match reading.value:
                case (
                    tuple(skipped),
                    tuple(restored),
                    tuple(unmade),
                    bool(carried_on),
                    int(printed),
                ):
                    self._done.append(("run", (source, None)))
                    return Ran(
                        reading.failure,
                        skipped=tuple(map(str, skipped)),
                        restored=tuple(map(str, restored)),
                        unmade=tuple(map(str, unmade)),
                        carried_on=carried_on,
                        printed_a_lot=printed > self.runner.most_printed,
                    )
            self._end()
            raise Stopped(GARBLED)
        except Stopped as stopped:
            self._done.append(("run", (source, stopped.statements)))
            return Ran(stopped.failure)

    def provide(self, files: Mapping[str, bytes]) -> None:
        """Have these files beside the notebook in every process. Call it before any request."""
        for name, data in files.items():
            self._done.append(("save", (name, b64encode(data).decode())))

    def disable(self, name: str) -> None:
        """Called after a stop, so it takes effect when the next process catches up."""
        self._done.append(("disable", (name,)))
        self._end()

    def ask(self, request: str, *arguments: Any) -> Reading:
        """Send a request to the kernel. Raises `Stopped` if that is the end of its process."""
        try:
            return self._ask_once(request, arguments)
        except Stopped as stopped:
            if not stopped.killed:
                raise
        # A machine short of memory kills any process. Code that kills itself will do so again.
        return self._ask_once(request, arguments)

    def _ask_once(self, request: str, arguments: tuple[Any, ...]) -> Reading:
        while not self._alive:
            self._start()
        return self._exchange(request, arguments)

    def _start(self) -> None:
        self._give_up_if_spent()
        self._starts += 1
        self.runner.start()
        self._alive = True
        for place, (request, arguments) in enumerate(self._done):
            try:
                self._exchange(request, arguments)
            except Stopped:
                del self._done[place]
                self.lost_a_cell = True
                return

    def _give_up_if_spent(self) -> None:
        if self.runner.seconds >= 2 * self.runner.notebook_seconds or self._starts > _MOST_RESTARTS:
            self._end()
            raise Stopped("was not run, as the notebook had used up its time", timed_out=True)

    def _exchange(self, request: str, arguments: tuple[Any, ...]) -> Reading:
        self._give_up_if_spent()
        # Past the notebook's cap, quick answers further down still get their turn.
        left = max(self.runner.notebook_seconds - self.runner.seconds, _LAST_CHANCE_SECONDS)
        try:
            return self.runner.ask(request, arguments, min(self.runner.cell_seconds, left))
        except Stopped:
            self._alive = False
            raise

    def _end(self) -> None:
        self.runner.end()
        self._alive = False
