"""The allowances made between one statement of a cell and the next."""

import ast
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from types import CodeType
from typing import Any

from ...checks.failure import Failure
from ...checks.plain_values import Routine, plain
from ...checks.stand_ins import codes_of
from ..kernel.compiling import CompiledStatement


class CellRun:
    """One run of one cell. As in Jupyter an error ends it, unless a rule below says otherwise.

    `functions` are the lab's names for functions. `unmade` are the names that earlier cells
    failed to set for want of the student's own machine, and this cell adds to them.
    """

    def __init__(
        self,
        env: dict[str, Any],
        execute: Callable[[CodeType], None],
        functions: Collection[str],
        unmade: set[str],
    ) -> None:
        self._env, self._execute, self._functions, self.unmade = env, execute, functions, unmade
        self.failure: Failure | None = None
        self.carried_on = False
        self.blanks: list[str] = []
        self.passed_over: list[CompiledStatement] = []

    def run(self, steps: Sequence[CompiledStatement], finished: memoryview) -> None:
        for number, step in enumerate(steps):
            try:
                self._run(step)
            except MemoryError:
                raise  # What it took may still be held, so the process must start afresh.
            except BaseException as error:
                failure, rest = Failure.of(error), steps[number + 1 :]
                if not (self._own_machine(step, failure) or _shown_too_soon(step, failure, rest)):
                    self.failure, self.carried_on = failure, False
                    self._define_below_a_try_out(step, rest)
                    return
                self.failure, self.carried_on = self.failure or failure, True
                self.passed_over.append(step)
            finished[0] += 1

    def _run(self, step: CompiledStatement) -> None:
        if self._leftover_blank(step):
            name = step.may_blank
            is_def = isinstance(step.node, ast.FunctionDef)
            self.blanks.append(f"def {name}: ..." if is_def else f"{name} = ...")
            self.passed_over.append(step)
        else:
            self._execute(step.code)

    def _leftover_blank(self, step: CompiledStatement) -> bool:
        """A `...` that would wipe out an answer written before it is skipped."""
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

    def _own_machine(self, step: CompiledStatement, failure: Failure) -> bool:
        """A line that needs the student's own drive, package or keyboard fails alone."""
        if not (failure.outside or failure.name in self.unmade):
            return False
        self.unmade |= step.names.sets
        return True

    def _define_below_a_try_out(
        self, failed: CompiledStatement, rest: Sequence[CompiledStatement]
    ) -> None:
        """A try-out of a broken earlier function is no fault in the `def` below it.

        If `print(slope(t, "x", "y"))` raises just above `def intercept`, the `def` still runs.
        """
        used = (self._env.get(name) for name in failed.names.reads if name in self._functions)
        if any(value is None or any(codes_of(value, self._env)) for value in used):
            for step in rest:
                if isinstance(step.node, ast.FunctionDef | ast.Import | ast.ImportFrom):
                    with suppress(Exception):
                        self._run(step)


def _shown_too_soon(
    step: CompiledStatement, failure: Failure, rest: Sequence[CompiledStatement]
) -> bool:
    """`print(gap)` above `gap = 3` fails alone. It worked when the student ran the cell twice."""
    return isinstance(step.node, ast.Expr) and any(failure.name in s.names.sets for s in rest)
