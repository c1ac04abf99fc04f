"""Forks one process for each hand-in, and clears up after it."""

import json
import mmap
import os
import shutil
import signal
import socket
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from regression_labs.judge.kernel.kernel import Kernel

from ..sandbox.confine import Confinement
from .fork import live


def serve(
    control: socket.socket,
    kernel: Kernel,
    confinement: Confinement,
    root: str,
    files: dict[str, bytes],
) -> None:
    """The grader sends one byte for a fork, and another to end it. Hanging up ends it too."""
    kernel.progress = memoryview(mmap.mmap(-1, 8)).cast("q")  # Shared, so it outlasts a crash.
    while control.recv(1):
        kernel.progress[0] = 0
        scratch = Path(mkdtemp(dir=root))
        ours, theirs = socket.socketpair()
        if (pid := os.fork()) == 0:
            control.close()
            theirs.close()
            live(kernel, confinement, ours, scratch, files)
        try:
            with ours, theirs:
                born = json.dumps([pid, str(scratch)]).encode()
                socket.send_fds(control, [born], [theirs.fileno()])
            control.recv(1)
        finally:
            code = _end(pid)
            _remove(scratch)
        control.sendall(json.dumps([code, kernel.progress[0]]).encode())


def _end(pid: int) -> int:
    os.kill(pid, signal.SIGKILL)
    with suppress(ProcessLookupError, PermissionError):  # It had no group yet, or only the dead.
        os.killpg(pid, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _remove(folder: Path) -> None:
    """What cannot be removed here stays out of reach: no later fork is allowed this folder."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
