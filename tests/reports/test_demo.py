"""The demo's class, and the steps that it prints."""

import shlex

import pytest

from classroom import Results, rows, run
from regression_grader.copying import pairs_in
from regression_grader.course import all_labs, find_lab
from regression_grader.demo import make_class
from regression_grader.demo.notebooks import synthetic_notebook
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook


@pytest.mark.parametrize("lab", all_labs(), ids=lambda lab: lab.name)
def test_synthetic_students_have_their_own_me_numbers_and_words(lab):
    made = [synthetic_notebook(lab, number, figures=False)["cells"] for number in range(20)]
    sources = [{cell["id"]: cell["source"] for cell in cells} for cells in made]
    assert len({each["me"] for each in sources}) == 20
    blank = {cell.id: cell.source for cell in lab.cells}
    for question in lab.questions:
        typed = [each[f"answer-{question.name}"] for each in sources]
        typed = [text for text in typed if text != blank[f"answer-{question.name}"]]
        assert all("Synthetic" in text and "regression_labs.asking" not in text for text in typed)
        assert len(set(typed)) > 0.6 * len(typed)


def test_the_demo_keeps_out_of_a_real_gradebook(tmp_path):
    labs = [find_lab("1"), find_lab("2")]
    Gradebook.for_lab(tmp_path / labs[1].name, labs[1]).close()
    for some, out in (labs, tmp_path), (labs[1:], tmp_path / labs[1].name):
        with pytest.raises(UserError, match="holds a real gradebook"):
            make_class(some, 3, out)
    assert not list(tmp_path.rglob("*.zip"))


@pytest.mark.slow
def test_every_step_that_the_demo_prints_works_for_a_term(tmp_path):
    done = run("demo", "--lab", "3,4", "--students", 20, "--out", "a term", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    printed = done.stdout.partition("Then try these.")[2].splitlines()
    steps = {(w := shlex.split(line))[1]: w[1:] for line in printed if line.startswith("  ")}
    assert list(steps) == ["grade", "share", "mark", "merge", "export", "feedback", "term"]
    steps["export"].append("--allow-unmarked")
    marked = tmp_path / steps.pop("mark")[1]
    for words in steps.values():
        done = run(*words, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
    with Gradebook.open(marked) as share:
        assert share.marker == "ta1"
    first = Results(tmp_path / "a term" / find_lab("3").name)
    assert not any(row["look_at"] for row in first.grades.values())
    assert any(each["mother_to_child"]["outcome"] == "right" for each in first.questions.values())
    with Gradebook.open(first.out) as book:
        assert len(book.grade("synthetic002_7002").attempts) == 2
        [pair] = pairs_in(book, book.students())
    assert (pair.first, pair.second) == ("synthetic008_7008", "synthetic019_7019")
    assert len(rows(tmp_path / "a term/term.csv")) == 21
