"""All that a lab knows of the kernel that it runs in."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time
from typing import Any

from .. import asking
from ..handed import as_handed
from ..lab import Lab, answer_id
from ..reading import PLACEHOLDER, Layout, givens, read_code
from ..records import Cell, Question
from . import editors
from .lab_names import LabNames
from .runs import Run, Runs
from .saved import Saved, likeliest

_LAB_CELL = re.compile(r"answer-\w+|check-\w+|\d\d-[0-9a-f]{8}")
_COLAB_SECONDS = 3


class Session:
    """`folder` is the notebook's, which stays the same after `%cd`.

    `built` is the lab that the tests folder describes, and `lab` is that lab as this notebook got
    it, which may be an earlier edition. Both are None in a notebook that is no lab.
    """

    def __init__(self, shell: Any, folder: Path, tests: Path) -> None:
        self.shell, self.env, self.folder, self.tests = shell, shell.user_ns, folder, tests
        self.runs = Runs()
        self.passed: set[str] = set()
        """The questions whose checks passed when they last ran."""
        self.built: Lab | None = None
        with suppress(OSError, ValueError):
            self.built = Lab.read(tests)
            asking.use(self.built)
        saved = self.saved()
        self.built = self.lab = self.built or _lab_in(saved, tests)
        if self.built and saved:
            self.lab = as_handed(self.built, saved.cells).lab
        self.names = LabNames(self.lab or _NO_LAB, self.env)
        self.runs.known = {*self.questions, *givens(self.lab or _NO_LAB).setters}

    def saved(self, colab_seconds: float = _COLAB_SECONDS) -> Saved | None:
        """The notebook as it was last saved or, on Colab, as it is now."""
        if editors.on_colab():
            data = editors.notebook_from_colab(colab_seconds)
            name = self.built.name if self.built else "lab"
            return Saved(self.folder / f"{name}.ipynb", time(), data) if data else None
        return likeliest(self.folder, self.runs, editors.notebook_name(self.shell))

    def saved_answers(self) -> list[str]:
        """The questions that have code of the student's in the saved notebook."""
        if not (self.lab and (saved := self.saved())):
            return []
        layout = Layout(self.lab, saved.cells)
        return [name for name in layout.autograded if not layout.is_blank(name)]

    def has_tests(self, *questions: str) -> bool:
        return all((self.tests / f"{name}.py").is_file() for name in questions)

    def is_the_labs(self, source: str) -> bool:
        """Whether it is one of the lab's ready-written cells, unchanged."""
        return bool(self.lab and source.strip() in givens(self.lab).needed)

    def has_work(self, run: Run) -> bool:
        """Whether it holds any code that the lab did not give."""
        given = givens(self.lab or _NO_LAB).statements
        return any(not (s.text in given or s.is_blank) for s in run.code.statements)

    def is_worked_on(self, name: str) -> bool:
        run = self.runs.that_answers(name)
        return bool(run and self.has_work(run))

    def has_yet_to_run(self, name: str, before: Run | None = None) -> bool:
        """Whether the notebook sets `name` in a cell, above that of `before`, that has not run."""
        if name in self.env or any(name in run.code.sets for run in self.runs):
            return False
        saved = self.saved()
        for cell in saved.cells if saved else self.lab.cells if self.lab else ():
            run = Run(cell.source if cell.kind == "code" else "", cell.id, 0)
            if before and (cell.id == before.cell_id != "" or run.source == before.source):
                break
            if run.has_work_on(name):
                return True
        return False

    @property
    def questions(self) -> list[str]:
        return [question.name for question in self.lab.questions] if self.lab else []


_NO_LAB = Lab("", "", (), (Cell("code", ""),))


def _lab_in(saved: Saved | None, tests: Path) -> Lab | None:
    """The lab as far as a notebook shows it, for a tests folder that is lost or has no manifest."""
    cells, questions = [], []
    for cell in saved.cells if saved else ():
        if cell.id.startswith(answer_id("")):
            name, written = cell.id.removeprefix(answer_id("")), cell.kind != "code"
            questions.append(Question(name, 1, "", written))
            blanks = [s.text for s in read_code(cell.source).statements if s.is_blank]
            is_function = f"def {name}(" in cell.source
            blank = f"def {name}(): ..." if is_function else f"{name} = ..."
            cell = replace(cell, source=PLACEHOLDER if written else "\n".join(blanks) or blank)
        if _LAB_CELL.fullmatch(cell.id):
            cells.append(Cell(cell.kind, cell.source, cell.id))
    if not (saved and questions):
        return None
    return Lab(saved.path.stem, "", tuple(questions), tuple(cells), tests)
