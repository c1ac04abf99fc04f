"""Grades the saved notebook as the grader will, but with the public tests, and reports on it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, chdir
from dataclasses import dataclass, field

from ..checks.verdict import Verdict
from ..judge import FreshProcess, GraderFault, judge
from ..judge.notes import CELL_TIMED_OUT, OUT_OF_TIME, TOO_SLOW
from ..own_data import NO_DATA
from ..reading import passed_when_saved
from ..records import Cell, Outcome, Result
from . import trouble
from .boxes import TONES, Message, listed, marked
from .session import Session

CELL_SECONDS, NOTEBOOK_SECONDS = 3, 7.5
"""Less than the grader allows, so that an endless loop does not keep a student waiting."""
_BYTES_A_SECOND = 500_000
"""A student's own data takes time to load, so each cell gets that much longer."""


@dataclass(frozen=True)
class Row:
    """One question's result. It is `open` until there is nothing more for the student to do."""

    question: str
    tone: str
    status: str
    reason: str = ""

    @property
    def open(self) -> bool:
        return self.status not in (_PASSED, _ANSWERED, _WRITTEN)


_PASSED, _ANSWERED, _WRITTEN = "passed", "answered, to be marked later", "written, for a marker"
_LOST = "passed its check, but will not count"


@dataclass(frozen=True)
class Report:
    """`summary` is what to read first. There are no `rows` if the rehearsal could not run."""

    summary: list[str]
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    all_done: bool = False

    @property
    def text(self) -> str:
        rows = (f"{row.question}: {row.status}. {row.reason}".strip() for row in self.rows)
        return "\n".join([*rows, *self.notes])

    @property
    def html(self) -> str:
        items = "".join(
            f'<li style="margin-top:.25em"><strong aria-hidden="true" style="display:inline-block;'
            f'width:1.4em;margin-left:-1.4em;color:{TONES[row.tone][0]}">{TONES[row.tone][1]}'
            f"</strong>{marked(f'`{row.question}`: {row.status}. {row.reason}')}</li>"
            for row in self.rows
        )
        style = "list-style:none;margin:.6em 0 0;padding-left:1.4em"
        notes = "".join(f'<div style="margin-top:.35em">{marked(n)}</div>' for n in self.notes)
        if notes:
            title = '<summary style="cursor:pointer">What else the grader will notice</summary>'
            notes = f'<details style="margin-top:.6em">{title}{notes}</details>'
        return f'<ul style="{style}">{items}</ul>{notes}' if items else ""


class Rehearsal(ExitStack):
    """Its Python starts as soon as this is made, and so gets ready while the notebook is saved."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._runner: FreshProcess | None = None
        self._fault = Report(["Nothing could be checked.", trouble.NO_TESTS])
        lab = session.lab
        if lab.questions and session.has_tests(*(q.name for q in lab.questions if not q.written)):
            try:
                self._runner = FreshProcess(lab, session.folder, CELL_SECONDS, NOTEBOOK_SECONDS)
                self.enter_context(self._runner)
            except GraderFault as error:
                self._fault = _not_rehearsed(error)

    def report(
        self, cells: Sequence[Cell], files: dict[str, bytes], show: Callable[[Message], None]
    ) -> Report:
        """`files` are the student's own data. `show` is given the progress."""
        session = self._session
        if not self._runner:
            return self._fault
        show(_progress(0, 1))
        self._runner.cell_seconds += sum(map(len, files.values())) / _BYTES_A_SECOND
        try:
            with chdir(session.folder):
                judged = judge(
                    session.built,
                    cells,
                    self._runner,
                    hidden=False,
                    files=files,
                    progress=lambda done, total: show(_progress(done, total)),
                )
        except (Exception, GraderFault, KeyboardInterrupt) as error:
            return _not_rehearsed(error)
        passed = session.passed | passed_when_saved(cells)
        slow = {note.question for note in judged.notes if note.kind == TOO_SLOW}
        rows = [_row(passed, slow, r, judged.verdicts.get(r.question)) for r in judged.results]
        urgent = [*judged.handed.notices(), *(n for n in judged.notes if n.kind == NO_DATA)]
        notices = [note.for_student for note in urgent]
        notes = [
            note.for_student
            for note in judged.notes
            # The grader waits longer, so it may never see a cell time out.
            if note.for_student and note.kind not in (NO_DATA, CELL_TIMED_OUT, OUT_OF_TIME)
        ]
        all_done = not (notices or any(row.open for row in rows))
        return Report([*notices, *_summary(rows)], rows, notes, all_done)


def _progress(done: int, total: int) -> Message:
    heading = "Running the saved notebook from the top, as the grader will."
    bar = f'<div><progress aria-label="Progress" value="{done}" max="{total}"></progress></div>'
    return Message("waiting", heading, html=bar)


def _not_rehearsed(error: BaseException) -> Report:
    cause = "it was interrupted" if isinstance(error, KeyboardInterrupt) else f"`{error}`"
    return Report(
        [
            f"The trial run of the grader did not finish ({cause}), so nothing was checked. That "
            f"costs you no marks. To see what will count, {trouble.RESTART}, and read each check."
        ]
    )


def _row(passed_live: set[str], slow: set[str], result: Result, verdict: Verdict | None) -> Row:
    """`slow` are the questions that need a cell which timed out."""
    name, outcome, said = result.question, result.outcome, result.message
    if outcome == Outcome.TO_MARK and verdict:
        return Row(name, "careful", "cannot be checked without your data", said)
    if outcome == Outcome.TO_MARK:
        return Row(name, "waiting", _WRITTEN)
    if outcome.passed:
        if verdict and verdict.form_only:
            return Row(name, "waiting", _ANSWERED)
        helped = "It keeps its marks, but something that it uses needs work."
        return Row(name, "right", _PASSED, helped if outcome == Outcome.FOLLOW_THROUGH else "")
    if outcome == Outcome.TIMED_OUT or name in slow:
        advice = "Look for a loop that never ends. If it is only slow, the grader waits longer."
        return Row(name, "careful", "not finished in time", advice)
    if name in passed_live:
        return Row(name, "wrong", _LOST, said)
    if outcome == Outcome.NOT_ATTEMPTED:
        return Row(name, "waiting", outcome)
    return Row(name, "wrong", "not right yet", said)


def _summary(rows: list[Row]) -> list[str]:
    still_open = [row.question for row in rows if row.open]
    if not still_open:
        return ["No question is still open."]
    summary = [f"Still open: {', '.join(f'`{name}`' for name in still_open)}."]
    if lost := [row.question for row in rows if row.status == _LOST]:
        summary.append(
            f"{listed(lost)} passed while you worked, but not when the saved notebook runs from "
            "the top. A cell was edited, deleted or run out of order since. To see what the grader "
            f"sees, {trouble.RESTART}."
        )
    return summary
