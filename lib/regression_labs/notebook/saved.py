"""Finds the running notebook's file, and tells whether it holds the latest edits."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from ..reading import cells_of
from ..records import Cell
from .runs import Run

RECENT_SECONDS = 20
"""How old a save by hand may be, where the editor does not save when it is asked to."""


@dataclass(frozen=True)
class Saved:
    path: Path
    time: float
    data: bytes

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        with suppress(ValueError, RecursionError):
            return cells_of(json.loads(self.data))
        return ()

    @cached_property
    def _code(self) -> set[str]:
        return {cell.source.strip() for cell in self.cells if cell.kind == "code"}

    def holds(self, run: Run) -> bool:
        return run.source.replace("\r\n", "\n").strip() in self._code

    def is_recent(self, runs: Sequence[Run]) -> bool:
        """Whether it was saved just now, and has each cell that has run since."""
        since = (run for run in runs if run.time > self.time and run.code.sets)
        return time.time() - self.time < RECENT_SECONDS and all(map(self.holds, since))


def notebooks_in(folder: Path) -> list[Saved]:
    found = []
    for path in sorted(folder.glob("[!.]*.ipynb")):  # Jupyter keeps a hidden copy while it saves.
        with suppress(OSError):
            facts = path.stat()
            found.append(_read(path, facts.st_mtime, facts.st_size))
    return [saved for saved in found if saved.cells]


@lru_cache(maxsize=8)
def _read(path: Path, saved_at: float, _size: int) -> Saved:
    return Saved(path, saved_at, path.read_bytes())


def likeliest(folder: Path, runs: Sequence[Run], name: str) -> Saved | None:
    """The lab in `folder` with the `name` that the editor gave, or with most of what has run."""
    latest = {run.cell_id or run.source: run for run in runs}.values()
    return max(
        (saved for saved in notebooks_in(folder) if b"set_up" in saved.data),
        key=lambda saved: (saved.path.name == name, sum(map(saved.holds, latest)), saved.time),
        default=None,
    )


def wait_for(mark: str, folder: Path, seconds: float) -> Saved | None:
    """The notebook that is saved with `mark` in it.

    A cell that shows a new mark, and then finds it in a file, knows that the file is its own
    notebook and holds every edit so far, whatever it is called and whichever tab is in front.
    """
    deadline = time.monotonic() + seconds
    while True:
        marked = (saved for saved in notebooks_in(folder) if mark.encode() in saved.data)
        if (found := next(marked, None)) or time.monotonic() > deadline:
            return found
        time.sleep(0.05)
