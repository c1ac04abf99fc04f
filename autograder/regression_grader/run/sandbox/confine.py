"""Confines the process that calls it, for good."""

import ctypes
import os
import pwd
import resource
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from ...limits import MIB, Limits
from .policy import Guard, readable

_CAPABILITY_VERSION_3 = 0x20080522


class Confinement:
    """Made once in the warm process, and applied by each fork to itself."""

    def __init__(self, guard: Guard, limits: Limits, private: Iterable[Path]) -> None:
        self.guard, self.limits = guard, limits
        self.system_calls: Any = None
        if guard is Guard.SYSTEM:
            self._prepare_system(private)
        elif guard is Guard.USER:
            self.account = pwd.getpwnam("nobody")
            with suppress(RuntimeError, OSError):  # A container may have no libseccomp.
                self._prepare_system_calls(signals_are_scoped=True)
        self.size = psutil.Process().memory_info().vms

    def _prepare_system(self, private: Iterable[Path]) -> None:
        import nono_py as nono

        if not nono.is_supported():
            raise OSError(nono.support_info().details)
        self.nono, self.access = nono, nono.CapabilitySet()
        self.access.block_network()
        self.access.allow_file(os.devnull, nono.AccessMode.READ_WRITE)
        for path in readable(private):
            allow = self.access.allow_path if path.is_dir() else self.access.allow_file
            allow(str(path), nono.AccessMode.READ)
        if sys.platform == "linux":
            self._prepare_system_calls(nono.detect_abi().has_scoping)

    def _prepare_system_calls(self, signals_are_scoped: bool) -> None:
        from .syscalls import system_call_filter

        self.system_calls = system_call_filter(signals_are_scoped)

    def apply(self, scratch: Path) -> None:
        self._limit_resources()
        if self.guard is Guard.SYSTEM:
            self.access.allow_path(str(scratch), self.nono.AccessMode.READ_WRITE)
            self.nono.apply(self.access)
            if self.system_calls:
                _drop_capabilities()
                self.system_calls.load()
        elif self.guard is Guard.USER:
            os.chown(scratch, self.account.pw_uid, self.account.pw_gid)
            os.setgroups([])
            os.setgid(self.account.pw_gid)
            os.setuid(self.account.pw_uid)
            if self.system_calls:
                with suppress(OSError):  # Nor need its kernel offer seccomp.
                    self.system_calls.load()

    def _limit_resources(self) -> None:
        """The watchdog enforces the limits. These stop what is too quick for it, or outlives it."""
        caps = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_NOFILE: 512,
            resource.RLIMIT_FSIZE: self.limits.files_mb * MIB,
            resource.RLIMIT_CPU: int(3 * self.limits.notebook_seconds) + 10,
        }
        if sys.platform == "linux":
            caps[resource.RLIMIT_AS] = self.size + self.limits.memory_mb * MIB
        for kind, cap in caps.items():
            hard = resource.getrlimit(kind)[1]
            cap = cap if hard == resource.RLIM_INFINITY else min(cap, hard)
            resource.setrlimit(kind, (cap, cap))


def _drop_capabilities() -> None:
    """Leave root no more able than any other user, so that it cannot raise its limits."""
    header, nothing = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0), (ctypes.c_uint32 * 6)()
    if ctypes.CDLL(None, use_errno=True).capset(header, nothing):
        raise OSError(ctypes.get_errno(), "cannot drop capabilities")
