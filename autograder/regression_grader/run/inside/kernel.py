"""Runs cells a statement at a time, and answers a check's questions about what they left."""

import ast
import asyncio
import inspect
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import CodeType
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import numpy as np

import regression_labs
from regression_labs.checks.plain_values import Routine, names_in, plain
from regression_labs.checks.probe import Namespace, OutputCounter, Reading, error_text
from regression_labs.checks.stand_ins import called_like, codes_of, names_for
from regression_labs.checks.statements import statements_of

from ..exit_codes import OUT_OF_MEMORY
from .shell import Shell
from .steps import Step, compiled


class Kernel:
    """Each public method is a request that the grader may send."""

    def __init__(self, shell: Shell, names: Iterable[str]) -> None:
        """`names` are those that may hold a function which the lab needs."""
        self._shell, self._env = shell, shell.user_ns
        self.progress = memoryview(bytearray(8)).cast("q")
        """How many statements of the current cell have finished."""
        self._probe = Namespace(self._env, self._execute)
        self._names = frozenset(names)
        self._functions: dict[str, Any] = {}
        self._restored: set[str] = set()
        self._compiled = lru_cache(maxsize=512)(partial(compiled, shell))

    def run(self, source: str, statements: int | None) -> Reading:
        """Run a cell, or its first `statements`. The value lists what is worth a note."""
        sys.stdout = sys.stderr = output = OutputCounter()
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
        history = self._env.setdefault("_ih", [])
        history.append(python)
        first_error, kept = "", list(steps)

        def forget(step: Step) -> None:
            kept.remove(step)
            history[-1] = "\n".join(ast.unparse(other.node) for other in kept)

        for step in steps[:statements]:
            try:
                if self._is_answered(step):
                    self._shell.skipped.append(_as_blank(step))
                    forget(step)
                else:
                    self._execute(step.code)
            except MemoryError:
                os._exit(OUT_OF_MEMORY)  # What it took may still be held: start afresh.
            except BaseException as error:
                if _shows_too_soon(step, error, python):
                    forget(step)
                # A drive, path or package of the student's own machine is no fault in an answer.
                elif not first_error and not isinstance(error, ImportError | OSError):
                    if self._calls_an_answer(step):
                        self._define_answers(steps[self.progress[0] + 1 : statements])
                    return error_text(error), False
                first_error = first_error or error_text(error)
            self.progress[0] += 1
        return first_error, bool(first_error)

    def _calls_an_answer(self, step: Step) -> bool:
        """Whether a step uses one of the lab's functions that is the student's to get wrong."""
        used = (self._env.get(name) for name in self._names.intersection(names_in(step.code)))
        return any(not callable(value) or any(codes_of(value, self._env)) for value in used)

    def _define_answers(self, steps: list[Step]) -> None:
        """A try-out of a broken earlier function is no fault in the `def` below it."""
        for step in steps:
            if isinstance(step.node, ast.FunctionDef | ast.Import | ast.ImportFrom):
                with suppress(Exception):
                    if not self._is_answered(step):
                        self._execute(step.code)

    def _is_answered(self, step: Step) -> bool:
        """Whether a step is a leftover `...` that would wipe out an answer written before it."""
        if not step.may_blank:
            return False
        answer = self._env.get(step.may_blank, ...)
        if not callable(answer):
            return answer is not Ellipsis and isinstance(step.node, ast.Assign)
        routine = plain(answer)
        if not isinstance(routine, Routine) or routine.blank or routine.library:
            return False
        made: dict[str, Any] = {}
        exec(step.code, self._env, made)
        new = made[step.may_blank]
        return new is Ellipsis or plain(new) == Routine(blank=True)

    def _execute(self, code: CodeType) -> None:
        try:
            value = eval(code, self._env)
        except TypeError as error:
            if "is not callable" not in str(error) or not (reused := self._reused()):
                raise
            with self._functions_back(reused):
                value = eval(code, self._env)
                called = {*names_in(code)}
                called.update(*(self._probe.sources(name) for name in called & self._names))
            self._restored.update(called.intersection(reused) or reused)
        if code.co_flags & inspect.CO_COROUTINE:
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

        vars(stopped)["__wrapped__"] = self._functions.get(name)  # Keeps its parameters' names.
        self._env.update(dict.fromkeys(names_for(name, self._env), stopped))
        self._functions[name] = stopped
        return Reading()

    def read(self, name: str) -> Reading:
        with self._functions_back(self._reused()):
            return self._probe.read(name)

    def call(self, name: str, cases: list[list[Any]], swaps: dict[str, Any]) -> Reading:
        with self._functions_back(self._reused()), np.errstate(all="ignore"):
            return Reading(self._probe.call(name, cases, _resolved(swaps)))

    def rework(self, name: str, swaps: dict[str, Any]) -> Reading:
        """`slope = slope(...)` is a step towards the answer, in which the stand-in is called."""
        swaps, own, reused = _resolved(swaps), self._functions, self._reused()
        with self._functions_back(reused):
            self._functions = own | {
                n: called_like(own[n], swaps[n]) for n in swaps.keys() & own.keys()
            }
            try:
                return self._probe.rework(name, swaps, reused)
            finally:
                self._functions = own

    def sources(self, name: str) -> Reading:
        with self._functions_back(self._reused()):
            return Reading(self._probe.sources(name))


def _shows_too_soon(step: Step, error: BaseException, cell: str) -> bool:
    """Whether it only tries out what its cell goes on to set. That works on a cell's second run."""
    if not (isinstance(error, NameError) and isinstance(step.node, ast.Expr)):
        return False
    return any(error.name in statement.sets for statement in statements_of(cell))


def _as_blank(step: Step) -> str:
    name = step.may_blank
    return f"{name} = ..." if isinstance(step.node, ast.Assign) else f"def {name}: ..."


def _resolved(swaps: dict[str, Any]) -> dict[str, Any]:
    return {
        name: getattr(regression_labs, value.library) if isinstance(value, Routine) else value
        for name, value in swaps.items()
    }
