"""An error as data, so that nothing has to read its wording."""

from dataclasses import dataclass
from traceback import walk_tb
from typing import Self

TIMED_OUT, STOPPED = "Timeout", "Stopped"
"""The kinds of failure in which the grader interrupted the code, or its process ended."""


@dataclass(frozen=True)
class Failure:
    """`kind` is the exception's class, and `name` the one that was missing, if that was why.

    `line` counts from 1 in the cell at fault, and `code` is its text. `outside` says that it
    asked for something of the student's own machine: a package, a file or the keyboard.
    """

    kind: str
    message: str
    name: str = ""
    line: int = 0
    outside: bool = False
    code: str = ""

    @classmethod
    def of(cls, error: BaseException) -> Self:
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_globals.get("__name__") == "__main__"]
        if isinstance(error, SyntaxError):
            line, code = error.lineno or 0, (error.text or "").partition("\n")[0][:100]
            return cls(type(error).__name__, str(error.msg)[:480], line=line, code=code)
        return cls(
            type(error).__name__,
            str(error)[:480],
            str(error.name or "") if isinstance(error, NameError) else "",
            (lines[-1] or 0) if lines else 0,
            isinstance(error, ImportError | OSError | EOFError),
        )

    @property
    def stopped(self) -> bool:
        return self.kind in (TIMED_OUT, STOPPED)

    @property
    def timed_out(self) -> bool:
        return self.kind == TIMED_OUT

    @property
    def unreadable(self) -> bool:
        """Whether Python could not parse the code."""
        return self.kind in ("SyntaxError", "IndentationError", "TabError")

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"
