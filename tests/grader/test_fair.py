"""A class of 300, with every kind of hand-in mixed in, gets 300 right rows in one run."""

import pytest

from classroom import Notebook, grade
from grader.kinds import KINDS, TROUBLE

pytestmark = pytest.mark.slow

LIMITS = ("--cell-seconds", 1.5)
QUICK = [name for name in KINDS if name not in TROUBLE]
CLASS = {name: name for name in KINDS} | {
    f"copy{n}": QUICK[n % len(QUICK)] for n in range(300 - len(KINDS))
}


def files(students):
    return {
        student + KINDS[CLASS[student]].suffix: KINDS[CLASS[student]].hand_in
        for student in students
    }


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return grade(tmp_path_factory.mktemp("class"), files(CLASS), *LIMITS, "--workers", 3)


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_gets_what_a_careful_person_would_give(results, name):
    kind, row = KINDS[name], results.grades[name]
    assert row["status"] == kind.status, row["notes"]
    assert kind.note in row["notes"]
    if kind.status == "graded":
        assert results.lost(name) == kind.lost, row["notes"]
    else:
        assert row["total"] == row["slope"] == ""


def marks(results, student):
    return [[*row.values()][1:] for row in results.questions.get(student, {}).values()]


def test_copies_get_the_same_rows(results):
    assert len(results.grades) == 300
    for student, name in CLASS.items():
        assert results.grades[student]["status"] == results.grades[name]["status"]
        assert marks(results, student) == marks(results, name)


def test_a_clean_notebook_has_no_notes_but_that_it_waits_for_marking(results):
    assert "Cell" not in results.notes("solved")
    assert results.notes("blank") == ""


def test_follow_through_names_the_real_fault(results):
    for name in "intercept", "height_gap", "line_prediction", "mother_to_child":
        row = results.questions["wrong_slope"][name]
        assert row["outcome"] == "follow-through"
        assert "only because of your `slope`" in row["message"]


def test_one_worker_gives_the_same_rows_and_chance_repeats(results, tmp_path):
    lucky = Notebook(
        child_sds="import random\n"
        "child_sds = np.random.rand() + np.random.default_rng().random() + random.random()"
        " + hash('a') % 7 + 3"
    )
    few = ["wrong_slope", "dies", "answers_reversed", "named_open", "solved"]
    again = grade(tmp_path, files(few) | {"a": lucky, "z": lucky}, *LIMITS, "--workers", 1)
    for student in few:
        assert marks(again, student) == marks(results, student)
    assert "`child_sds` is " in again.questions["a"]["child_sds"]["message"]
    assert marks(again, "a") == marks(again, "z")
