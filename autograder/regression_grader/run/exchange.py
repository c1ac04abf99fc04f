"""One request to a fork and its reply, under the watchdog's eye."""

import secrets
import select
import signal
from typing import Any

from regression_labs.checks.probe import Reading
from regression_labs.judge.runner import GARBLED, Stopped
from regression_labs.judge.wire import BadMessage, pack, unpack

from ..limits import MIB, Limits
from .exit_codes import KERNEL_BROKEN, OUT_OF_MEMORY
from .warm import Fork
from .watchdog import Watchdog, out_of_memory

_FIRST_LOOK_MS, _LATER_LOOKS_MS = 25, 100


class Exchange:
    def __init__(self, fork: Fork, limits: Limits, seconds: float) -> None:
        self.fork, self.limits, self.allowed = fork, limits, seconds
        self.watchdog = Watchdog(fork, limits)
        self._patience = _FIRST_LOOK_MS

    def ask(self, request: str, arguments: tuple[Any, ...]) -> Reading:
        # Unguessable, so that what a notebook writes to the pipe blindly is never taken as a reply.
        number = secrets.randbits(62)
        unsent = memoryview(pack((number, request, arguments)))
        try:
            while unsent:
                self._wait(select.POLLOUT)
                unsent = unsent[self.fork.pipe.send(unsent) :]
        except ConnectionError as error:
            raise Stopped from error
        return self.reply(number)

    def reply(self, number: int) -> Reading:
        received = bytearray()
        while not received.endswith(b"\n"):
            self._wait(select.POLLIN)
            try:
                chunk = self.fork.pipe.recv(1 << 18)
            except ConnectionError as error:
                raise Stopped from error
            if not chunk:
                raise Stopped
            received += chunk
            if len(received) > self.limits.output_mb * MIB:
                raise Stopped(GARBLED)
            if not chunk.endswith(b"\n"):
                self._look()  # A trickle of bytes must not keep the watchdog from looking.
        if self._patience != _FIRST_LOOK_MS:
            self._look()  # A slow request answers for what it leaves, whenever it ends.
        return reading_in(bytes(received), number)

    def _wait(self, event: int) -> None:
        poll = select.poll()
        poll.register(self.fork.pipe, event)
        while not poll.poll(self._patience):
            self._patience = _LATER_LOOKS_MS
            self._look()

    def _look(self) -> None:
        if breach := self.watchdog.look():
            raise Stopped(breach)
        if self.watchdog.seconds > self.allowed:
            raise Stopped.after(self.allowed)


def reading_in(line: bytes, number: int) -> Reading:
    try:
        match unpack(line):
            case (int(answered), Reading() as reading) if answered == number:
                return reading
    except BadMessage:
        pass
    raise Stopped(GARBLED)


def cause_of_death(code: int, limits: Limits) -> str:
    if code == OUT_OF_MEMORY:
        return out_of_memory(limits)
    if code == KERNEL_BROKEN:
        return "left Python unable to answer the grader"
    if code < 0 and code != -signal.SIGKILL:
        return f"crashed Python ({signal.strsignal(-code)})"
    return "ended the Python process"
