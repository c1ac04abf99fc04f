"""Grades hand-ins side by side, one worker and one fork server to a core."""

import gc
import math
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from statistics import median
from typing import Any

from ..course import Lab
from ..intake import HandIn
from ..limits import Limits
from ..records import Graded
from ..run.warm import ForkServer
from .faults import grader_error
from .one import grade_one
from .patience import ImpatientFork, PutOff

# The seconds that a cell may take in each round, beyond a few times the class's usual slowest cell.
_ROUNDS = (0.05, 0.75, math.inf)
_TIMES_THE_USUAL = 3
_LULL_SECONDS = 0.3

_job: tuple[Lab, ForkServer, Limits]
# A grade, or None if it was put off, and the seconds of its slowest cell.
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
    first = 0 if len(hand_ins) > len(fork_servers) else -1  # Otherwise nobody is kept waiting.
    waiting = deque((place, first) for place in range(len(hand_ins)))
    running: dict[Future[_Outcome], tuple[int, int]] = {}
    times = deque([0.0] * len(fork_servers), maxlen=51)
    try:
        while waiting or running:
            # A short queue keeps memory flat, however large the class.
            while waiting and len(running) < 2 * len(fork_servers):
                place, round_ = waiting.popleft()
                patience = _ROUNDS[round_] + _TIMES_THE_USUAL * median(times)
                running[_submit(pool, hand_ins[place], patience)] = place, round_
            only_slow = all(round_ > 0 for _, round_ in running.values())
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


def _submit(pool: ProcessPoolExecutor, hand_in: HandIn, patience: float) -> Future[_Outcome]:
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


def _grade(hand_in: HandIn, patience: float) -> _Outcome:
    lab, fork_server, limits = _job
    runner = ImpatientFork(fork_server, limits, patience)
    try:
        return grade_one(hand_in, lab, runner, limits), runner.longest
    except PutOff:
        return None, runner.longest
