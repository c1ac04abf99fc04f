"""A student's answers as a test sees them from outside the student's process."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from regression_labs.checks.ladder import TIMED_OUT
from regression_labs.checks.plain_values import Routine, plain
from regression_labs.checks.probe import Probe, Reading, Swaps
from regression_labs.checks.verdict import Verdict

from ..run.exchange import GARBLED, Stopped
from ..run.session import Session


class StudentError(Exception):
    """What a remote call raises when the student's function did."""


def as_error(stopped: Stopped) -> str:
    return f"{TIMED_OUT if stopped.timed_out else 'Stopped: '}it {stopped.what}"


class Remote(Probe, Mapping[str, Any]):
    """The `env` of one question's test: a probe for our checks, and a mapping for any other test.

    `halted` is why the answer's own cell was stopped, if it was. `own` are the earlier answers
    that were right until this answer's code set them again, and so cannot be blamed.
    """

    def __init__(
        self,
        session: Session,
        halted: Stopped | None,
        own: Collection[str],
        failed: Collection[str],
    ) -> None:
        self._session, self._halted, self._own = session, halted, own
        self.failed = failed
        self.stood_in: set[str] = set()
        """The earlier answers that a check has tried right values for."""
        self._seen: dict[str, Reading] = {}
        self.verdicts: list[Verdict] = []
        self.stops: list[Stopped] = []
        self.function_stopped = False

    def _ask(self, request: str, *arguments: Any) -> Reading:
        try:
            return self._session.ask(request, *arguments)
        except Stopped as stopped:
            self.stops.append(stopped)
            return Reading(error=as_error(stopped))

    def read(self, name: str) -> Reading:
        if name not in self._seen:
            self._seen[name] = self._ask("read", name)
        return self._seen[name]

    def call(self, name: str, cases: Sequence[Sequence[Any]], swaps: Swaps) -> list[Reading]:
        stops = len(self.stops)
        self.stood_in.update(swaps)
        reply = self._ask("call", name, [[*map(plain, case)] for case in cases], plain(dict(swaps)))
        self.function_stopped |= len(self.stops) > stops
        readings = reply.value if isinstance(reply.value, list) else []
        if len(readings) == len(cases) and all(isinstance(r, Reading) for r in readings):
            return readings
        return [Reading(error=reply.error or f"Stopped: it {GARBLED}")] * len(cases)

    def rework(self, name: str, swaps: Swaps) -> Reading:
        if self._halted and not swaps:  # It would only be stopped again.
            return Reading(error=as_error(self._halted))
        self.stood_in.update(swaps)
        return self._ask("rework", name, plain(dict(swaps)))

    def sources(self, name: str) -> list[str]:
        names = self._ask("sources", name).value
        found = map(str, names) if isinstance(names, list) else ()
        return [source for source in found if source not in self._own]

    def report(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)

    def first_absent(self) -> str:
        return next((name for name, reading in self._seen.items() if reading.absent), "")

    def __getitem__(self, name: str) -> Any:
        reading = self.read(name)
        if reading.absent or reading.error:
            raise KeyError(name)
        return (
            partial(self._call_one, name) if isinstance(reading.value, Routine) else reading.value
        )

    def _call_one(self, name: str, *arguments: Any) -> Any:
        [reading] = self.call(name, [arguments], {})
        if reading.error:
            raise StudentError(reading.error)
        return reading.value

    def __iter__(self) -> Iterator[str]:
        """The names that have been asked for and exist. A notebook is never listed whole."""
        return (name for name, reading in self._seen.items() if not reading.absent)

    def __len__(self) -> int:
        return sum(1 for _ in self)
