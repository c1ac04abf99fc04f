"""What one hand-in may use. Each field is an option of `grade`."""

from dataclasses import dataclass, field
from typing import Any

MIB = 1024 * 1024


def _limit(default: float, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True)
class Limits:
    cell_seconds: float = _limit(30.0, "Seconds that a cell or a check may compute, or sleep.")
    notebook_seconds: float = _limit(300.0, "Seconds that a whole notebook may compute or sleep.")
    memory_mb: int = _limit(2048, "MiB of memory that a notebook may take.")
    processes: int = _limit(32, "Processes that a notebook may have at once.")
    output_mb: int = _limit(8, "MiB that a cell may print, and that an answer may hold.")
    files_mb: int = _limit(256, "MiB of files that a notebook may write in its scratch folder.")
    hand_in_mb: int = _limit(200, "MiB that one hand-in may hold, unpacked.")
    cells: int = _limit(2000, "Cells that a notebook may have.")
