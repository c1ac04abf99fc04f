"""Runs again the statements of a notebook that led to one of its values."""

import ast
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from types import CodeType
from typing import Any

from .. import about
from ..reading.code import Statement, read_code
from ..reading.given import only_shows
from ..reading.steps import Step, steps_to
from .stand_ins import codes_of


@lru_cache(maxsize=512)
def compiled(node: ast.stmt) -> CodeType:
    return compile(ast.Module([node], []), "<your cell>", "exec")


class Replay:
    """`execute` runs compiled code in `env`. `history` is the cells that ran there, in order."""

    def __init__(
        self, env: dict[str, Any], execute: Callable[[CodeType], None], history: Iterable[str]
    ) -> None:
        self._env, self._execute = env, execute
        self._cells = [code.statements for code in map(read_code, history) if code.parses]

    def steps(self, name: str, given: Collection[str] = (), wide: bool = False) -> list[Step]:
        """With `wide`, also each statement that could have changed the data in an unseen way."""
        return steps_to(name, self._cells, given, self._could_change if wide else None)

    def _could_change(self, statement: Statement, wanted: set[str]) -> bool:
        if statement.defines or not statement.reads.isdisjoint(about.SHOWING):
            return False
        if any(isinstance(node, ast.While) for node in statement.walk()):
            return False  # It may be an endless loop that the student once interrupted.
        if any(any(codes_of(self._env.get(name), self._env)) for name in statement.reads):
            return True
        return not only_shows(statement.node) and any(
            hasattr(self._env.get(name), "__len__") for name in statement.reads & wanted
        )

    def value(self, name: str, steps: list[Step]) -> Any:
        """What `name` comes to. As in Jupyter, an error ends its own cell and no other."""
        self._env.pop(name, None)
        errors: dict[int, BaseException] = {}
        never_set: dict[str, BaseException] = {}
        for cell, statement in steps:
            try:
                if cell not in errors:
                    self._run(statement)
            except (Exception, SystemExit) as error:
                missing = error.name if isinstance(error, NameError) else None
                errors[cell] = never_set.get(missing or "", error)
            if cell in errors:
                never_set |= dict.fromkeys(statement.sets, errors[cell])
        if steps[-1][0] in errors:
            raise errors[steps[-1][0]]
        return eval(name, self._env)

    def _run(self, statement: Statement) -> None:
        """A function stays as it is now: it may be a stand-in, or have been mended since."""
        kept = {n: self._env[n] for n in statement.sets if callable(self._env.get(n))}
        if statement.node is None or (statement.defines and statement.sets <= kept.keys()):
            return
        self._execute(compiled(statement.node))
        if statement.defines:
            self._env.update(kept)
