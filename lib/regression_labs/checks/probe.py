"""How a check reaches a student's answers, in the notebook or across the class grader's pipe."""

import ast
import io
import random
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, replace
from types import CodeType
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from IPython.utils.capture import capture_output

from ..internals import history_of
from ..reading.steps import Step
from ..usage import watching
from .failure import Failure
from .locate import failing_line, places
from .plain_values import agree, names_in, plain, table_of
from .replay import Replay
from .stand_ins import called_like, codes_of, names_for
from .verdict import Verdict, announce

Swaps = Mapping[str, Any]
"""Right values to stand in for the student's earlier answers, by name."""


@dataclass(frozen=True)
class Reading:
    """A plain value, or the error that came instead, and what else happened on the way."""

    value: Any = None
    failure: Failure | None = None
    absent: bool = False
    printed: bool = False
    changed_input: bool = False
    library_calls: tuple[str, ...] = ()

    @property
    def error(self) -> str:
        """The failure as Python words it, or nothing."""
        return str(self.failure or "")


class Probe(ABC):
    failed: Collection[str] = ()
    """The other answers that are known to have lost their marks."""
    variant: int | None = None
    """Which of a question's variants this student was given, if the grader has worked it out."""
    explains = True
    """Whether a hint is wanted, and may be searched for in the student's own process."""

    @abstractmethod
    def read(self, name: str) -> Reading:
        """The value that `name` has now."""

    @abstractmethod
    def call(self, name: str, cases: Sequence[Sequence[Any]], swaps: Swaps) -> list[Reading]:
        """What a function gives for each list of arguments."""

    @abstractmethod
    def rework(self, name: str, swaps: Swaps) -> Reading:
        """What the student's own statements give for `name` when they run again."""

    @abstractmethod
    def retrace(self, name: str) -> bool:
        """Find statements that give `name` the very value that it has, for `rework` to run.

        False if there are none. What `rework` gives is then not to be believed.
        """

    @abstractmethod
    def sources(self, name: str) -> list[str]:
        """The names that `name` is worked out from, directly or not.

        Among them, each with its dot, are the attributes that its statements use: ".where".
        """

    def locate(self, name: str, *question: Any) -> list[str]:
        """Sentences that say where `name` needs mending. `locate.places` gives the arguments."""
        return []

    @abstractmethod
    def report(self, verdict: Verdict) -> None:
        """Take note of a check's result."""


