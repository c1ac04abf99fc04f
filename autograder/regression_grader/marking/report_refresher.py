"""Keeping the CSV files and pages a moment behind the marks, without delaying a save."""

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
        self._write()

    def nudge(self) -> None:
        self._behind.set()

    def _follow(self) -> None:
        while not self._stopping.is_set():
            self._behind.wait()
            if self._stopping.wait(PAUSE_SECONDS):
                return
            self._behind.clear()
            try:
                self._write()
                self.problem = ""
            except UserError as error:
                if self.problem != str(error):
                    print(error, file=sys.stderr)
                self.problem = str(error)

    def _write(self) -> None:
        with Gradebook.open(self._directory) as book:
            write_reports(book, self._directory)
