"""`slope = slope(...)` costs nothing: the function is put back wherever it is called."""

import builtins
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import CodeType
from typing import Any

from ...checks.stand_ins import called_like

_BUILT_IN = {name: value for name, value in vars(builtins).items() if callable(value)}


class Functions:
    """Remembers the last function that each of a lab's `names` has held."""

    def __init__(self, env: dict[str, Any], names: set[str]) -> None:
        self._env, self.names = env, frozenset(names)
        self.held: dict[str, Any] = {}
        self.restored: set[str] = set()

    def evaluate(self, code: CodeType, called: Callable[[], set[str]]) -> Any:
        """Run a statement. If it fails while a function's name is taken, try with the function."""
        try:
            value = eval(code, self._env)
        except TypeError as first:
            if not (reused := self._reused({**_BUILT_IN, **self.held})):
                raise
            with self._back(reused):
                try:
                    value = eval(code, self._env)
                except TypeError:
                    raise first from None
                self.restored |= called().intersection(reused) or set(reused)
        self.held.update({n: f for n in self.names if callable(f := self._env.get(n))})
        return value

    @contextmanager
    def put_back(self) -> Iterator[list[str]]:
        """Gives the names that held a function, and hold something else now."""
        reused = self._reused(self.held)
        with self._back(reused):
            yield list(reused)

    @contextmanager
    def standing_in(self, swaps: Mapping[str, Any]) -> Iterator[None]:
        """`slope = slope(...)` may be a step towards an answer, in which the stand-in is called."""
        own = self.held
        self.held = own | {n: called_like(own[n], swaps[n]) for n in swaps.keys() & own.keys()}
        try:
            yield
        finally:
            self.held = own

    def _reused(self, functions: dict[str, Any]) -> dict[str, Any]:
        return {n: f for n, f in functions.items() if not callable(self._env.get(n, f))}

    @contextmanager
    def _back(self, functions: dict[str, Any]) -> Iterator[None]:
        values = {name: self._env[name] for name in functions}
        self._env.update(functions)
        try:
            yield
        finally:
            for name, value in values.items():
                if self._env.get(name) is functions[name]:
                    self._env[name] = value