class Namespace(Probe):
    """The globals of a notebook that runs in this process. `execute` runs a statement in them."""

    def __init__(
        self, env: dict[str, Any], execute: Callable[[CodeType], None] | None = None
    ) -> None:
        self.env = env
        self._execute = execute or (lambda code: exec(code, env))
        self.wide: set[str] = set()
        """The names whose values only a wide replay gives again."""

    def read(self, name: str) -> Reading:
        if name not in self.env:
            return Reading(absent=True)
        return self._attempt(lambda: self.env[name])

    def call(
        self,
        name: str,
        cases: Sequence[Sequence[Any]],
        swaps: Swaps,
        options: Mapping[str, Any] | None = None,
    ) -> list[Reading]:
        with self._aside(swaps):
            return [self._call_once(name, arguments, options or {}) for arguments in cases]

    def _call_once(
        self, name: str, arguments: Sequence[Any], options: Mapping[str, Any]
    ) -> Reading:
        copies = [_copy(argument) for argument in arguments]
        reading = self._attempt(lambda: self.env[name](*copies, **options))
        return replace(reading, changed_input=not all(map(_untouched, copies, arguments)))

    def rework(self, name: str, swaps: Swaps, reused: Collection[str] = ()) -> Reading:
        """Statements that set a name in `reused` run although it has a stand-in."""
        steps = self._steps(name, swaps.keys() - reused)
        if not steps:
            return Reading(absent=True)
        with self._aside(swaps):
            made: set[str] = set()
            for _, step in steps:  # What a step changes must not be the notebook's own.
                self.env.update(
                    {n: _copy(self.env[n]) for n in step.changes - made if n in self.env}
                )
                made |= step.sets | step.changes
            return self._attempt(lambda: self._replay().value(name, steps))

    def retrace(self, name: str) -> bool:
        own = self.read(name)
        self.wide.discard(name)
        if _reproduces(self.rework(name, {}), own):
            return True
        self.wide.add(name)
        if _reproduces(self.rework(name, {}), own):
            return True
        self.wide.discard(name)
        return False

    def sources(self, name: str) -> list[str]:
        waiting = {name}
        if not callable(self.env.get(name)):
            for _, step in self._steps(name):
                waiting |= step.reads
                waiting |= {f".{n.attr}" for n in step.walk() if isinstance(n, ast.Attribute)}
        found: set[str] = set()
        while waiting:
            found.add(current := waiting.pop())
            for code in codes_of(self.env.get(current), self.env):
                waiting |= {*names_in(code), *names_for(current, self.env)} - found
        return sorted(found - {name})

    def locate(self, name: str, *question: Any) -> list[str]:
        return places(self.env, history_of(self.env), name, *question)

    def report(self, verdict: Verdict) -> None:
        announce(verdict)

    def _attempt(self, action: Callable[[], Any]) -> Reading:
        output = OutputCounter()
        with watching() as used, redirect_stdout(output), redirect_stderr(output):
            try:
                value = plain(action())
            except (Exception, SystemExit) as error:
                code = failing_line(error, self.env, history_of(self.env))
                return Reading(failure=replace(Failure.of(error), code=code))
        return Reading(value, printed=output.characters > 0, library_calls=(*sorted(used),))

    def _replay(self) -> Replay:
        return Replay(self.env, self._execute, history_of(self.env))

    def _steps(self, name: str, given: Collection[str] = ()) -> list[Step]:
        return self._replay().steps(name, given, wide=name in self.wide)

    @contextmanager
    def _aside(self, swaps: Swaps) -> Iterator[None]:
        """Run student code quietly, with stand-ins, and then put the notebook back as it was."""
        names, figures, luck = dict(self.env), set(plt.get_fignums()), np.random.get_state()
        pythons_luck = random.getstate()
        for name, value in swaps.items():
            stand_in = called_like(names.get(name), value) if callable(value) else _copy(value)
            self.env.update(dict.fromkeys(names_for(name, self.env), stand_in))
        try:
            with warnings.catch_warnings(action="ignore"), capture_output(False, False):
                yield
        finally:
            for name in self.env.keys() - names.keys():
                del self.env[name]
            self.env.update(names)
            for figure in set(plt.get_fignums()) - figures:
                plt.close(figure)
            np.random.set_state(luck)
            random.setstate(pythons_luck)


class OutputCounter(io.TextIOBase):
    """Counts printed text and keeps none of it."""

    characters = 0
    encoding = "utf-8"

    def write(self, text: str) -> int:
        self.characters += len(text)
        return len(text)


def _reproduces(again: Reading, own: Reading) -> bool:
    if own.absent or own.value is Ellipsis:
        return again.absent or again.value is Ellipsis or again.failure is not None
    return not (again.absent or again.failure) and agree(again.value, own.value, 1e-12)


def _copy(value: Any) -> Any:
    if isinstance(value, Table):
        return table_of({label: value.column(label).copy() for label in value.labels})
    return value.copy() if isinstance(value, np.ndarray | list | dict | set) else value


def _untouched(after: Any, before: Any) -> bool:
    if isinstance(before, Table):
        same_labels = after.labels == before.labels
        return same_labels and all(map(_untouched, after.columns, before.columns))
    if isinstance(before, np.ndarray):
        return after.shape == before.shape and bool(after.tobytes() == before.tobytes())
    return not isinstance(before, list) or agree(plain(after), before, 0)
