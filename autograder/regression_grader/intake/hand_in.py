"""Where a hand-in lies, and what can stop it from being read."""

from dataclasses import dataclass
from pathlib import Path

from regression_labs.records import Note

from ..records import Status, Student


@dataclass(frozen=True)
class HandInPart:
    """The file or folder at `path` or, given `member`, that entry of the zip at `path`.

    `name` is what messages call it. `upload` grows with the time of handing in, if known.
    """

    name: str
    path: Path
    member: int | None = None
    upload: int = 0


@dataclass(frozen=True)
class HandIn:
    """One attempt by one student, as the places of its files.

    - `ignore` is a folder that is none of them.
    - `names` are those of its files and folders in the download.
    - `other_keys` are those that its files would have if their names were read another way.
    """

    student: Student
    parts: tuple[HandInPart, ...]
    notes: tuple[Note, ...] = ()
    ignore: Path | None = None
    names: tuple[str, ...] = ()
    other_keys: tuple[str, ...] = ()


class Problem(Exception):
    """Why a file gives no notebook, and the hand-in's status if no other file gives one."""

    def __init__(self, text: str, status: Status = Status.UNREADABLE, detail: str = "") -> None:
        super().__init__(text)
        self.status = status
        self.detail = detail
        """What the student may be told beyond the status. It never names a file."""


class Refusal(Problem):
    """A reason to read no further in a hand-in."""
