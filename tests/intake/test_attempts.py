"""Which attempt counts, and whose marks are whose, from one download to the next."""

import zipfile
from itertools import permutations

import pytest

from export.downloads import LAB
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook
from regression_grader.grading import whole_class
from regression_grader.intake.files import Allowance, files_of
from regression_grader.limits import Limits
from regression_grader.records import Graded, Status, Student
from regression_grader.run.sandbox.policy import Guard
from regression_labs.records import Outcome, Result


def result_of(student, text):
    """A file here holds just its points, which are also its written answer, or else "PDF"."""
    if not text.isdigit():
        return Graded(student, Status.NO_NOTEBOOK)
    results = Result("slope", Outcome.RIGHT, int(text)), Result("why", Outcome.TO_MARK, None, text)
    return Graded(student, Status.GRADED, (), results)


@pytest.fixture
def grade(tmp_path, monkeypatch):
    def grades(hand_ins, *_):
        for place, hand_in in enumerate(hand_ins):
            file = files_of(hand_in, Allowance(Limits()))[0]
            yield place, result_of(hand_in.student, file.read().decode())

    def run(files, day=1):
        with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
            for name, text in files.items():
                archive.writestr(zipfile.ZipInfo(name, (2027, 1, day, 0, 0, 0)), text)
        whole_class.grade_class(LAB, tmp_path / "download.zip", tmp_path, Limits(), Guard.NONE)
        with Gradebook.open(tmp_path) as book:
            return {each.student.key: each for each in book.grades()}

    monkeypatch.setattr(whole_class, "_grades", grades)
    monkeypatch.setattr(whole_class, "settings_digest", lambda *_: "")
    return run


def give_full_marks(directory, key):
    with Gradebook.open(directory) as book:
        book.mark("why", {key: book.grade(key).score("why").version}, 2, "")


NAMES = {
    "canvas": "ada_11_50{day}_lab.ipynb",
    "moodle": "Ada_11_assignsubmission_file/lab.ipynb",
    "blackboard": "Lab 3_ada_attempt_2027-01-0{day}-10-00-00_lab.ipynb",
    "brightspace": "11-5 - Ada - Jan {day}, 2027 900 AM/lab.ipynb",
    "plain": "ada.ipynb",
}


@pytest.mark.parametrize("platform", NAMES)
@pytest.mark.parametrize("days", [(1, 2, 1, 3), *list(permutations((1, 2, 3)))[3:]])
def test_the_newest_that_can_be_graded_counts_in_any_order(grade, platform, days):
    for day in days:
        name, text = NAMES[platform].format(day=day), ["1", "5", "PDF"][day - 1]
        classmate = name.replace("da", "zo").replace("11", "12")
        ada, _ = grade({name: text, classmate: "1"}, day).values()
    assert (ada.total, len(ada.attempts)) == (5, 3)
    assert "later attempt" in ada.look_at


@pytest.mark.parametrize(
    ("before", "after", "key"),
    [
        ("anon_aB3_501_lab.ipynb", "ada_11_501_lab.ipynb", "ada_11"),
        ("ada_11_501_lab.ipynb", "anon_aB3_501_lab.ipynb", "ada_11"),
        ("team_1_4501_9001_lab.ipynb", "team_1_4507_9001_lab.ipynb", "team_1_4507"),
        ("Participant_7_assignsubmission_file/a", "Ada_7_assignsubmission_file/a", "Ada_7"),
    ],
)
def test_marks_follow_a_hand_in_to_its_new_name(grade, tmp_path, before, after, key):
    give_full_marks(tmp_path, *grade({before: "5"}))
    assert {k: (g.total, len(g.attempts)) for k, g in grade({after: "5"}).items()} == {key: (7, 1)}


def test_a_file_named_for_a_canvas_student_is_their_next_attempt(grade):
    grade({"ada_11_501_lab.ipynb": "1"})
    ada = grade({"ada_11.ipynb": "2", "bo.ipynb": "2"})["ada_11"]
    assert (ada.total, ada.student.platform_id) == (2, "11")
    assert grade({"ada_11_502_lab.ipynb": "3"})["ada_11"].total == 3


RECEIPT = "Lab 3_ada_attempt_2027-01-04-10-00-00"
FOLDERS = [f"11-5 - Ada - Jan {day}, 2027 900 AM" for day in (1, 2)]


@pytest.mark.parametrize(
    ("rows", "files", "totals"),
    [
        (
            {Student("team_3", "team", "canvas", "3"): "5"},
            {"team_3_4503_9003_lab.ipynb": "5"},
            {"team_3_4503": 7},
        ),
        (
            {Student("lab_3", "lab", "canvas", "3"): "5"},
            {"lab_3_1001_ada.ipynb": "4", "lab_3_1002_bo.ipynb": "5"},
            {"lab_3_1001_ada": 4, "lab_3_1002_bo": 7},
        ),
        (
            {Student(RECEIPT, RECEIPT): "PDF", Student(f"{RECEIPT}_lab", ""): "5"},
            {f"{RECEIPT}.txt": "Name: Ada", f"{RECEIPT}_lab.ipynb": "5"},
            {"ada": 7},
        ),
        (
            {Student("index", "index"): "PDF"}
            | {Student(folder, folder): text for folder, text in zip(FOLDERS, "45", strict=True)},
            {"index.html": "", f"{FOLDERS[0]}/lab.ipynb": "4", f"{FOLDERS[1]}/lab.ipynb": "5"},
            {"Ada_11": 7},
        ),
    ],
    ids=["group", "numbered", "blackboard", "brightspace"],
)
def test_rows_under_the_keys_of_the_first_release_keep_their_marks(
    grade, tmp_path, rows, files, totals
):
    with Gradebook.for_lab(tmp_path, LAB) as book:
        for student, text in rows.items():
            book.record(result_of(student, text), "")
    give_full_marks(tmp_path, list(rows)[-1].key)
    assert {key: each.total for key, each in grade(files).items()} == totals


def test_another_labs_download_does_not_join_a_class(grade):
    grade({"ada_11_501_lab.ipynb": "5"})
    other = '{"cells": [{"cell_type": "code", "source": "x = %d"}], "nbformat": 4, "metadata": {}}'
    files = {f"bo_{n}_6{n}_lab.ipynb": other % n for n in range(12, 17)}
    with pytest.raises(UserError, match="another lab's download"):
        grade(files)
    files.popitem()
    assert len(grade(files)) == 1 + 4
