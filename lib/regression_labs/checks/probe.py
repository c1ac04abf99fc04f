"""How a check reaches a student's answers, in the notebook or across the class grader's pipe."""

import ast
import io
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

from ..usage import watching
from .locate import places
from .plain_values import agree, names_in, plain, table_of
from .stand_ins import called_like, codes_of, names_for
from .statements import steps_to
from .verdict import Verdict, announce

Swaps = Mapping[str, Any]
"""Right values to stand in for the student's earlier answers, by name."""


@dataclass(frozen=True)
class Reading:
    """A plain value, or the error that came instead, and what else happened on the way."""

    value: Any = None
    error: str = ""
    absent: bool = False
    printed: bool = False
    changed_input: bool = False
    library_calls: tuple[str, ...] = ()


class Probe(ABC):
    failed: Collection[str] = ()
    """The other answers that are known to have lost their marks."""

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

    def read(self, name: str) -> Reading:
        if name not in self.env:
            return Reading(absent=True)
        return _attempt(lambda: self.env[name])

    def call(self, name: str, cases: Sequence[Sequence[Any]], swaps: Swaps) -> list[Reading]:
        with self._aside(swaps):
            return [self._call_once(name, arguments) for arguments in cases]

    def _call_once(self, name: str, arguments: Sequence[Any]) -> Reading:
        copies = [_copy(argument) for argument in arguments]
        reading = _attempt(lambda: self.env[name](*copies))
        return replace(reading, changed_input=not all(map(_untouched, copies, arguments)))

    def rework(self, name: str, swaps: Swaps, reused: Collection[str] = ()) -> Reading:
        """Statements that set a name in `reused` run although it has a stand-in."""
        steps = steps_to(name, self._history(), swaps.keys() - reused)
        if not steps:
            return Reading(absent=True)

        def run() -> Any:
            self.env.pop(name, None)
            for step in steps:
                if not (step.defines and step.sets <= self.env.keys()):
                    self._execute(compile(ast.Module([step.node], []), "<your cell>", "exec"))
            return eval(name, self.env)

        with self._aside(swaps):
            return _attempt(run)

    def sources(self, name: str) -> list[str]:
        waiting = {name}
        if not callable(self.env.get(name)):
            for step in steps_to(name, self._history()):
                waiting |= step.reads | {f".{attribute}" for attribute in step.attributes}
        found: set[str] = set()
        while waiting:
            found.add(current := waiting.pop())
            for code in codes_of(self.env.get(current), self.env):
                waiting |= {*names_in(code), *names_for(current, self.env)} - found
        return sorted(found - {name})

    def locate(self, name: str, *question: Any) -> list[str]:
        return places(self.env, self._history(), name, *question)

    def report(self, verdict: Verdict) -> None:
        announce(verdict)

    def _history(self) -> list[str]:
        """The cells that have run, as IPython keeps them."""
        return [code for code in self.env.get("_ih", ()) if isinstance(code, str)]

    @contextmanager
    def _aside(self, swaps: Swaps) -> Iterator[None]:
        """Run student code quietly, with stand-ins, and then put the notebook back as it was."""
        names, figures, luck = dict(self.env), set(plt.get_fignums()), np.random.get_state()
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


class OutputCounter(io.TextIOBase):
    """Counts printed text and keeps none of it."""

    characters = 0
    encoding = "utf-8"

    def write(self, text: str) -> int:
        self.characters += len(text)
        return len(text)


def error_text(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:500]


def _attempt(action: Callable[[], Any]) -> Reading:
    output = OutputCounter()
    with watching() as used, redirect_stdout(output), redirect_stderr(output):
        try:
            return Reading(
                plain(action()), "", False, output.characters > 0, False, (*sorted(used),)
            )
        except (Exception, SystemExit) as error:
            return Reading(error=error_text(error))


def _copy(value: Any) -> Any:
    if isinstance(value, Table):
        return table_of({label: value.column(label).copy() for label in value.labels})
    return value.copy() if isinstance(value, np.ndarray | list) else value


def _untouched(after: Any, before: Any) -> bool:
    if isinstance(before, Table):
        same_labels = after.labels == before.labels
        return same_labels and all(map(_untouched, after.columns, before.columns))
    if isinstance(before, np.ndarray):
        return after.shape == before.shape and bool(after.tobytes() == before.tobytes())
    return not isinstance(before, list) or agree(plain(after), before, 0)
