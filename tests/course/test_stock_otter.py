"""Stock `otter run`, given our zip, gives the marks that `grade` gives."""

import json
import sys

import pytest

from classroom import Notebook, grade, run
from masters import BIKES, LONG_FORM, Course
from regression_grader.course import all_labs
from regression_grader.demo.notebooks import synthetic_notebook
from regression_grader.distribute.package import package

pytestmark = pytest.mark.slow
OTTER = [sys.executable, "-m", "otter"]


def stock_marks(notebook, autograder, folder):
    done = run("run", notebook, "-a", autograder, "-o", folder, "--no-logo", command=OTTER)
    assert done.returncode == 0, done.stderr
    tests = json.loads((folder / "results.json").read_text())["tests"]
    return {test["name"]: test["score"] for test in tests if "score" in test}


def most_varied(lab, tmp_path):
    """Of a synthetic class, the two hand-ins with the most different outcomes."""
    made = {f"s{n}": json.dumps(synthetic_notebook(lab, n, False)).encode() for n in range(16)}
    extra = {}
    if lab.name.startswith("03"):
        raises = Notebook().edit("child_sds", before="heights.scatter('Nobody')\n")
        extra = {"solved": Notebook(), "blank": Notebook.blank(), "plot_raises": raises}
    results = grade(tmp_path, made | extra, lab=lab.name)
    variety = {s: len({row["outcome"] for row in results.questions[s].values()}) for s in made}
    return results, [*sorted(made, key=variety.get)[-2:], *extra]


@pytest.mark.parametrize("lab", all_labs(), ids=lambda lab: lab.name)
def test_marks_agree_question_by_question(lab, tmp_path):
    package(lab, "otter", tmp_path / "autograder.zip")
    results, students = most_varied(lab, tmp_path)
    for student in students:
        ours = {
            question.name: float(results.grades[student][question.name])
            for question in lab.questions
            if not question.written
        }
        renamed = tmp_path / "in" / f"{student}.ipynb"
        assert stock_marks(renamed, tmp_path / "autograder.zip", tmp_path) == ours, student


def test_marks_agree_on_own_data_partial_credit_and_an_earlier_edition(tmp_path):
    course = Course(tmp_path, BIKES + LONG_FORM).build()
    old = course.notebook("ann", three="three = 4")
    course.edit("is 5 degrees", "is 6 degrees").edit("gap = 5 *", "gap = 6 *")
    course.edit("gap / 5", "gap / 6").build()
    new = course.notebook("bo", gap='gap = slope(bikes, "Heat", "Rides")', trend="trend = 9")
    results = course.grade({"old": old, "new": new})
    package(course.lab, "otter", tmp_path / "autograder.zip")
    for student, gap in ("old", 2), ("new", 0.5):
        marks = stock_marks(tmp_path / f"in/{student}.ipynb", tmp_path / "autograder.zip", tmp_path)
        assert marks == {name: float(results.grades[student][name]) for name in marks}
        assert (len(marks), marks["gap"], marks["forecast"]) == (7, gap, 1)
