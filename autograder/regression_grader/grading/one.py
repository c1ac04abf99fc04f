"""Grades one hand-in. Whatever goes wrong here is the grader's fault, and never a zero."""

from regression_labs.checks.verdict import Verdict

from ..course import Lab
from ..intake import HandIn, open_hand_in
from ..limits import Limits
from ..records import Graded, Status
from ..run.sandbox.policy import Guard
from ..run.sandbox.self_test import refusal, try_the_guards
from ..run.session import CannotConfine, Session
from ..run.warm import ForkServer, GraderFault, Warm
from ..score.notebook import score
from ..score.otter_tests import test_files
from .faults import grader_error


def get_ready(warm: Warm, lab: Lab, limits: Limits, guard: Guard) -> None:
    """Load the tests while the warm process starts, then see that its guards hold."""
    test_files(lab)
    if cause := warm.wait_until_ready():
        raise refusal(cause)
    try:
        with Session(warm.fork_servers[0], limits) as session:
            try_the_guards(session, guard)
    except CannotConfine as error:
        raise refusal(str(error)) from error


def grade_one(
    hand_in: HandIn, lab: Lab, fork_server: ForkServer, limits: Limits
) -> tuple[Graded, dict[str, Verdict]]:
    """The grade, and what the public checks alone say."""
    try:
        opened = open_hand_in(hand_in, lab, limits)
        if opened.status is not Status.GRADED:
            return Graded(hand_in.student, opened.status, opened.notes), {}
        with Session(fork_server, limits) as session:
            scored = score(lab, opened.cells, session, limits, opened.seen_to_pass)
    except (Exception, GraderFault) as error:
        return grader_error(hand_in.student, error), {}
    notes = opened.notes + scored.notes
    return Graded(hand_in.student, Status.GRADED, notes, scored.results), scored.public
