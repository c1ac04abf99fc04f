"""Starts the warm process, and asks it for forks."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_cache_path

from regression_labs.errors import GraderFault
from regression_labs.reading import givens

from ..course import Lab
from ..limits import Limits
from .sandbox.policy import Guard

# What Python or its numerical libraries may need in order to load. No other variable is passed on.
_PASSED_ON = ("LD_LIBRARY_PATH", "PYTHONHOME", "TMPDIR", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")


@dataclass(frozen=True)
class Fork:
    pid: int
    scratch: str
    pipe: socket.socket


class ForkServer:
    """One worker's source of forks. It has at most one alive at a time."""

    def __init__(self, control: socket.socket, lab: Lab) -> None:
        self.control, self.lab = control, lab

    def fork(self) -> Fork:
        message, descriptors = self._ask()
        pid, scratch = json.loads(message)
        return Fork(pid, scratch, socket.socket(fileno=descriptors[0]))

    def end(self, fork: Fork) -> tuple[int, int]:
        """Kill all that is left. Gives the exit code, and how many statements of a cell had run."""
        with fork.pipe:
            code, statements = json.loads(self._ask()[0])
        return code, statements

    def _ask(self) -> tuple[bytes, list[int]]:
        try:
            self.control.sendall(b".")
            message, descriptors, _, _ = socket.recv_fds(self.control, 8192, 1)
        except ConnectionError:
            message = b""
        if not message:
            raise GraderFault("the process that runs notebooks has ended; is the disk full?")
        return message, descriptors


class Warm:
    """A fresh interpreter, not a fork of the grader, so that it holds nothing of the grader's.

    It warms up in the background from the moment that it is made.
    """

    def __init__(
        self, lab: Lab, workers: int, limits: Limits, guard: Guard, private: Iterable[Path]
    ) -> None:
        ours, theirs = zip(*(socket.socketpair() for _ in range(workers)), strict=True)
        self.fork_servers = [ForkServer(control, lab) for control in ours]
        code = [cell.source for cell in lab.cells if cell.kind == "code"]
        order = {
            "controls": [control.fileno() for control in theirs],
            "cells": code,
            "needed": list(givens(lab).needed.values()),
            "files": {name: str(lab.notebook.parent / name) for name in lab.needed_files},
            "limits": asdict(limits),
            "guard": guard,
            "private": [str(path.resolve()) for path in private],
        }
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.inside"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[control.fileno() for control in theirs],
            env=_environment(),
            cwd="/",
            start_new_session=True,  # It outlives a Ctrl-C for long enough to clear up.
        )
        for control in theirs:
            control.close()
        assert self.process.stdin
        with self.process.stdin as stdin:
            stdin.write(json.dumps(order).encode())

    def wait_until_ready(self) -> str:
        """Why student code cannot be confined here, or else nothing."""
        with self.fork_servers[0].control.makefile("rb") as replies:
            if not (line := replies.readline()):
                raise GraderFault("the process that runs notebooks could not start")
        return str(json.loads(line))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for fork_server in self.fork_servers:
            fork_server.control.shutdown(socket.SHUT_RDWR)
            fork_server.control.close()
        self.process.wait()


def _environment() -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **dict.fromkeys(_ONE_THREAD, "1"),
        "PYTHONPATH": os.pathsep.join(entry for entry in sys.path[1:] if entry),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "LANG": "C.UTF-8",
        "MPLBACKEND": "agg",
        "MPLCONFIGDIR": str(user_cache_path("regression-labs") / "matplotlib"),
    }
