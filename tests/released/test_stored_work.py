"""What users stored with a release opens whole, and keeps its points.

Each archive beside this file was made by the release that it is named for, and never changes. For
each lab it holds synthetic notebooks (`hand-ins/`), their grades (`automatic.csv`), and a
gradebook with marks, comments and an override (`graded/`), of which `grades.csv` and
`questions.csv` are that release's own account.
"""

import tarfile
from pathlib import Path

import pytest

from classroom import Results, rows, run
from regression_grader.gradebook import Gradebook

COMMENTS = {
    "Clear, and in units.",
    'Say "why" too; voilà, 第二行\non two lines.',
    "The method is right.",
}


def labs_in(archive):
    with tarfile.open(archive) as files:
        return [(archive, name) for name in files.getnames() if "/" not in name]


STORED = [lab for archive in Path(__file__).parent.glob("*.tar.xz") for lab in labs_in(archive)]


@pytest.fixture(params=STORED, ids=lambda stored: f"{stored[0].name[:7]}-{stored[1]}")
def stored(request, tmp_path):
    archive, lab = request.param
    with tarfile.open(archive) as files:
        files.extractall(tmp_path, filter="data")
    return tmp_path / lab


def assert_same_points(now, then):
    for row in then:
        kept = {column: cell for column, cell in row.items() if column != "notes"}
        assert {column: now[row["student"]][column] for column in kept} == kept


def assert_gradebook_is_whole(stored):
    with Gradebook.open(stored / "graded") as book:
        scores = {(g.student.key, s.question.name): s for g in book.grades() for s in g.scores}
    assert {key: (score.points, score.outcome) for key, score in scores.items()} == {
        (row["student"], row["question"]): (
            float(row["points"]) if row["points"] else None,
            row["outcome"],
        )
        for row in rows(stored / "questions.csv")
    }
    assert {score.comment for score in scores.values()} - {""} == COMMENTS


def test_a_gradebook_opens_whole(stored):
    assert_gradebook_is_whole(stored)


@pytest.mark.slow
def test_notebooks_and_marks_keep_their_points_through_a_regrade(stored):
    done = run("grade", stored.name, stored / "hand-ins", "--out", stored / "graded")
    assert done.returncode == 0, done.stderr
    assert_same_points(Results(stored / "graded").grades, rows(stored / "grades.csv"))
    assert_gradebook_is_whole(stored)
    with Gradebook.open(stored / "graded") as book:
        automatic = {
            grade.student.key: {s.question.name: s.automatic.points for s in grade.scores}
            for grade in book.grades()
        }
    for row in rows(stored / "automatic.csv"):
        points = automatic[row["student"]]
        assert points == {name: float(row[name]) if row[name] else None for name in points}
