"""What the judge needs of whatever runs cells."""

from abc import ABC, abstractmethod
from typing import Any, Self

from ..checks.failure import STOPPED, TIMED_OUT, Failure
from ..checks.probe import Reading
from ..lab import Lab

GARBLED = "wrote to the grader's pipe"


class Stopped(Exception):
    """The student's process has ended, or must. `what` it did fits after "The cell"."""

    def __init__(self, what: str = "", timed_out: bool = False) -> None:
        super().__init__(what)
        self.what, self.timed_out = what, timed_out
        self.statements = 0
        """How many of the cell's statements had finished."""
        self.killed = False
        """Whether it died of a SIGKILL, which may have come from the system and not the code."""

    @classmethod
    def after(cls, seconds: float) -> Self:
        return cls(f"timed out after {seconds:.3g} seconds", timed_out=True)

    @property
    def failure(self) -> Failure:
        return Failure(TIMED_OUT if self.timed_out else STOPPED, f"it {self.what}")


class Runner(ABC):
    """Holds one process at a time, with a `Kernel` in it. `seconds` is the time used so far."""

    most_printed = 8 * 2**20
    """A cell that prints more characters gets a note."""

    def __init__(self, lab: Lab, cell_seconds: float, notebook_seconds: float) -> None:
        self.cell_seconds, self.notebook_seconds = cell_seconds, notebook_seconds
        self.lab, self.seconds = lab, 0.0

    @abstractmethod
    def start(self) -> None:
        """Start a process in which `lab`'s set-up has run, or raise `GraderFault`."""

    @abstractmethod
    def ask(self, request: str, arguments: tuple[Any, ...], seconds: float) -> Reading:
        """Call a method of the kernel. If it fails to answer, end it and raise `Stopped`."""

    @abstractmethod
    def end(self) -> object:
        """End the process, if there is one."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
