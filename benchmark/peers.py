"""Stock Otter and nbgrader on our labs, with a process on every core. Each gives its wall time
and every student's autograded total, so that the comparison is of the same work done rightly.
"""

import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from regression_grader.course import Lab, answer_id, check_id
from regression_grader.distribute.package import package

from .timing import run, seconds

CORES = os.cpu_count() or 1
Totals = dict[str, float]


def otter(lab: Lab, notebooks: list[Path], scratch: Path) -> tuple[float, Totals]:
    package(lab, "otter", scratch / "autograder.zip")

    def grade(notebook: Path) -> float:
        (out := scratch / notebook.stem).mkdir()
        run("otter", "run", notebook, "-a", scratch / "autograder.zip", "-o", out, "--no-logo")
        tests = json.loads((out / "results.json").read_text())["tests"]
        return float(sum(test.get("score", 0) for test in tests))

    totals: Totals = {}
    students = [notebook.stem for notebook in notebooks]
    with ThreadPoolExecutor(CORES) as pool:
        took = seconds(
            lambda: totals.update(zip(students, pool.map(grade, notebooks), strict=True))
        )
    return took, totals


def nbgrader(lab: Lab, notebooks: list[Path], scratch: Path) -> tuple[float, Totals]:
    """`nbgrader autograde` works through a batch in turn, so each core gets a course of its own."""
    courses = [scratch / f"course{core}" for core in range(CORES)]
    for core, course in enumerate(courses):
        source = course / "source" / lab.name
        shutil.copytree(lab.tests, source / "tests")
        _convert(lab, lab.solved_notebook, source)
        settings = "c = get_config()\nc.ClearSolutions.enforce_metadata = False\n"
        (course / "nbgrader_config.py").write_text(settings)
        run("nbgrader", "generate_assignment", lab.name, cwd=course)
        for notebook in notebooks[core::CORES]:
            _convert(lab, notebook, course / "submitted" / notebook.stem / lab.name)

    def grade(course: Path) -> None:
        run("nbgrader", "autograde", lab.name, cwd=course)

    with ThreadPoolExecutor(CORES) as pool:
        took = seconds(lambda: list(pool.map(grade, courses)))
    return took, {student: total for course in courses for student, total in _totals(course)}


def _convert(lab: Lab, path: Path, folder: Path) -> None:
    """The same notebook, with each check as an nbgrader test cell and no export at the end."""
    notebook = json.loads(path.read_bytes())
    notebook["cells"].pop()
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    for question in (question for question in lab.questions if not question.written):
        answer, check = cells[answer_id(question.name)], cells[check_id(question.name)]
        answer["metadata"] = _marked(answer, grade=False, solution=True, locked=False)
        check["metadata"] = _marked(
            check, grade=True, solution=False, locked=True, points=question.points
        )
        check["source"] = f'assert grader.check("{question.name}").passed_all'
    folder.mkdir(parents=True, exist_ok=True)
    (folder / lab.notebook.name).write_text(json.dumps(notebook))


def _marked(cell: dict[str, Any], **kind: float) -> dict[str, Any]:
    return {"nbgrader": {"grade_id": cell["id"], "schema_version": 3, "task": False, **kind}}


def _totals(course: Path) -> list[tuple[str, float]]:
    with closing(sqlite3.connect(course / "gradebook.db")) as database:
        return database.execute(
            "SELECT a.student_id, SUM(g.auto_score) FROM grade g "
            "JOIN submitted_notebook n ON n.id = g.notebook_id "
            "JOIN submitted_assignment a ON a.id = n.assignment_id GROUP BY 1"
        ).fetchall()
