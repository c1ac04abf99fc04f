"""Grades a newly built lab's own notebooks: solved must earn everything, and blank nothing."""

import io
import shutil
from contextlib import redirect_stderr
from pathlib import Path
from tempfile import TemporaryDirectory

from regression_labs.records import Outcome

from ..course import Lab
from ..errors import UserError
from ..gradebook import Gradebook
from ..grading.whole_class import grade_class
from ..limits import Limits
from ..records import Status
from ..run.sandbox.policy import Guard

_SOLVED = Outcome.RIGHT, Outcome.TO_MARK
_EXPECTED = {"solved": _SOLVED, "personal": _SOLVED, "blank": (Outcome.NOT_ATTEMPTED,)}
_EMPTY_ME = r'"me = \"\""'


def prove(lab: Lab) -> None:
    with TemporaryDirectory() as scratch:
        notebooks, out = Path(scratch, "in"), Path(scratch, "out")
        notebooks.mkdir()
        shutil.copy(lab.solved_notebook, notebooks / "solved.ipynb")
        solved = lab.solved_notebook.read_text(encoding="utf-8")
        if _EMPTY_ME in solved:
            someone = solved.replace(_EMPTY_ME, r'"me = \"someone\""')
            (notebooks / "personal.ipynb").write_text(someone, encoding="utf-8")
        shutil.copy(lab.notebook, notebooks / "blank.ipynb")
        # No sandbox: this is the instructor's own code, and any system must be able to build.
        with redirect_stderr(io.StringIO()):  # Its progress bar.
            grade_class(lab, notebooks, out, Limits(), Guard.NONE)
        with Gradebook.open(out) as book:
            grades = list(book.grades())
    for grade in grades:
        which = f"Cannot build {lab.name}. In its {grade.student.key} notebook"
        if grade.status is not Status.GRADED:
            raise UserError(f"{which}: {grade.notes[0].text}")
        for score in grade.scores:
            if score.outcome not in _EXPECTED[grade.student.key]:
                raise UserError(
                    f"{which}, {score.question.name} is {score.outcome}. {score.problem}"
                )
