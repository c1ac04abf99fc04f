"""Choosing the notebook to grade from a hand-in, or saying why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from regression_labs.own_data import takes_own_data
from regression_labs.records import Cell, Note

from .. import course
from ..course import Lab
from ..limits import Limits
from ..records import Status
from .contents import contents
from .data_files import data_files
from .hand_in import HandIn, Problem, Refusal
from .names import is_checkpoint, listed, stem
from .notebook import Notebook, OtherFile
from .resemblance import Likeness, answers_filled_in, likenesses

_MOST_CAUSES = 3
# A student is never told a file's name, which may be a classmate's.
_FOR_STUDENT = {
    Status.UNREADABLE: "A file that you handed in was empty, damaged or too large to open.",
    Status.NO_NOTEBOOK: "Your hand-in holds no notebook: a PDF, a script or a link cannot be run.",
    Status.WRONG_LAB: "The notebook that you handed in is not this lab's.",
}


@dataclass(frozen=True)
class Opened:
    """`status` is `GRADED` when there are cells to grade, and `notebook` names their file.

    Otherwise `notes` give the cause. `files` are the student's own data, by name.
    """

    status: Status
    cells: tuple[Cell, ...] = ()
    notes: tuple[Note, ...] = ()
    notebook: str = ""
    files: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class _Candidate:
    notebook: Notebook
    answers: int
    review_flags: tuple[Note, ...]


def open_hand_in(
    hand_in: HandIn, lab: Lab, limits: Limits, labs: Sequence[Lab] | None = None
) -> Opened:
    """Find `lab`'s notebook in a hand-in. `labs` is the course, to tell other labs by."""
    known = {each.name: each for each in (*(course.all_labs() if labs is None else labs), lab)}
    try:
        opened = _open(contents(hand_in, limits), lab, tuple(known[n] for n in sorted(known)))
    except Refusal as refusal:
        opened = Opened(refusal.status, notes=_causes([refusal]))
    return replace(opened, notes=opened.notes + hand_in.notes)


def _open(found: Sequence[Notebook | Problem], lab: Lab, labs: tuple[Lab, ...]) -> Opened:
    problems = [item for item in found if isinstance(item, Problem)]
    # Files that may have been the lab, the grader's own failures first.
    lost = [problem for problem in problems if problem.status is not Status.NO_NOTEBOOK]
    lost.sort(key=lambda problem: problem.status is not Status.GRADER_ERROR)
    candidates, strangers = [], []
    for notebook in (item for item in found if isinstance(item, Notebook)):
        alike = likenesses(notebook.cells, labs)
        review_flags = _review_flags(notebook.name, lab, alike)
        if review_flags is None:
            strangers.append((notebook, alike))
        else:
            candidates.append(
                _Candidate(notebook, answers_filled_in(notebook.cells, lab), review_flags)
            )

    if candidates:
        chosen, notes = _choose(candidates, lab)
        # A blank copy beside a file that cannot be read is no reason for a zero.
        if chosen.answers or not lost:
            notebook, others = chosen.notebook, [p for p in problems if isinstance(p, OtherFile)]
            files, renamed = data_files(notebook, others, lab)
            notes += [*chosen.review_flags, *notebook.notes, *_causes(lost), *renamed]
            notes += _skipped([p for p in problems if not (takes_own_data(lab) and p in others)])
            return Opened(Status.GRADED, notebook.cells, tuple(notes), notebook.name, files)
    if lost:
        return Opened(lost[0].status, notes=_causes(lost))
    if strangers:
        return Opened(Status.WRONG_LAB, notes=_causes(_wrong_labs(strangers, lab)))
    empty = Problem("The hand-in holds no files. Ask for the .ipynb file.", Status.NO_NOTEBOOK)
    return Opened(Status.NO_NOTEBOOK, notes=_causes(problems or [empty]))


