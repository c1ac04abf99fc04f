"""Runs cells in a new Python process, on any system. It confines nothing: it is for one's own."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, Any

from ..checks.probe import Reading
from ..errors import GraderFault
from ..lab import MANIFEST, Lab
from .runner import GARBLED, Runner, Stopped
from .wire import BadMessage, pack, unpack

_START_SECONDS = 120
_SLOW_SECONDS = 0.7


class _Process:
    """It warms up in the background from the moment that it is made."""

    def __init__(self, lab: Lab, folder: Path) -> None:
        self.scratch = TemporaryDirectory(prefix="regression-labs-", ignore_cleanup_errors=True)
        self.progress = Path(self.scratch.name, "progress")
        self.progress.write_bytes(bytes(8))
        needed = {name: folder / name for name in lab.files}
        needed[f"tests/{MANIFEST}"] = lab.tests / MANIFEST  # A one-file lab keeps it elsewhere.
        order = {
            "cells": [cell.source for cell in lab.cells if cell.kind == "code"],
            "files": {name: str(path.resolve()) for name, path in needed.items() if path.exists()},
        }
        paths = [str(Path(__file__).parents[2]), *(p for p in sys.path if Path(p).is_absolute())]
        settings = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "agg"}
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.kernel"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.scratch.name,
            env={**os.environ, **settings, "PYTHONPATH": os.pathsep.join(paths)},
        )
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, args=[self.popen.stdout], daemon=True).start()
        self.send(json.dumps(order).encode() + b"\n")

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                self.replies.put(line)
        self.replies.put(b"")

    def send(self, line: bytes) -> None:
        assert self.popen.stdin
        with suppress(OSError):  # It has ended, as its reply will show.
            self.popen.stdin.write(line)
            self.popen.stdin.flush()

    def end(self) -> int:
        """Gives how many statements of its last cell had finished."""
        self.popen.kill()
        self.popen.wait()
        with suppress(OSError):
            assert self.popen.stdin
            self.popen.stdin.close()
        with self.scratch, suppress(OSError):
            return int.from_bytes(self.progress.read_bytes(), sys.byteorder)
        return 0


class FreshProcess(Runner):
    """`folder` holds the lab's data files. The cells run in a scratch folder, as when graded.

    Python starts as soon as this is made, so make it before any other wait.
    """

    def __init__(
        self, lab: Lab, folder: Path = Path(), cell_seconds: float = 3, notebook_seconds: float = 30
    ) -> None:
        super().__init__(lab, cell_seconds, notebook_seconds)
        self._folder = folder
        self._process: _Process | None = None
        self._spare: _Process | None = self._new()

    def _new(self) -> _Process:
        try:
            return _Process(self.lab, self._folder)
        except OSError as error:
            raise GraderFault(f"Python could not be started ({error})") from error

    def start(self) -> None:
        self._process, self._spare = self._spare or self._new(), None
        try:
            hello = _reading_in(self._process.replies.get(timeout=_START_SECONDS))
        except (Empty, Stopped) as error:
            raise GraderFault("a new Python process did not start") from error
        if hello.failure:
            raise GraderFault(f"the lab's set-up failed with {hello.failure}")

    def ask(self, request: str, arguments: tuple[Any, ...], seconds: float) -> Reading:
        assert self._process
        began = time.monotonic()
        self._process.send(pack((1, request, arguments)))
        try:
            return _reading_in(self._reply(self._process, seconds))
        except Stopped as stopped:
            stopped.statements = self.end()
            raise
        finally:
            self.seconds += time.monotonic() - began

    def _reply(self, process: _Process, seconds: float) -> bytes:
        with suppress(Empty):
            return process.replies.get(timeout=min(seconds, _SLOW_SECONDS))
        self._spare = self._spare or self._new()  # So that a stop is not followed by a wait.
        with suppress(Empty):
            return process.replies.get(timeout=max(seconds - _SLOW_SECONDS, 0))
        raise Stopped.after(seconds)

    def end(self) -> int:
        process, self._process = self._process, None
        return process.end() if process else 0

    def __exit__(self, *_: object) -> None:
        self.end()
        if self._spare:
            self._spare.end()


def _reading_in(line: bytes) -> Reading:
    with suppress(BadMessage):
        match unpack(line):
            case (_, Reading() as reading):
                return reading
    raise Stopped(GARBLED if line else "ended the Python process")
