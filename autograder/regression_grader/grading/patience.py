"""Putting a slow hand-in off, so that an endless loop keeps no classmate waiting.

Nothing of the attempt that was put off is kept. It is graded again from the start, under the
same limits, so no grade depends on when that happens.
"""

import socket
import threading
from contextlib import suppress

from ..run.warm import Fork, ForkServer


class PutOff(BaseException):
    """Not an `Exception`, so that nothing takes it for a fault of the notebook's, or of ours."""


class ImpatientServer(ForkServer):
    """Hangs up on its fork `seconds` after the first was made, and then raises `PutOff`."""

    def __init__(self, fork_server: ForkServer, seconds: float) -> None:
        super().__init__(fork_server.control)
        self._timer = threading.Timer(seconds, self._hang_up)
        self._lock = threading.Lock()
        self._fork: Fork | None = None
        self.ran_out = False

    def fork(self) -> Fork:
        with self._lock:
            if self.ran_out:
                raise PutOff
            self._fork = fork = super().fork()
        if self._timer.ident is None:
            self._timer.start()
        return fork

    def end(self, fork: Fork) -> tuple[int, int]:
        with self._lock:
            self._fork = None
            ending = super().end(fork)
            if self.ran_out:
                raise PutOff
        return ending

    def close(self) -> None:
        self._timer.cancel()

    def _hang_up(self) -> None:
        with self._lock, suppress(OSError):
            self.ran_out = True
            if self._fork:
                self._fork.pipe.shutdown(socket.SHUT_RD)