def _review_flags(name: str, lab: Lab, alike: Sequence[Likeness]) -> tuple[Note, ...] | None:
    """Reasons to doubt that a notebook is the lab, or None if it plainly is not."""
    ours = next((likeness for likeness in alike if likeness.lab.name == lab.name), None)
    if ours is None:
        return None
    if ours.total < alike[0].total:
        if ours.definitions <= 0.5 and ours.total <= alike[0].total / 2:
            return None
        doubt = f"{name} is more like {alike[0].lab.name}, but holds much of {lab.name} too."
    elif not ours.text and not ours.question_cells and ours.definitions < 0.5:
        doubt = f"{name} has none of the text of {lab.name}, and few of its answers."
    else:
        return ()
    text = f"{doubt} Check that it is the notebook that the student meant."
    return (Note(text, attention=True, kind="doubtful lab"),)


def _choose(candidates: Sequence[_Candidate], lab: Lab) -> tuple[_Candidate, list[Note]]:
    def rank(candidate: _Candidate) -> tuple[object, ...]:
        name, upload = candidate.notebook.name, candidate.notebook.upload
        place = (-name.count("/"), stem(name) == lab.name, name.split("."))
        return (not is_checkpoint(name), candidate.answers, upload, *place)

    chosen, *others = sorted(candidates, key=rank, reverse=True)
    name = chosen.notebook.name
    notes = []
    if is_checkpoint(name):
        text = (
            f"Graded {name}, an automatic copy that may be older than the student's last work: "
            "the notebook itself is missing or unreadable. Ask for it."
        )
        told = "Your notebook was missing or damaged, so Jupyter's automatic copy was graded."
        notes.append(Note(text, attention=True, kind="checkpoint graded", for_student=told))
    rivals = [
        other
        for other in others
        if _work(other) != _work(chosen)
        and (
            is_checkpoint(other.notebook.name) <= is_checkpoint(name)
            or other.answers > chosen.answers
        )
    ]
    if rivals:
        text = (
            f"Several notebooks could be this lab. Graded {_described(chosen)}, not "
            f"{listed([_described(rival) for rival in rivals])}. The rule: no checkpoint, then "
            "the most answers filled in, then the latest upload, then place and name."
        )
        told = "You handed in several notebooks. The one with the most answers was graded."
        notes.append(Note(text, attention=True, kind="several notebooks", for_student=told))
    return chosen, notes


def _work(candidate: _Candidate) -> list[tuple[str, str]]:
    cells = candidate.notebook.cells
    return [(cell.kind, cell.source.rstrip()) for cell in cells if cell.source.strip()]


def _described(candidate: _Candidate) -> str:
    return f"{candidate.notebook.name} ({candidate.answers} answered)"


def _wrong_labs(strangers: list[tuple[Notebook, list[Likeness]]], lab: Lab) -> list[Problem]:
    saved = [each for each in strangers if not is_checkpoint(each[0].name)]
    causes = []
    for notebook, alike in saved or strangers:
        what = (
            f"is {alike[0].lab.name}" if alike and alike[0].telling else "matches none of the labs"
        )
        text = f"{notebook.name} {what}. Ask for the notebook of {lab.name}."
        causes.append(Problem(text, Status.WRONG_LAB, f"It {what}."))
    return causes


def _skipped(problems: Sequence[Problem]) -> list[Note]:
    passed_over = [problem for problem in problems if problem.status is Status.NO_NOTEBOOK]
    notes = [Note(str(p), kind="file skipped") for p in passed_over if not isinstance(p, OtherFile)]
    if any(isinstance(each, OtherFile) and each.is_code_or_data for each in passed_over):
        text = "Ignored the hand-in's .py and .csv files: the lab's own were used."
        notes.insert(0, Note(text, kind="own files ignored", for_student=text))
    return notes[:_MOST_CAUSES]


def _causes(problems: Sequence[Problem]) -> tuple[Note, ...]:
    """A note for each of the first few. Only the first has words for the student."""
    notes = [Note(str(each), attention=True, kind=each.status.value) for each in problems]
    if (more := len(notes) - _MOST_CAUSES) > 0:
        text = f"Files that could not be used either: {more} more."
        notes[_MOST_CAUSES:] = [replace(notes[-1], text=text)]
    if notes:
        said = f"{_FOR_STUDENT.get(problems[0].status, '')} {problems[0].detail}"
        notes[0] = replace(notes[0], for_student=said.strip())
    return tuple(notes)
