"""Bringing the files beside a gradebook up to date, in one pass over the class."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from filelock import FileLock

from ..gradebook import Gradebook
from ..gradebook.folder import FEEDBACK, GRADES, QUESTIONS, REPORT, cannot_write
from ..whole_file import replacing
from .page_names import PageNames
from .pages import FeedbackPages, class_report
from .spreadsheets import Spreadsheets
from .tally import Tally

LOCK = ".reports.lock"


def write_reports(book: Gradebook, directory: Path) -> Tally:
    """Each file is replaced whole, and only if what it should say has changed."""
    try:
        (directory / FEEDBACK).mkdir(parents=True, exist_ok=True)
        # Reading only under the lock means that the last to write has the newest grades.
        with FileLock(directory / LOCK):
            book.refresh()
            return _write_all(book, directory)
    except OSError as error:
        raise cannot_write(directory, error) from error


def remove_pages(book: Gradebook, keys: Iterable[str]) -> None:
    """Remove the feedback pages of students who are about to leave the gradebook."""
    names = PageNames(book.students())
    for key in keys:
        (book.directory / FEEDBACK / names.of(key)).unlink(missing_ok=True)


def _write_all(book: Gradebook, directory: Path) -> Tally:
    feedback = directory / FEEDBACK
    names = PageNames(book.students())
    pages = FeedbackPages(book)
    tally = Tally(book.questions)
    with _opened(directory / GRADES) as grades, _opened(directory / QUESTIONS) as questions:
        spreadsheets = Spreadsheets(book, grades, questions)
        for grade in book.grades(pictures=False):
            spreadsheets.add(grade)
            tally.add(grade)
            path = feedback / names.of(grade.student.key)
            if page := pages.render_unless_at(path, grade):
                _write(path, page)
    for name in names.outgrown():
        (feedback / name).unlink(missing_ok=True)
    _write(directory / REPORT, class_report(book, tally, names))
    return tally


def _write(path: Path, text: str) -> None:
    with _opened(path) as file:
        file.write(text)


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        yield file
