"""All that a lab knows of the kernel that it runs in."""

import re
from collections.abc import Set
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
_NO_LAB = Lab("lab", "", (), (Cell("code", ""),))


class Session:
    """`folder` is the notebook's, which stays the same after `%cd`.

    `built` is the lab that the tests folder describes, and `lab` is that lab as this notebook got
    it, which may be an earlier edition. A notebook that is no lab has no `questions`.
    """

    def __init__(self, shell: Any, folder: Path, tests: Path) -> None:
        self.shell, self.env, self.folder, self.tests = shell, shell.user_ns, folder, tests
        self.runs = Runs()
        self.passed: set[str] = set()
        """The questions whose checks passed when they last ran."""
        self.built = _NO_LAB
        with suppress(OSError, ValueError):
            self.built = Lab.read(tests)
            asking.use(self.built)
        saved = self.saved()
        if saved and self.built is _NO_LAB:
            self.built = _lab_in(saved, tests)
        self.lab = as_handed(self.built, saved.cells).lab if saved else self.built
        self.questions = [question.name for question in self.lab.questions]
        self.names = LabNames(self.lab, self.env)
        self.runs.known = {*self.questions, *givens(self.lab).setters}

    def saved(self, colab_seconds: float = _COLAB_SECONDS) -> Saved | None:
        """The notebook as it was last saved or, on Colab, as it is now."""
        if editors.on_colab():
            data = editors.notebook_from_colab(colab_seconds)
            return Saved(self.folder / f"{self.built.name}.ipynb", time(), data) if data else None
        return likeliest(self.folder, self.runs, editors.notebook_name(self.shell))

    def saved_answers(self) -> list[str]:
        """The questions that have code of the student's in the saved notebook."""
        if not (saved := self.saved()):
            return []
        layout = Layout(self.lab, saved.cells)
        return [name for name in layout.autograded if not layout.is_blank(name)]

    def has_tests(self, *questions: str) -> bool:
        return all((self.tests / f"{name}.py").is_file() for name in questions)

    def is_the_labs(self, source: str) -> bool:
        """Whether it is one of the lab's ready-written cells, unchanged."""
        return source.strip() in givens(self.lab).needed

    def has_work(self, run: Run) -> bool:
        """Whether it holds any code that the lab did not give."""
        given = givens(self.lab).statements
        return any(not (s.text in given or s.is_blank) for s in run.code.statements)

    def is_worked_on(self, name: str) -> bool:
        run = self.runs.that_answers(name)
        return bool(run and self.has_work(run))

    def yet_to_run(self, names: Set[str], before: Run) -> list[str]:
        """Those of `names` that a cell above that of `before` sets, and no run has tried to."""
        unset = names - self.env.keys() - {name for run in self.runs for name in run.code.sets}
        saved = self.saved() if unset else None
        found: set[str] = set()
        for cell in saved.cells if saved else self.lab.cells:
            if cell.source == before.source or (cell.id and cell.id == before.cell_id):
                break
            if cell.kind == "code":
                found.update(filter(Run(cell.source, cell.id, 0).has_work_on, unset))
        return sorted(found)


def _lab_in(saved: Saved, tests: Path) -> Lab:
    """The lab as far as a notebook shows it, for a tests folder that is lost or has no manifest."""
    cells, questions = [], []
    for cell in saved.cells:
        if cell.id.startswith(answer_id("")):
            name, written = cell.id.removeprefix(answer_id("")), cell.kind != "code"
            questions.append(Question(name, 1, "", written))
            statements = read_code(cell.source).statements
            blanks = [s.text for s in statements if s.is_blank]
            is_function = any(s.makes_a_function and name in s.sets for s in statements)
            blank = f"def {name}(): ..." if is_function else f"{name} = ..."
            cell = replace(cell, source=PLACEHOLDER if written else "\n".join(blanks) or blank)
        if _LAB_CELL.fullmatch(cell.id):
            cells.append(Cell(cell.kind, cell.source, cell.id))
    code = (read_code(cell.source) for cell in cells if cell.kind == "code")
    if not (questions and any("grader" in each.sets for each in code)):
        return _NO_LAB
    return Lab(saved.path.stem, "", tuple(questions), tuple(cells), tests)
