"""Runs cells a statement at a time, and answers a check's questions about what they left."""

import ast
import asyncio
import inspect
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import CodeType
from typing import Any, NoReturn

import matplotlib.pyplot as plt

import regression_labs
from regression_labs.checks.probe import Namespace, Reading, Tally, error_text
from regression_labs.checks.values import Routine

from ..signs import OUT_OF_MEMORY
from .shell import Shell


class Kernel:
    """Each public method is a request that the grader may send."""

    def __init__(self, shell: Shell, names: Iterable[str]) -> None:
        """`names` are those that may hold a function which the lab needs."""
        self._shell, self._env = shell, shell.user_ns
        self.progress = memoryview(bytearray(8)).cast("q")
        """How many statements of the current cell have finished."""
        self._probe = Namespace(self._env)
        self._names = tuple(names)
        self._functions: dict[str, Any] = {}
        self._restored: set[str] = set()
        self._compiled = lru_cache(maxsize=512)(self._compile)

    def run(self, source: str, statements: int | None) -> Reading:
        """Run a cell, or its first `statements`. The value lists what is worth a note."""
        sys.stdout = sys.stderr = output = Tally()
        self._shell.skipped.clear()
        self._restored.clear()
        error, carried_on = self._run(source, statements)
        if plt.get_fignums():
            plt.close("all")  # As Jupyter does once it has shown them.
        events = (tuple(self._shell.skipped), tuple(self._restored), output.characters, carried_on)
        return Reading(events, error)

    def _run(self, source: str, statements: int | None) -> tuple[str, bool]:
        self.progress[0] = 0
        try:
            python, steps = self._compiled(source)
        except Exception as error:
            return error_text(error), False
        self._env.setdefault("_ih", []).append(python)
        first_error = ""
        for step in steps[:statements]:
            try:
                self._execute(step)
            except MemoryError:
                os._exit(OUT_OF_MEMORY)  # What it took may still be held: start afresh.
            except BaseException as error:
                # A drive, path or package of the student's own machine is no fault in an answer.
                if not first_error and not isinstance(error, ImportError | OSError):
                    return error_text(error), False
                first_error = first_error or error_text(error)
            self.progress[0] += 1
        return first_error, bool(first_error)

    def _compile(self, source: str) -> tuple[str, list[CodeType]]:
        try:
            tree = ast.parse(source, "cell")
        except SyntaxError:  # Only then can it hold magics, and looking for them is slow.
            source = self._shell.transform_cell(source)  # type: ignore[no-untyped-call]
            tree = ast.parse(source, "cell")
        name, flags = self._shell.compile.cache(source), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        return source, [
            compile(ast.Expression(node.value), name, "eval", flags)
            if node is tree.body[-1] and isinstance(node, ast.Expr)
            else compile(ast.Module([node], []), name, "exec", flags)
            for node in tree.body
        ]

    def _execute(self, step: CodeType) -> None:
        try:
            value = eval(step, self._env)
        except TypeError as error:
            if "is not callable" not in str(error) or not (reused := self._reused()):
                raise
            with self._functions_back(reused):
                value = eval(step, self._env)
            self._restored.update(reused)
        if step.co_flags & inspect.CO_COROUTINE:
            value = asyncio.run(value)
        if value is not None:
            self._env["_"] = value
        self._functions.update({n: f for n in self._names if callable(f := self._env.get(n))})

    def _reused(self) -> list[str]:
        """The names that held a function, and now hold something else."""
        return [name for name in self._functions if not callable(self._env.get(name))]

    @contextmanager
    def _functions_back(self, names: list[str]) -> Iterator[None]:
        values = {name: self._env.get(name) for name in names}
        self._env.update({name: self._functions[name] for name in names})
        try:
            yield
        finally:
            for name, value in values.items():
                if self._env.get(name) is self._functions[name]:
                    self._env[name] = value

    def prepare(self, sources: Iterable[str]) -> None:
        """Compile the lab's own cells before forking, so that no fork has to."""
        for source in sources:
            with suppress(SyntaxError):
                self._compiled(source)

    def disable(self, name: str) -> Reading:
        """Make a function that hung or crashed fail at once, to spare the cells that call it."""

        def stopped(*_arguments: Any, **_options: Any) -> NoReturn:
            raise RuntimeError(f"{name} was stopped when it was checked, and is not run again")

        self._env[name] = self._functions[name] = stopped
        return Reading()

    def read(self, name: str, as_function: bool = False) -> Reading:
        with self._functions_back(self._reused() if as_function else []):
            return self._probe.read(name)

    def call(self, name: str, cases: list[list[Any]], swaps: dict[str, Any]) -> Reading:
        with self._functions_back(self._reused()):
            return Reading(self._probe.call(name, cases, _resolved(swaps)))

    def rework(self, name: str, swaps: dict[str, Any]) -> Reading:
        return self._probe.rework(name, _resolved(swaps))

    def sources(self, name: str) -> Reading:
        with self._functions_back([name] if name in self._reused() else []):
            return Reading(self._probe.sources(name))


def _resolved(swaps: dict[str, Any]) -> dict[str, Any]:
    return {
        name: getattr(regression_labs, value.library) if isinstance(value, Routine) else value
        for name, value in swaps.items()
    }
