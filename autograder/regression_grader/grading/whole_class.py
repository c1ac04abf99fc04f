"""Grades what has changed in a class, and brings the output folder up to date."""

import os
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from regression_labs.errors import GraderFault

from ..copying import compare_hand_ins
from ..course import Lab
from ..errors import UserError
from ..gradebook import Gradebook
from ..gradebook.folder import GRADEBOOK, claim
from ..intake import HandIn, find_hand_ins, identify, open_hand_in
from ..limits import Limits
from ..records import Graded, Status
from ..reports import summary, write_reports
from ..reports.tally import Tally
from ..run.sandbox.policy import Guard
from ..run.warm import Warm
from .classmates import class_notes
from .earlier import Arrival, Earlier
from .faults import grader_error
from .settings_digest import settings_digest

_FEWEST_STRANGERS = 5


@dataclass(frozen=True)
class GradingRun:
    """How many hand-ins we failed on, and what to print."""

    grader_errors: int
    summary: str


def grade_class(
    lab: Lab, path: Path, out: Path, limits: Limits, guard: Guard, workers: int | None = None
) -> GradingRun:
    if not hasattr(os, "fork"):
        raise UserError(
            "Cannot grade on Windows, where student code cannot be confined. Grade in WSL 2, or "
            "on Gradescope: regression-labs package LAB --for gradescope."
        )
    hand_ins = find_hand_ins(path, ignore=out)
    with _alone_in(out), Gradebook.for_lab(out, lab) as book:
        settings = settings_digest(lab, limits, guard)
        arrivals = _arrivals(hand_ins, settings, limits)
        _refuse_another_lab(path, arrivals, book, lab, limits)
        earlier = Earlier(book, arrivals)
        stored, changed = book.attempt_fingerprints(), []
        for arrival in earlier.arrivals:
            if stored.get(arrival.id) == arrival.fingerprint:
                book.update_student(arrival.student, arrival.attempt)
            else:
                changed.append(arrival)
        to_grade = [arrival.hand_in for arrival in changed]
        with closing(_grades(to_grade, lab, limits, guard, workers, [path, out])) as grades:
            errors = _record(grades, changed, book, lab)
        earlier.settle()
        compare_hand_ins(lab, book)
        tally = _publish(book, lab)
        return GradingRun(
            errors, f"{earlier.account(len(changed), settings)}\n{summary(book, tally)}"
        )


def _arrivals(hand_ins: Sequence[HandIn], settings: str, limits: Limits) -> list[Arrival]:
    """Of a student's attempts with the same files, the last stands for all."""
    found = []
    for hand_in in hand_ins:
        attempt, fingerprint = identify(hand_in, limits)
        found.append(Arrival(hand_in, attempt, f"{settings}:{fingerprint}"))
    found.sort(key=lambda arrival: (arrival.student.key.casefold(), arrival.attempt.order))
    return list({arrival.id: arrival for arrival in found}.values())


def _refuse_another_lab(
    path: Path, arrivals: Sequence[Arrival], book: Gradebook, lab: Lab, limits: Limits
) -> None:
    """Attempts are kept for ever, so another lab's download must not join a class's results."""
    known = {digest for _, digest in book.attempt_fingerprints()}
    new = [arrival for arrival in arrivals if arrival.attempt.digest not in known]
    if not known or len(new) < _FEWEST_STRANGERS:
        return
    ours = strangers = 0
    for arrival in new:
        status = open_hand_in(arrival.hand_in, lab, limits).status
        ours += status is Status.GRADED
        strangers += status is Status.WRONG_LAB
        if ours > 1 + strangers // 4:
            return
    if strangers >= _FEWEST_STRANGERS:
        raise UserError(
            f"{path} looks like another lab's download, so {book.directory} is left as it was: "
            f"{strangers} of its {len(new)} new hand-ins are not {lab.name}. Give this "
            "lab's download. If these are its hand-ins, grade them one at a time."
        )


def _record(
    grades: Iterable[tuple[int, Graded] | None],
    arrivals: Sequence[Arrival],
    book: Gradebook,
    lab: Lab,
) -> int:
    """Keep each grade, and publish while the slow ones run. Returns how many we failed on."""
    errors = recorded = published = 0
    for item in grades:
        if item is not None:
            arrival, graded = arrivals[item[0]], item[1]
            attempt = replace(arrival.attempt, notebook=graded.attempt.notebook)
            failed = graded.status is Status.GRADER_ERROR
            book.record(replace(graded, attempt=attempt), "" if failed else arrival.fingerprint)
            errors, recorded = errors + failed, recorded + 1
        elif recorded > published:
            _publish(book, lab)
            if not published:
                tqdm.write(
                    f"Results for {recorded} of {len(arrivals)} are ready in {book.directory}, so "
                    "you can start to mark. The slow hand-ins are still running.",
                    sys.stderr,
                )
            published = recorded
    return errors


def _publish(book: Gradebook, lab: Lab) -> Tally:
    book.set_class_notes(class_notes(lab, book))
    return write_reports(book, book.directory)


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    if not (out / GRADEBOOK).exists():
        claim(out)
    try:
        with FileLock(out / ".grade.lock", timeout=2):
            yield
    except Timeout as error:
        raise UserError(f"Another grade is running into {out}. Wait for it to end.") from error


def _grades(
    hand_ins: Sequence[HandIn],
    lab: Lab,
    limits: Limits,
    guard: Guard,
    workers: int | None,
    private: list[Path],
) -> Generator[tuple[int, Graded] | None, None, None]:
    if not hand_ins:
        return
    with Warm(lab, min(workers or _cores(), len(hand_ins)), limits, guard, private) as warm:
        # Imported only now, side by side with the warm process's own imports.
        from .one import get_ready
        from .workers import grade_all

        try:
            get_ready(warm, lab, limits, guard)
        except UserError:
            raise
        except (Exception, GraderFault) as error:
            yield from enumerate([grader_error(hand_in.student, error) for hand_in in hand_ins])
            return
        tqdm.monitor_interval = 0  # Its thread would be running when the workers fork.
        pause = 0.2 if sys.stderr.isatty() else 5  # A log keeps every redraw.
        with (
            closing(grade_all(hand_ins, lab, warm.fork_servers, limits)) as grades,
            tqdm(None, "Grading", len(hand_ins), unit=" hand-ins", mininterval=pause) as bar,
        ):
            for item in grades:
                bar.update(item is not None)
                yield item


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
