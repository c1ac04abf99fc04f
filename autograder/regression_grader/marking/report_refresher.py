"""Keeping the CSV files and pages a moment behind the marks, without delaying a save."""

import subprocess
import sys
import threading
from pathlib import Path
from typing import Self

from ..errors import UserError
from ..gradebook import Gradebook
from ..reports import write_reports

# Marks that come within this many seconds share one pass over the class.
PAUSE_SECONDS = 1.0


class ReportRefresher:
    """Rewrites the views on entry, after each `nudge`, and on exit.

    `problem` says why the last attempt failed, and is empty if it did not.
    """

    def __init__(self, directory: Path) -> None:
        self.problem = ""
        self._directory = directory
        self._behind, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._follow, daemon=True)

    def __enter__(self) -> Self:
        self.nudge()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self.nudge()
        self._thread.join()
        _write(self._directory)

    def nudge(self) -> None:
        self._behind.set()

    def _follow(self) -> None:
        while not self._stopping.is_set():
            self._behind.wait()
            if self._stopping.wait(PAUSE_SECONDS):
                return
            self._behind.clear()
            # In a thread of this process, the pass would hold up every save for as long as it took.
            command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, str(self._directory)]
            done = subprocess.run(
                command, capture_output=True, encoding="utf-8", start_new_session=True, check=False
            )
            problem = done.stderr.strip() if done.returncode else ""
            if problem not in ("", self.problem):
                print(problem, file=sys.stderr)
            self.problem = problem


def _write(directory: Path) -> None:
    with Gradebook.open(directory) as book:
        write_reports(book, directory)


if __name__ == "__main__":
    try:
        _write(Path(sys.argv[1]))
    except UserError as error:
        sys.exit(str(error))
