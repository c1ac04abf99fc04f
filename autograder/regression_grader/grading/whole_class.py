"""Grades what has changed in a class, and brings the output folder up to date."""

import os
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from ..course import Lab
from ..errors import UserError
from ..gradebook import Gradebook
from ..gradebook.folder import GRADEBOOK, claim
from ..intake import HandIn, find_hand_ins, fingerprint
from ..limits import Limits
from ..records import Graded, Status
from ..reports import summary, write_reports
from ..run.sandbox.policy import Guard
from ..run.warm import GraderFault, Warm
from .earlier import account, drop_doubles
from .faults import grader_error
from .settings_digest import settings_digest


@dataclass(frozen=True)
class Run:
    """How many hand-ins we failed on, and what to print."""

    grader_errors: int
    summary: str


def grade_class(
    lab: Lab, path: Path, out: Path, limits: Limits, guard: Guard, workers: int | None = None
) -> Run:
    if not hasattr(os, "fork"):
        raise UserError(
            "Cannot grade on Windows, where student code cannot be confined. Grade in WSL 2, or "
            "on Gradescope: regression-labs package LAB --for gradescope."
        )
    hand_ins = find_hand_ins(path, ignore=out)
    with _alone_in(out), Gradebook.for_lab(out, lab) as book:
        dropped = drop_doubles(book, [hand_in.student for hand_in in hand_ins])
        settings = settings_digest(lab, limits, guard)
        stored = dict.fromkeys(book.students(), "") | book.fingerprints()
        prints = {h.student.key: f"{settings}:{fingerprint(h, limits)}" for h in hand_ins}
        changed = []
        for hand_in in hand_ins:
            if stored.get(hand_in.student.key) == prints[hand_in.student.key]:
                book.update_student(hand_in.student)
            else:
                changed.append(hand_in)
        errors = 0
        with closing(_grades(changed, lab, limits, guard, workers, [path, out])) as grades:
            for graded in grades:
                failed = graded.status is Status.GRADER_ERROR
                book.record(graded, "" if failed else prints[graded.student.key])
                errors += failed
        tally = write_reports(book, out)
        lines = account(len(changed), prints, stored, settings) + dropped
        return Run(errors, f"{lines}\n{summary(book, tally)}")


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
) -> Generator[Graded, None, None]:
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
            yield from (grader_error(hand_in.student, error) for hand_in in hand_ins)
            return
        tqdm.monitor_interval = 0  # Its thread would be running when the workers fork.
        with closing(grade_all(hand_ins, lab, warm.fork_servers, limits)) as grades:
            pause = 0.2 if sys.stderr.isatty() else 5  # A log keeps every redraw.
            yield from tqdm(grades, "Grading", len(hand_ins), unit=" hand-ins", mininterval=pause)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
