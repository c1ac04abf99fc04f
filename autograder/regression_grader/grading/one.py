"""Grades one hand-in. Whatever goes wrong here is the grader's fault, and never a zero."""

from contextlib import chdir

from regression_labs.judge import GraderFault, judge
from regression_labs.judge.otter_tests import test_files
from regression_labs.judge.rules.other_wording import on_todays_lab
from regression_labs.judge.state import NotebookState

from ..course import Lab
from ..intake import HandIn, open_hand_in
from ..limits import Limits
from ..records import Attempt, Graded, Status
from ..run.confined_fork import CannotConfine, ConfinedFork
from ..run.sandbox.policy import Guard
from ..run.sandbox.self_test import refusal, try_the_guards
from ..run.warm import Warm
from .faults import grader_error


def get_ready(warm: Warm, lab: Lab, limits: Limits, guard: Guard) -> None:
    """Load the tests while the warm process starts, then see that its guards hold."""
    test_files(lab)
    if cause := warm.wait_until_ready():
        raise refusal(cause)
    try:
        with ConfinedFork(warm.fork_servers[0], limits) as runner:
            try_the_guards(NotebookState(runner), guard)
    except CannotConfine as error:
        raise refusal(str(error)) from error


def grade_one(
    hand_in: HandIn, lab: Lab, runner: ConfinedFork, limits: Limits, hidden: bool = True
) -> Graded:
    """Without `hidden`, only the public tests run."""
    try:
        opened = open_hand_in(hand_in, lab, limits)
        if opened.status is not Status.GRADED:
            return Graded(hand_in.student, opened.status, opened.notes)
        # A hand-written test may read the lab's data files, as it can in the notebook.
        with runner, chdir(lab.notebook.parent):
            judged = judge(lab, opened.cells, runner, hidden=hidden, files=opened.files)
            results, notes = on_todays_lab(judged.handed, judged.results, judged.notes, hidden)
    except (Exception, GraderFault) as error:
        return grader_error(hand_in.student, error)
    return Graded(
        hand_in.student,
        Status.GRADED,
        opened.notes + notes,
        results,
        attempt=Attempt(notebook=opened.notebook),
        cells=judged.cells,
        me=judged.handed.me,
    )
