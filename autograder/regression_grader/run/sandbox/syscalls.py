"""The Linux system calls that student code may make.

Landlock guards what is in files. It leaves open their modes and times, Unix sockets, key rings,
shared memory and the settings of other processes, so every call not listed here is refused.
"""

import errno
import os
import socket
import termios
from fcntl import F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_GETFL, F_SETFD, F_SETFL
from typing import Any

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek sendfile recvfrom sendto close close_range
    dup dup2 dup3 pipe pipe2 eventfd2 fsync fdatasync ftruncate flock fadvise64 getsockname
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
    getdents64 readlink readlinkat getcwd chdir fchdir umask mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 symlink symlinkat
    brk mmap munmap mremap mprotect madvise mbind membarrier
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait futex pause
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    alarm setitimer getitimer rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall
    getpid getppid gettid getuid geteuid getgid getegid getgroups getpgrp getrusage getrlimit
    uname sysinfo getrandom getcpu sched_getaffinity sched_yield
    fork vfork execve wait4 waitid exit exit_group set_tid_address set_robust_list rseq arch_prctl
"""
# Copying a file sets these on the copy. They report success and do nothing.
_IGNORED = "chmod fchmod fchmodat utimensat"
_NEW_NAMESPACE_OR_PARENT = 0x7E028000
_ACCESS_AND_TRUNCATE = os.O_ACCMODE | os.O_TRUNC
_SAFE_MODES = os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_WRONLY | os.O_TRUNC, os.O_RDWR | os.O_TRUNC


def system_call_filter(signals_are_scoped: bool) -> Any:
    """Without scoping by Landlock, no signal may be sent at all."""
    rules = pyseccomp.SyscallFilter(ERRNO(errno.EPERM))
    for name in [*_ALLOWED.split(), *(("kill", "tgkill") if signals_are_scoped else ())]:
        rules.add_rule(ALLOW, name)
    for name in _IGNORED.split():
        rules.add_rule(ERRNO(0), name)
    # An older Landlock does not see a file being emptied as it is opened for reading.
    for name, flags in ("open", 1), ("openat", 2):
        for mode in _SAFE_MODES:
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, _ACCESS_AND_TRUNCATE, mode))
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _NEW_NAMESPACE_OR_PARENT, 0))
    rules.add_rule(ERRNO(errno.ENOSYS), "clone3")  # The C library then falls back on clone.
    rules.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0))
    rules.add_rule(ALLOW, "socketpair", Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))
    for command in F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL:
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
    for request in termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO:
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, request))
    return rules
