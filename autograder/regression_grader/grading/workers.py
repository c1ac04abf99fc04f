"""Grades hand-ins side by side, one worker and one fork server to a core."""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import closing, suppress
from statistics import median
from typing import Any

from ..course import Lab
from ..intake import HandIn
from ..limits import Limits
from ..records import Graded
from ..run.warm import ForkServer
from .faults import grader_error
from .one import grade_one
from .patience import ImpatientServer, PutOff

# How many times the usual time a hand-in may take in each round. The last has no such bound.
_ROUNDS = (3, 30, None)
_FIRST_GUESS_SECONDS = 0.5
_LULL_SECONDS = 0.3

_job: tuple[Lab, ForkServer, Limits]
# A grade, or None if it was put off, and the seconds that it took.
_Outcome = tuple[Graded | None, float]


def grade_all(
    hand_ins: Sequence[HandIn], lab: Lab, fork_servers: Sequence[ForkServer], limits: Limits
) -> Generator[tuple[int, Graded] | None, None, None]:
    """Each hand-in's position and grade, as it is ready, and the slow ones last.

    None comes in between when only slow ones are left, and none of them has just finished.
    """
    forks = multiprocessing.get_context("fork")  # The workers need what is already imported.
    slots = forks.SimpleQueue()
    for slot in range(len(fork_servers)):
        slots.put(slot)
    gc.freeze()
    pool = ProcessPoolExecutor(len(fork_servers), forks, _begin, (lab, fork_servers, slots, limits))
    waiting = deque((place, 0) for place in range(len(hand_ins)))
    running: dict[Future[_Outcome], tuple[int, int]] = {}
    times: deque[float] = deque(maxlen=51)
    try:
        while waiting or running:
            # A short queue keeps memory flat, however large the class.
            while waiting and len(running) < 2 * len(fork_servers):
                place, round_ = waiting.popleft()
                factor = _ROUNDS[round_] if len(hand_ins) > len(fork_servers) else None
                patience = factor and factor * median(times or [_FIRST_GUESS_SECONDS])
                running[_submit(pool, hand_ins[place], patience)] = place, round_
            only_slow = all(round_ for _, round_ in running.values())
            done, _ = wait(running, _LULL_SECONDS if only_slow else None, FIRST_COMPLETED)
            if not done:
                yield None
            for future in done:
                place, round_ = running.pop(future)
                if error := future.exception():
                    yield place, grader_error(hand_ins[place].student, error)
                    continue
                graded, seconds = future.result()
                if not round_ and (graded is None or graded.results):
                    times.append(seconds)
                if graded:
                    yield place, graded
                else:
                    waiting.append((place, round_ + 1))
    finally:
        pool.shutdown(wait=not running, cancel_futures=True)
        for worker in multiprocessing.active_children() if running else ():
            worker.kill()


def _submit(pool: ProcessPoolExecutor, hand_in: HandIn, patience: float | None) -> Future[_Outcome]:
    try:
        return pool.submit(_grade, hand_in, patience)
    except BrokenExecutor as error:
        failed: Future[_Outcome] = Future()
        failed.set_exception(error)
        return failed


def _begin(lab: Lab, fork_servers: Sequence[ForkServer], slots: Any, limits: Limits) -> None:
    global _job
    _job = lab, fork_servers[slots.get()], limits
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _grade(hand_in: HandIn, patience: float | None) -> _Outcome:
    lab, fork_server, limits = _job
    if patience is None:
        return grade_one(hand_in, lab, fork_server, limits), 0
    start, graded = time.monotonic(), None
    with closing(ImpatientServer(fork_server, patience)) as impatient, suppress(PutOff):
        graded = grade_one(hand_in, lab, impatient, limits)
    return None if impatient.ran_out else graded, time.monotonic() - start
