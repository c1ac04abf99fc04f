"""The names that a lab relies on, and which of them a student's cell has replaced."""

import builtins
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
from datascience import Table

from ..checks.plain_values import agree, plain
from ..lab import Lab, answer_id
from ..reading import givens, read_code
from .runs import Run

_DATA = (Table, np.ndarray, list, str, int, float, np.number)


@dataclass(frozen=True)
class _Kept:
    """`way_back` fits after "To get it back, "."""

    value: Any
    way_back: str


class LabNames:
    """They are what the lab's own cells set, the built-in functions that those call, and the
    functions that the student has written as answers.
    """

    def __init__(self, lab: Lab, env: dict[str, Any]) -> None:
        self._given, self._env = givens(lab), env
        self._answers = {question.name for question in lab.questions}
        read = {name for source in self._given.needed for name in read_code(source).reads}
        self._kept = {
            name: _Kept(getattr(builtins, name), f"run `del {name}` once")
            for name in read.intersection(dir(builtins))
        }
        prose = "\n".join(cell.source for cell in lab.cells if cell.kind != "code")
        self.in_use = read | read_code(self._given.set_up).sets | self._answers
        """The names that a cell or a question goes on to use."""
        self.in_use |= {name for name in self._given.setters if f"`{name}`" in prose}

    def learn_from(self, run: Run) -> None:
        """Keep what the lab's own statements, and the student's functions, have just set."""
        last = {name: each for each in run.code.statements for name in each.sets | each.changes}
        for name in filter(run.has_set, last.keys() & self._env.keys()):
            value, text = self._env[name], last[name].text
            if name not in self._answers:
                if name in self._given.setters and text in self._given.statements and name != "me":
                    copy = deepcopy(value) if isinstance(value, _DATA) else value
                    self._kept[name] = _Kept(copy, self._way_back(name))
            elif callable(value):
                self._kept[name] = _Kept(value, f"run the cell that defines `{name}`")
            elif run.cell_id == answer_id(name):  # The function itself was typed over.
                self._kept.pop(name, None)

    def setting(self, name: str) -> str:
        """The first line of the lab's own statement that sets `name`, if there is one."""
        statements = read_code(self._given.setters.get(name, "")).statements
        return next((each.text.splitlines()[0] for each in statements if name in each.sets), "")

    def _way_back(self, name: str) -> str:
        if self._given.setters[name] == self._given.set_up:
            return "run the lab's first code cell"
        return f"run the lab's cell with `{self.setting(name)}`"

    def replaced(self, names: Iterable[str]) -> list[str]:
        """Those of `names` that no longer hold what the lab needs."""
        return sorted(name for name in self._kept.keys() & names if not self._holds(name))

    def _holds(self, name: str) -> bool:
        kept = self._kept[name].value
        now = self._env.get(name, getattr(builtins, name, None))
        if name in self._answers:
            return callable(now) or now is Ellipsis
        if isinstance(kept, Table) and isinstance(now, Table):  # More columns do no harm.
            now = now.select([label for label in kept.labels if label in now.labels])
        with suppress(Exception):
            return now is kept or (isinstance(kept, _DATA) and agree(plain(now), plain(kept), 0))
        return False

    def is_lost(self, name: str) -> bool:
        """Whether a replaced name holds another kind of thing, such as a number for a function."""
        kept, now = self._kept[name].value, self._env.get(name)
        return not callable(now) if callable(kept) else type(plain(now)) is not type(plain(kept))

    def way_out(self, name: str) -> str:
        return (
            f"Give yours another name, such as `my_{name}`. To get `{name}` back, "
            f"{self._kept[name].way_back}. Then run your cell again."
        )

    def values(self, names: Iterable[str]) -> dict[str, Any]:
        return {name: self._kept[name].value for name in names}

    @contextmanager
    def functions_back(self, but: str) -> Iterator[None]:
        """Put back for a while each function whose name now holds a value, as the grader does."""
        functions = [n for n, kept in self._kept.items() if callable(kept.value) and n != but]
        with holding(self._env, self.values(filter(self.is_lost, self.replaced(functions)))):
            yield


@contextmanager
def holding(env: dict[str, Any], values: dict[str, Any], without: str = "") -> Iterator[None]:
    """Give names other values, and take one away, for a while."""
    before = {name: env.pop(name) for name in (*values, without) if name in env}
    env.update(values)
    try:
        yield
    finally:
        for name in values:
            env.pop(name, None)
        env.update(before)
