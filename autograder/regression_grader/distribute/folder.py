"""A folder that we fill and keep up to date, without ever overwriting somebody's work."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from .contents import Files

RECORD = ".released.json"
"""A digest of each file as it was written, to tell an old copy of ours from somebody's work."""


class Folder:
    """Changes only files that are missing, or exactly as an earlier release left them."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        try:
            self.written: dict[str, str] = dict(json.loads((directory / RECORD).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            self.written = {}

    def _digest(self, name: str) -> str | None:
        path = self.directory / name
        return sha256(path.read_bytes()).hexdigest() if path.exists() else None

    def edited(self, files: Files) -> list[str]:
        return [
            name
            for name, data in files.items()
            if self._digest(name) not in (None, self.written.get(name), sha256(data).hexdigest())
        ]

    def is_as_written(self, name: str) -> bool:
        return name in self.written and self._digest(name) == self.written[name]

    def remove(self, names: Iterable[str]) -> None:
        """Remove those of our own files that nobody has changed."""
        for name in names:
            inside = (self.directory / name).resolve().is_relative_to(self.directory.resolve())
            if inside and self._digest(name) == self.written.pop(name):
                (self.directory / name).unlink()

    def fill(self, files: Files) -> None:
        for name in files.keys() - set(self.edited(files)):
            self.written[name] = sha256(files[name]).hexdigest()
            if self._digest(name) != self.written[name]:
                (self.directory / name).parent.mkdir(parents=True, exist_ok=True)
                (self.directory / name).write_bytes(files[name])
        record = json.dumps(self.written, indent=0, sort_keys=True)
        (self.directory / RECORD).write_text(record, encoding="utf-8")
