"""Works out expressions, within a budget. No step is worked out twice for the same values."""

import ast
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

Scope = dict[str, Any]
Operation = Callable[..., Any]

LONGEST = 20_000
"""The most numbers in one value. A grid may hold only `_LARGEST_GRID`, as grids multiply."""
_LARGEST_GRID = 16
_LONGEST_TEXT = 200


class Refused(Exception):
    """The code is not plainly pure, or would take too much time or memory."""


class Expression:
    """`run(scope)` gives its value. An edit is tried by putting another `run` in its place.

    It is `operation` applied to `parts`, the variable `name`, a value that `is_typed`, or else a
    call of a helper or a comprehension. `node` and `statement` say where the student wrote it.
    `value` and `scope` are from the unedited run.
    """

    operation: Operation | None = None
    parts: tuple["Expression", ...] = ()
    name = ""
    is_typed = False
    node: ast.expr
    statement: ast.stmt
    value: Any = None
    scope: Scope | None = None

    def __init__(self, run: Callable[[Scope], Any]) -> None:
        self.run = run


def constant(value: Any) -> Expression:
    made = Expression(lambda _scope: value)
    made.is_typed = True
    return made


def variable(name: str) -> Expression:
    made = Expression(lambda scope: scope[name])
    made.name = name
    return made


class Machine:
    """`work` counts what has been done, in units of about half a microsecond. It stops at `limit`.

    `costs` holds the work of each operation that is dearer than arithmetic.
    """

    def __init__(self, costs: Mapping[Operation, int]) -> None:
        self.work = 0
        self.limit = 0
        self._costs = costs
        self._known: dict[tuple[Any, ...], Any] = {}
        self._kept: list[Any] = []
        """Each value whose `id` is in a key of `_known`, so that no other can get that `id`."""

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > self.limit:
            raise Refused

    def call(self, operation: Operation, *values: Any) -> Any:
        key = (operation, *map(id, values))
        found = self._known.get(key)
        if found is None:
            self.spend(self._costs.get(operation, 3))
            found = operation(*values)
            size_of(found)
            self.work += _work_on(found) + sum(map(_work_on, values))
            self._known[key] = found
            self._kept.append(values)
        return found

    def applied(self, operation: Operation, *parts: Expression) -> Expression:
        call, known = self.call, self._known.get

        # Most of the search's time is spent in these, so the common lengths are spelt out.
        def with_one(scope: Scope) -> Any:
            a = parts[0].run(scope)
            found = known((operation, id(a)))
            return call(operation, a) if found is None else found

        def with_two(scope: Scope) -> Any:
            a, b = parts[0].run(scope), parts[1].run(scope)
            found = known((operation, id(a), id(b)))
            return call(operation, a, b) if found is None else found

        def with_any(scope: Scope) -> Any:
            return call(operation, *[part.run(scope) for part in parts])

        made = Expression(
            with_two if len(parts) == 2 else with_one if len(parts) == 1 else with_any
        )
        made.operation, made.parts = operation, parts
        return made


def _work_on(value: Any) -> int:
    """What it costs to read or to make a value, beyond the cost for a small one."""
    kind = type(value)
    if kind is np.ndarray:
        return int(value.nbytes) // 256
    if kind is list or kind is tuple:
        return len(value) // 2
    return sum(map(_work_on, value.values())) // 2 if isinstance(value, dict) else 0


def size_of(value: Any) -> int:
    """How many items a value holds. One that has grown too large is refused."""
    kind = type(value)
    if kind is np.float64 or kind is float:
        return 1
    if kind is np.ndarray:
        size = int(value.size)
        fits = value.dtype.kind in "biufU" and (value.ndim < 2 or size <= _LARGEST_GRID)
    elif kind is list or kind is tuple:
        size, fits = 1 + sum(map(size_of, value)), True
    elif isinstance(value, dict):
        return sum(map(size_of, value.values()))
    elif isinstance(value, str):
        size, fits = 1, len(value) <= _LONGEST_TEXT
    else:
        size, fits = 1, abs(value) < 2**62 if kind is int else not isinstance(value, complex)
    if not fits or size > LONGEST:
        raise Refused
    return size
