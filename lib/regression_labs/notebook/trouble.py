"""Why a cell failed, or an answer is not there, in words that give the way out."""

import builtins
from collections.abc import Iterable

from ..checks import ladder
from ..checks.failure import Failure
from ..checks.probe import Namespace
from ..records import Outcome
from . import editors
from .boxes import Message, listed
from .runs import Run
from .session import Session

RUN_ALL = f"Your answers are safe: choose {editors.menu_item(restart=False)}."
RESTART = f"choose {editors.menu_item(restart=True)}"
_NOT_RUN = "not run"
_ENDLESS = "Look for a loop that never ends."
NO_TESTS = (
    "The lab's `tests` folder is missing from beside this notebook, or is not whole. Your answers "
    "still count. To have them checked, put the notebook back in its lab's folder, or get that "
    "folder again, and restart the kernel."
)


def names_used(session: Session, run: Run) -> set[str]:
    """The names that a cell reads, itself or through the notebook's functions."""
    probe, names = Namespace(session.env), set(run.code.reads)
    return names.union(*(probe.sources(n) for n in names if callable(session.env.get(n))))


def quoted(run: Run) -> str:
    return f"It stopped with `{str(run.failure).replace('`', '').strip(' .:')}`."


def replaced(session: Session, names: list[str], heading: str) -> Message | None:
    """`heading` has a `{}` for the names, if it wants them."""
    if not names:
        return None
    ways_out = map(session.names.way_out, names)
    return Message("careful", heading.format(listed(names)), *ways_out, status="name replaced")


def _cells_of(names: list[str]) -> str:
    return "the cell of" if len(names) == 1 else "the code of"


def _not_run(names: list[str]) -> Message:
    heading = f"Python has not run {_cells_of(names)} {listed(names)} since it started. {RUN_ALL}"
    return Message("waiting", heading, status=_NOT_RUN)


def _never_ran(session: Session, answers: list[str]) -> Message:
    """The saved notebook may be older than what the student has typed."""
    if not set(answers).isdisjoint(session.saved_answers()):
        return _not_run(answers)
    heading = f"{_cells_of(answers).capitalize()} {listed(answers)} has not run yet."
    advice = f"Write your answer there, and run it. Has Python restarted? {RUN_ALL}"
    return Message("waiting", heading, advice, status=_NOT_RUN)


def _mend_first(name: str) -> Message:
    heading = f"This needs `{name}`, whose cell gave no answer when it last ran."
    return Message("waiting", heading, "Mend that first. Its check will help.")


def from_elsewhere(session: Session, run: Run) -> Message | None:
    """What this cell lacks through no fault of its own: cells not yet run, or names replaced."""
    needed = run.code.reads | {run.failure.name if run.failure else ""}
    if waiting := session.yet_to_run(needed - vars(builtins).keys() - {""}, before=run):
        return _not_run(waiting)
    if run.failure and (statement := session.names.setting(run.failure.name)):
        heading = f"This needs `{run.failure.name}`, which the lab sets with `{statement}`."
        advice = "Run that cell first. If it was deleted, copy it from a fresh copy of the lab."
        return Message("waiting", heading, advice, status=_NOT_RUN)
    harmful = run.replaced
    if not session.is_the_labs(run.source):
        harmful = [name for name in harmful if run.failure and session.names.is_lost(name)]
    return replaced(session, harmful, "This needs {}, which one of your cells has replaced.")


def from_answers(session: Session, run: Run) -> Message | None:
    """For one of the lab's cells that failed: the answers that it was given."""
    if run.interrupted and run.code.checks:
        heading = f"The check of {listed(run.code.checks)} was interrupted."
        return Message("wrong", heading, _ENDLESS)
    names = names_used(session, run)
    if not (used := [name for name in session.questions if name in names]):
        return None
    advice = "Run the check under each answer, and mend what it finds. Then run this cell again."
    return Message("waiting", f"This cell could not use your {listed(used)}.", quoted(run), advice)


def of_needed(session: Session, names: Iterable[str]) -> Message | None:
    """Why answers that have been written cannot be used by one of the lab's cells."""
    problems = {name: found for name in names if (found := of_answer(session, name))}
    if waiting := [name for name, found in problems.items() if found.status == _NOT_RUN]:
        return _never_ran(session, waiting)
    for name, found in problems.items():
        return found if session.names.replaced([name]) else _mend_first(name)
    return None


def of_answer(session: Session, name: str) -> Message | None:
    """Why the value that `name` has, or lacks, is not what its cell now says. None if it is."""
    if session.names.replaced([name]):
        return replaced(session, [name], "One of your cells has replaced the function {}.")
    run = session.runs.that_answers(name)
    if run is None:
        return None if name in session.env else _never_ran(session, [name])
    if not (run.failure or session.has_work(run)):
        return _left_blank(session, name, run)
    if run.has_work_on(name) and run.has_set(name):
        return None if name in session.env else _not_run([name])  # After `%reset` or `del`.
    if run.failure:
        elsewhere = None if run.failure.unreadable else from_elsewhere(session, run)
        return elsewhere or _stopped(session, name, run, run.failure)
    if name in run.code.sets:
        return unfinished(session, name, run)
    others = sorted(run.code.sets)
    return Message(
        "wrong",
        f"The cell of `{name}` ran, but did not set `{name}`.",
        f"It sets {listed(others)}." if others else "",
        f"The check looks for exactly the name `{name}`, to the left of `=` or after `def`.",
        status="unfinished",
    )


def unfinished(session: Session, name: str, run: Run) -> Message:
    """For a cell with work in it, whose answer still comes to `...`."""
    names = names_used(session, run) - run.code.sets
    earlier = [n for n in session.questions if n in names and not session.is_worked_on(n)]
    if earlier:
        heading, advice = f"`{name}` needs {listed(earlier)}.", "Answer that first."
    else:
        heading = f"`{name}` is not finished: a `...` is still in its way."
        advice = "Put your result in place of each `...` that is left, and run the cell again."
    return Message("waiting", heading, advice, status="unfinished")


def _left_blank(session: Session, name: str, run: Run) -> Message | None:
    """The cell ran with no work in it. Work may have been typed since, or taken out."""
    saved = session.saved()
    if saved and saved.time > run.time and not saved.holds(run) and name in session.saved_answers():
        heading = f"`{name}` has not run since you typed it."
        return Message("waiting", heading, "Run its cell, then check again.", status=_NOT_RUN)
    if name in session.env and not run.has_set(name):
        heading = f"The cell of `{name}` no longer holds an answer."
        advice = f"Write one that sets `{name}`, and run it."
        return Message("waiting", heading, advice, status=Outcome.NOT_ATTEMPTED)
    return None


def _stopped(session: Session, name: str, run: Run, failure: Failure) -> Message:
    if run.interrupted:
        heading = f"The cell of `{name}` was interrupted."
        return Message("wrong", heading, _ENDLESS, status=Outcome.ERROR)
    heading = f"The cell of `{name}` stopped with an error."
    if failure.unreadable:
        heading = f"Python could not read the cell of `{name}`."
    verdict = ladder.cell_raised(name, failure, run.source, session.env)
    if verdict.outcome == Outcome.NOT_ATTEMPTED:
        return unfinished(session, name, run)
    return Message("wrong", heading, verdict.problem, verdict.advice, status=Outcome.ERROR)
