"""A student's answers as a test sees them from outside the student's process."""

import builtins
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

import numpy as np
from datascience import Table

import regression_labs

from ..checks import packing
from ..checks.failure import Failure
from ..checks.plain_values import Routine, plain
from ..checks.probe import Probe, Reading, Swaps
from ..checks.verdict import Verdict
from ..lab import Lab
from ..reading import givens
from .runner import GARBLED, Stopped
from .state import NotebookState
from .wire import Packed


class Remote(Probe, Mapping[str, Any]):
    """The `env` of one question's test: a probe for our checks, and a mapping for any other test.

    `failed` are the other answers that lost their marks. `own` are those that were right until
    this answer's code set them again, as `r = 0.5` would, and so earn it no follow-through.
    """

    def __init__(
        self, state: NotebookState, lab: Lab, own: Collection[str], failed: Collection[str]
    ) -> None:
        self._state, self._lab, self._own = state, lab, own
        self.failed = failed
        self.stood_in: set[str] = set()
        """The earlier answers that a check has tried right values for."""
        self.seen: dict[str, Reading] = {}
        self.looked_up: list[str] = []
        """The names that a plain test has asked for."""
        self.verdicts: list[Verdict] = []
        self.failures: list[Failure] = []
        self.function_stopped = False
        self.changed_unseen = False
        """Whether the value depends on a statement that does not set or plainly change a name."""

    def _ask(self, request: str, *arguments: Any) -> Reading:
        try:
            reading = self._state.ask(request, *arguments)
        except Stopped as stopped:
            reading = Reading(failure=stopped.failure)
        self.failures += filter(None, [reading.failure])
        return reading

    def read(self, name: str) -> Reading:
        if name not in self.seen:
            self.seen[name] = self._ask("read", name)
        return self.seen[name]

    def call(
        self,
        name: str,
        cases: Sequence[Sequence[Any]],
        swaps: Swaps,
        options: Mapping[str, Any] | None = None,
    ) -> list[Reading]:
        arguments = _plain(cases)
        reply = self._ask("call", name, arguments, self._sent(swaps), plain(dict(options or {})))
        self.function_stopped |= bool(reply.failure and reply.failure.stopped)
        readings = reply.value if isinstance(reply.value, list) else []
        if len(readings) == len(cases) and all(isinstance(r, Reading) for r in readings):
            self.failures += filter(None, (reading.failure for reading in readings))
            return readings
        return [Reading(failure=reply.failure or Stopped(GARBLED).failure)] * len(cases)

    def rework(self, name: str, swaps: Swaps) -> Reading:
        return self._ask("rework", name, self._sent(swaps))

    def retrace(self, name: str) -> bool:
        reply = self._ask("retrace", name).value
        found, self.changed_unseen = map(bool, reply) if _is_pair(reply) else (False, False)
        return found

    def sources(self, name: str) -> list[str]:
        names = self._ask("sources", name).value
        found = map(str, names) if isinstance(names, list) else ()
        return [source for source in found if source not in self._own]

    def locate(self, name: str, *question: Any) -> list[str]:
        """It sends the right values, so never in a hidden case. A stop costs only the hint."""
        if not self.explains:
            return []
        *facts, swaps = question
        with suppress(Stopped):
            found = self._state.ask("locate", name, *map(_plain, facts), self._sent(swaps)).value
            return [str(each) for each in found] if isinstance(found, list) else []
        return []

    def report(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)

    def _sent(self, swaps: Swaps) -> dict[str, Any]:
        self.stood_in.update(swaps)
        return {name: _function(v) if callable(v) else plain(v) for name, v in swaps.items()}

    def __getitem__(self, name: str) -> Any:
        if name in (tools := _imported_by(self._lab)):
            return tools[name]
        self.looked_up.append(name)
        reading = self.read(name)
        if reading.absent or reading.failure:
            raise KeyError(name)
        is_function = isinstance(reading.value, Routine)
        return partial(self._call_one, name) if is_function else reading.value

    def _call_one(self, name: str, /, *arguments: Any, **options: Any) -> Any:
        [reading] = self.call(name, [arguments], {}, options)
        if reading.failure:  # A test may expect an error, so it is raised as the same kind.
            kind = vars(builtins).get(reading.failure.kind, RuntimeError)
            if not (isinstance(kind, type) and issubclass(kind, Exception)):
                kind = RuntimeError
            raise kind(reading.failure.message)
        return reading.value

    def __iter__(self) -> Iterator[str]:
        """The names that have been asked for and exist. A notebook is never listed whole."""
        return (name for name, reading in self.seen.items() if not reading.absent)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _is_pair(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(type(v) is bool for v in value)


def _plain(value: Any) -> Any:
    """A test's own numbers go as they are, even an array with no dimensions."""
    arrays = value.columns if isinstance(value, Table) else [value]
    if all(isinstance(each, np.ndarray) and each.dtype.kind in "biuf" for each in arrays):
        return value
    return type(value)(map(_plain, value)) if type(value) in (list, tuple) else plain(value)


@lru_cache(maxsize=256)
def _function(right: Any) -> Routine | Packed:
    name = getattr(right, "__name__", "")
    if name in regression_labs.__all__ and getattr(regression_labs, name) is right:
        return Routine(library=name)
    return Packed(packing.pack(right))


@lru_cache(maxsize=64)
def _imported_by(lab: Lab) -> dict[str, Any]:
    """What the lab imports. A plain test that asks for `np` gets this process's own."""
    scope: dict[str, Any] = {}
    for statement in givens(lab).statements.values():
        if statement.imports:
            exec(statement.text, {}, scope)
    return {n: v for n, v in scope.items() if all(n != q.name for q in lab.questions)}
