"""What one run of `mark` keeps between requests."""

import hmac
import secrets
import threading
import time
from dataclasses import dataclass

from ..errors import UserError
from ..gradebook import Gradebook
from .report_refresher import ReportRefresher

# A page reports every few seconds, or once a minute while it is in a background tab.
GONE_SECONDS = 15


@dataclass(frozen=True)
class Place:
    """The answer that a page has on show, by its `Score.content`."""

    question: str
    content: str
    since: float


class Desk:
    """`book` stays open, so that the connections of single requests close without a checkpoint."""

    def __init__(self, book: Gradebook, who: str, refresher: ReportRefresher | None) -> None:
        self.who, self.refresher = who, refresher
        self.saving = threading.RLock()
        self._book = book
        self._secret = secrets.token_bytes()
        self._students: dict[str, str] = {}
        self._places: dict[str, Place] = {}

    def open(self) -> Gradebook:
        return Gradebook.open(self._book.directory, verify=False)

    def stamp(self) -> int:
        """Changes whenever anyone writes to the gradebook."""
        with self.saving:
            return int(self._book.database.only("PRAGMA data_version"))

    def alias(self, student: str) -> str:
        """What the page calls a student. It says nothing of who they are."""
        alias = hmac.digest(self._secret, student.encode(), "sha256").hex()[:16]
        self._students[alias] = student
        return alias

    def student(self, alias: str) -> str:
        if alias not in self._students:
            raise UserError("There is no such hand-in. Reload the page.")
        return self._students[alias]

    def sit(self, tab: str, question: str, content: str) -> None:
        self._places[tab] = Place(question, content, time.monotonic())

    def taken(self, tab: str, question: str) -> list[str]:
        """The answers that other pages have on show."""
        recently = time.monotonic() - GONE_SECONDS
        return [
            place.content
            for other, place in list(self._places.items())
            if other != tab and place.question == question and place.since > recently
        ]
