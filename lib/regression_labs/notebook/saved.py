"""Finds the file of the running notebook, and tells whether it is up to date."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..reading import read_code

RECENT_SECONDS = 20
"""How old a save by hand may be, where the notebook cannot be told to save itself."""
_WAIT_SECONDS = 6


@dataclass(frozen=True)
class Saved:
    path: Path
    time: float
    cells: list[dict[str, Any]]

    def text_of(self, cell: dict[str, Any]) -> str:
        return "".join(cell.get("source", ""))


def save_and_find(shell: Any, answers: Iterable[str]) -> tuple[Saved | None, list[str], bool]:
    """The notebook's file, the answers that it holds otherwise than as they last ran, and whether
    it is known to hold the latest edits.
    """
    # An editor says which cell is running. A script that runs the file has no edits to lose.
    request = shell.get_parent() if hasattr(shell, "get_parent") else {}
    in_editor = "cellId" in request.get("metadata", {})
    just_saved = in_editor and _ask_editor_to_save()
    history = shell.user_ns.get("_ih", [])
    ran = {name: code for code in history for name in answers if _sets(code, name)}
    candidates = [(saved, _differing(shell, saved, ran)) for saved in _notebooks()]
    if not candidates:
        return None, [], False
    saved, differing = max(
        candidates, key=lambda c: (c[0].path == just_saved, -len(c[1]), c[0].time)
    )
    recent = not in_editor or time.time() - saved.time < RECENT_SECONDS
    return saved, differing, saved.path == just_saved or (recent and not differing)


def _sets(code: str, name: str) -> bool:
    return name in read_code(code).sets


def _differing(shell: Any, saved: Saved, ran: dict[str, str]) -> list[str]:
    code = [saved.text_of(cell) for cell in saved.cells if cell.get("cell_type") == "code"]
    held = {shell.transform_cell(source).strip() for source in code}
    return [name for name, source in ran.items() if source.strip() not in held]


def _notebooks() -> list[Saved]:
    found = []
    for path in sorted(Path().glob("[!.]*.ipynb")):  # Jupyter keeps a hidden copy while it saves.
        with suppress(OSError, ValueError, KeyError, TypeError):
            found.append(Saved(path, path.stat().st_mtime, json.loads(path.read_bytes())["cells"]))
    return found


def _ask_editor_to_save() -> Path | None:
    """The file that JupyterLab saved, if it did. Otter's own `force_save` only warns if not."""
    from ipylab import JupyterFrontEnd

    before = {saved.path: saved.time for saved in _notebooks()}
    JupyterFrontEnd().commands.execute("docmanager:save")
    deadline = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.1)
        for saved in _notebooks():
            if saved.time != before.get(saved.path):
                return saved.path
    return None
