"""Measures a fork from outside, where its code cannot interfere."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress

import psutil

from ..limits import MIB, Limits
from .warm import Fork

_BLOCK = 4096
_WARM_SIZE = 300 * MIB
"""More than a fork shares with the warm process, which is not counted against it."""


class Watchdog:
    """Watches one request. `seconds` counts computing and sleeping, but not waiting for a core,
    so that a busy machine changes no grade.
    """

    def __init__(self, fork: Fork, limits: Limits) -> None:
        self.fork, self.limits = fork, limits
        self.seconds = 0.0
        self._cpu: dict[int, float] = {}
        self._last_look: float | None = None

    def look(self) -> str:
        """What the fork has done that it may not, if anything."""
        family = list(self._family())
        if len(family) > self.limits.processes:
            return f"started more than {self.limits.processes} processes"
        computed, running, memory, written = 0.0, False, 0, 0
        for process in family:
            with suppress(psutil.Error), process.oneshot():
                cpu = sum(process.cpu_times()[:4])
                computed += cpu - self._cpu.get(process.pid, 0)
                self._cpu[process.pid] = cpu
                running |= process.status() == psutil.STATUS_RUNNING
                memory += self._memory(process, alone=len(family) == 1)
                if hasattr(process, "io_counters"):  # Sees files that are open but deleted.
                    written += process.io_counters().write_bytes
        running = running and _can_tell_who_sleeps(self.fork)
        now = time.monotonic()
        if self._last_look is not None:
            # A long gap means that this process was held up, or that the laptop slept.
            self.seconds += max(computed, 0 if running else min(now - self._last_look, 0.5))
        self._last_look = now
        if memory > self.limits.memory_mb * MIB:
            return out_of_memory(self.limits)
        if written > (cap := self.limits.files_mb * MIB) or self._holds_more_than(cap):
            return f"wrote more than {self.limits.files_mb} MiB of files"
        return ""

    def _family(self) -> Iterator[psutil.Process]:
        """The fork's process group, which the sandbox lets nothing leave."""
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if os.getpgid(pid) == self.fork.pid:
                    yield psutil.Process(pid)

    def _memory(self, process: psutil.Process, alone: bool) -> int:
        if alone:
            return int(process.memory_info().rss - _WARM_SIZE)
        return int(process.memory_full_info().uss)  # Slower, but counts no shared page twice.

    def _holds_more_than(self, cap: int) -> bool:
        folders = [self.fork.scratch]
        while folders and cap >= 0:
            with suppress(OSError), os.scandir(folders.pop()) as entries:
                for entry in entries:
                    cap -= max(entry.stat(follow_symlinks=False).st_size, _BLOCK)
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        return cap < 0


def _can_tell_who_sleeps(fork: Fork) -> bool:
    """On macOS psutil calls every process running, even a fork server, which only ever waits."""
    with suppress(psutil.Error):
        return bool(
            psutil.Process(psutil.Process(fork.pid).ppid()).status() != psutil.STATUS_RUNNING
        )
    return True


def out_of_memory(limits: Limits) -> str:
    return f"needed more than {limits.memory_mb} MiB of memory"
