"""Grades hand-ins side by side, one worker and one fork server to a core."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice
from typing import Any

from ..course import Lab
from ..intake import HandIn
from ..limits import Limits
from ..records import Graded
from ..run.warm import ForkServer
from .faults import grader_error
from .one import grade_one

_job: tuple[Lab, ForkServer, Limits]


def grade_all(
    hand_ins: Sequence[HandIn], lab: Lab, fork_servers: Sequence[ForkServer], limits: Limits
) -> Generator[Graded, None, None]:
    """Each hand-in's grade, as it is ready."""
    forks = multiprocessing.get_context("fork")  # The workers need what is already imported.
    slots = forks.SimpleQueue()
    for slot in range(len(fork_servers)):
        slots.put(slot)
    gc.freeze()
    pool = ProcessPoolExecutor(len(fork_servers), forks, _begin, (lab, fork_servers, slots, limits))
    waiting = iter(hand_ins)
    running: dict[Future[Graded], HandIn] = {}
    try:
        while True:
            # A short queue keeps memory flat, however large the class.
            for hand_in in islice(waiting, 3 * len(fork_servers) - len(running)):
                running[_submit(pool, hand_in)] = hand_in
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                student = running.pop(future).student
                error = future.exception()
                yield grader_error(student, error) if error else future.result()
    finally:
        pool.shutdown(wait=not running, cancel_futures=True)
        for worker in multiprocessing.active_children() if running else ():
            worker.kill()


def _submit(pool: ProcessPoolExecutor, hand_in: HandIn) -> Future[Graded]:
    try:
        return pool.submit(_grade, hand_in)
    except BrokenExecutor as error:
        failed: Future[Graded] = Future()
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


def _grade(hand_in: HandIn) -> Graded:
    return grade_one(hand_in, *_job)[0]
