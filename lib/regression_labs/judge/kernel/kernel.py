"""Runs cells a statement at a time, and answers a check's questions about what they left."""

import ast
import asyncio
import inspect
import sys
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import numpy as np

import regression_labs

from ... import asking
from ...checks import replay
from ...checks.failure import Failure
from ...checks.packing import unpack
from ...checks.plain_values import Routine, names_in
from ...checks.probe import Namespace, OutputCounter, Reading
from ...checks.stand_ins import names_for
from ...internals import HISTORY
from ...reading import read_code
from ..rules.in_a_cell import CellRun
from ..rules.reused_names import Functions
from ..wire import Packed
from .compiling import compiled
from .shell import make_shell


class Kernel:
    """Each public method is a request that the judge may send."""

    def __init__(self, lab_cells: Sequence[str]) -> None:
        """The lab's code cells are read and compiled now, so that no fork has to."""
        asking.use(asking.running_lab())  # Before any cell can change the working folder.
        self._shell = make_shell()
        self._env = self._shell.user_ns
        self.progress = memoryview(bytearray(8)).cast("q")
        """How many statements of the current cell have finished."""
        self._probe = Namespace(self._env, self._execute)
        statements = [each for source in lab_cells for each in read_code(source).statements]
        self._functions = Functions(self._env, {n for s in statements if s.defines for n in s.sets})
        self._unmade: set[str] = set()
        self._as_it_ended: dict[str, Any] = {}
        self._compiled = lru_cache(maxsize=512)(partial(compiled, self._shell))
        for source in lab_cells:
            with suppress(SyntaxError):
                self._compiled(source)
        for statement in statements:
            for each in statement, *read_code(statement.text).statements:
                if each.node:
                    replay.compiled(each.node)

    def run(self, source: str, statements: int | None) -> Reading:
        """Run a cell, or its first `statements`. The value lists what is worth a note."""
        sys.stdout = sys.stderr = output = OutputCounter()
        self._shell.skipped.clear()
        self._functions.restored.clear()
        self.progress[0] = 0
        cell = CellRun(self._env, self._execute, self._functions.names, self._unmade)
        try:
            python, steps = self._compiled(source)
        except Exception as error:
            cell.failure = Failure.of(error)
        else:
            history = self._env.setdefault(HISTORY, [])
            history.append(python)
            cell.run(steps[:statements], self.progress)
            if cell.passed_over or statements is not None:
                kept = (step for step in steps[:statements] if step not in cell.passed_over)
                history[-1] = "\n".join(ast.unparse(step.node) for step in kept)
        if plt.get_fignums():
            plt.close("all")  # As Jupyter does once it has shown them.
        skipped, restored = (*self._shell.skipped, *cell.blanks), sorted(self._functions.restored)
        events = (skipped, tuple(restored), tuple(sorted(cell.unmade)), cell.carried_on)
        return Reading((*events, output.characters), cell.failure)

    def _execute(self, code: CodeType) -> None:
        value = self._functions.evaluate(code, partial(self._called_by, code))
        if code.co_flags & inspect.CO_COROUTINE:
            value = asyncio.run(value)
        if value is not None:
            self._env["_"] = value

    def _called_by(self, code: CodeType) -> set[str]:
        names = set(names_in(code))
        return names.union(*map(self._probe.sources, names & self._functions.names))

    def save(self, name: str, base64: str) -> Reading:
        """Put a data file of the student's in the working folder."""
        Path(name).write_bytes(b64decode(base64))
        return Reading()

    def disable(self, name: str) -> Reading:
        """Make a function that hung or crashed fail at once, to spare the cells that call it."""

        def stopped(*_arguments: Any, **_options: Any) -> NoReturn:
            raise RuntimeError(f"{name} was stopped when it was checked, and is not run again")

        vars(stopped)["__wrapped__"] = self._functions.held.get(name)  # For its parameters' names.
        self._env.update(dict.fromkeys(names_for(name, self._env), stopped))
        self._functions.held[name] = stopped
        return Reading()

    def suppose(self, name: str, statements: list[str]) -> Reading:
        """Once a notebook has ended, work `name` out as if only these statements had led to it."""
        self._as_it_ended = self._as_it_ended or dict(self._env)
        self._env.clear()
        self._env.update(self._as_it_ended | {HISTORY: statements})
        self._env.pop(name, None)
        self._functions.held.pop(name, None)
        self._probe = Namespace(self._env, self._execute)
        again = replay.Replay(self._env, self._execute, statements)
        with self._functions.put_back(), suppress(Exception, SystemExit):
            again.value(name, again.steps(name))
        return Reading()

    def read(self, name: str) -> Reading:
        with self._functions.put_back():
            return self._probe.read(name)

    def call(
        self, name: str, cases: list[list[Any]], swaps: dict[str, Any], options: dict[str, Any]
    ) -> Reading:
        with self._functions.put_back(), np.errstate(all="ignore"):
            return Reading(self._probe.call(name, cases, _resolved(swaps), options))

    def rework(self, name: str, swaps: dict[str, Any]) -> Reading:
        swaps = _resolved(swaps)
        with self._functions.put_back() as reused, self._functions.standing_in(swaps):
            return self._probe.rework(name, swaps, reused)

    def retrace(self, name: str) -> Reading:
        with self._functions.put_back():
            return Reading((self._probe.retrace(name), name in self._probe.wide))

    def locate(self, name: str, *question: Any) -> Reading:
        *facts, swaps = question
        with self._functions.put_back():
            return Reading(self._probe.locate(name, *facts, _resolved(swaps)))

    def sources(self, name: str) -> Reading:
        with self._functions.put_back():
            return Reading(self._probe.sources(name))


def _resolved(swaps: dict[str, Any]) -> dict[str, Any]:
    def resolve(value: Any) -> Any:
        if isinstance(value, Routine):
            return getattr(regression_labs, value.library)
        return unpack(value.text) if isinstance(value, Packed) else value

    return {name: resolve(value) for name, value in swaps.items()}
