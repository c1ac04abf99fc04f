"""A lab is edited in mid-term, and notebooks from before and after are graded together."""

import re
from copy import deepcopy

import pytest

from masters import BIKES, CSV, LONG_FORM, Course, cell_of
from regression_grader.course import Lab, find_lab
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook
from regression_labs.checks.other_variants import passes
from regression_labs.editions import editions, renamed
from regression_labs.handed import as_handed
from regression_labs.reading import cells_of
from regression_labs.records import Cell

ADDED = """--- markdown ask-days
How many days are there?
--- code days
#| question: days
days = bikes.num_rows
--- markdown ask-why
"""


def without_ids(notebook):
    notebook = deepcopy(notebook)
    for cell in notebook["cells"]:
        del cell["id"]
    return notebook | {"metadata": {}, "nbformat_minor": 4}


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("course"), BIKES + LONG_FORM).build()
    old, blank = course.notebook("ann"), course.notebook(blank=True)
    plain, mixed = without_ids(course.notebook("bo")), course.notebook("cy")
    course.edit("is 5 degrees", "is 6 degrees").edit("gap = 5 *", "gap = 6 *")
    course.edit("`three` to three", "`three` to four").edit("three = 3", "three = 4")
    course.edit("three == 3", "three == 4").edit("own(10, 30,", "own(11, 29,")
    course.edit("question: usual\nusual", "question: commonest\ncommonest")
    course.edit("Why might the line fail on", "Should you trust the line on")
    course.edit("--- markdown ask-why\n", ADDED).build()
    new = course.notebook("di")
    cell_of(mixed, "ask-gap")["source"] = cell_of(new, "ask-gap")["source"]
    late = course.notebook("ed", gap=cell_of(old, "answer-gap")["source"])
    hand_ins = {
        "old": old,
        "blank": blank,
        "plain": plain,
        "mixed": mixed,
        "new": new,
        "late": late,
    }
    return course, course.grade(hand_ins)


@pytest.mark.slow
@pytest.mark.parametrize("student", ["old", "plain"])
def test_an_earlier_notebook_loses_only_the_added_question_and_is_listed(term, student):
    _, results = term
    assert renamed(term[0].lab) == {"usual": "commonest"}
    assert results.lost(student) == {"days": "not attempted"}
    assert results.grades[student]["look_at"].startswith("`days` is not in this notebook")


@pytest.mark.slow
def test_a_new_notebook_is_judged_on_the_new_questions(term):
    _, results = term
    assert (results.lost("new"), results.grades["new"]["look_at"]) == ({}, "")


@pytest.mark.slow
@pytest.mark.parametrize("student", ["mixed", "late"])
def test_an_answer_to_the_old_wording_beside_the_new_prompt_is_listed(term, student):
    assert "`gap` is right for another edition" in term[1].grades[student]["look_at"]


@pytest.mark.slow
def test_old_wording_is_shown_as_the_prompt_and_never_as_the_answer(term):
    with Gradebook.open(term[1].out) as book:
        scores = {score.question.name: score for score in book.grade("blank").scores}
    assert "5 degrees" in scores["gap"].prompt
    assert "Why might" in scores["why"].prompt
    assert (scores["why"].outcome, scores["why"].automatic.answer) == ("not attempted", "")


def source_for(lab, notebook, question):
    return as_handed(lab, cells_of(notebook)).lab.test_source(question)


def test_a_mended_test_applies_to_every_wording(tmp_path):
    course = Course(tmp_path).build()
    first = course.notebook()
    course.edit("usual one?", "most common?").build()
    course.edit("--- markdown ask-usual\n", ADDED.replace("ask-why", "ask-usual"))  # Renumbers it.
    course.edit('usual = "work"', 'usual = "rest"').build()
    assert passes(source_for(course.lab, first, "usual"), {"usual": "rest"})
    assert not passes(source_for(course.lab, first, "usual"), {"usual": "work"})


def test_a_changed_given_is_a_changed_question(tmp_path):
    course = Course(tmp_path).edit("per_hour(gap, step)", "per_hour(40, step)").build()
    first = course.notebook()
    course.edit("step = 4", "step = 8").build()
    public = Lab.read(course.lab.notebook.parent / "tests")
    for lab in course.lab, public:
        assert passes(source_for(lab, first, "hourly"), {"hourly": 10})
        assert passes(source_for(lab, course.notebook(), "hourly"), {"hourly": 5})


@pytest.mark.slow
def test_a_mend_reaches_a_renamed_question_and_lists_whom_it_costs(tmp_path):
    course = Course(tmp_path, BIKES + LONG_FORM).build()
    right = {"usual": "usual = 'rest'", "three": "three = 4"}
    hand_ins = {
        "unmended": course.notebook("ann"),
        "mended": course.notebook("bo", **right),
        "slipped": course.notebook("cy", gap="gap = 1", **right),
    }
    names = {"usual": "most", "gap": "rise", "three": "tri", "forecast": "guess", "per_hour": "per"}
    for old, new in names.items():  # In code, but not in the prompts' words or the cells' ids.
        course.text = re.sub(rf"(?<!that )(?<!the )(?<!to )(?<!-)\b{old}\b", new, course.text)
    course.build().edit('"work"', '"rest"').edit("tri = 3", "tri = 4").edit("tri == 3", "tri == 4")
    results = course.edit("heat != 20", "heat != 21").build().grade(hand_ins)
    assert renamed(course.lab) == names
    assert (results.lost("mended"), results.grades["mended"]["look_at"]) == ({}, "")
    assert results.lost("slipped") == {"rise": "wrong"}
    assert results.lost("unmended") == {"most": "wrong", "tri": "wrong"}
    assert "`most` was right until" in results.grades["unmended"]["look_at"]
    assert course.changes() == {}


def test_a_number_changed_in_two_builds_leaves_earlier_notebooks_their_own(tmp_path):
    course = Course(tmp_path).build()
    first = course.notebook()
    course.edit("is 5 degrees", "is 6 degrees").build().edit("gap = 5 *", "gap = 6 *").build()
    assert passes(source_for(course.lab, first, "gap"), {"gap": 34.446})
    assert passes(source_for(course.lab, first, "hourly"), {"hourly": 34.446 / 4})
    assert any("gap has a new answer" in remark for remark in course.remarks)


def test_a_question_that_built_on_a_removed_one_keeps_its_follow_through(tmp_path):
    course = Course(tmp_path).build()
    first, test = course.notebook(), course.lab.test_source("hourly")
    course.text = re.sub(r"--- markdown ask-gap.*?(?=--- markdown)", "", course.text, flags=re.S)
    course.edit("per_hour(gap,", 'per_hour(5 * slope(bikes, "Heat", "Rides"),')
    course.edit("gap / 5", 'slope(bikes, "Heat", "Rides")').build()
    assert source_for(course.lab, first, "hourly") == test != course.lab.test_source("hourly")


def test_new_data_never_meets_a_test_of_the_old(tmp_path):
    course = Course(tmp_path).build()
    course.edit("is 5 degrees", "is 6 degrees").edit("gap = 5 *", "gap = 6 *").build()
    course.data.write_text(CSV + "30,300,work\n")
    with pytest.raises(UserError, match="Give the new file a new name"):
        course.changes(keep_figures=True)
    course.data.rename(course.data.with_name("more.csv"))
    lab = course.edit("bikes.csv", "more.csv").build(keep_figures=True).lab
    assert (lab.notebook.parent / "bikes.csv").read_text() == CSV
    assert lab.files == ("bikes.csv", "more.csv")
    assert course.build(forget_editions=True).lab.files == ("more.csv",)


def test_mending_an_own_numbers_question_moves_only_those_whose_numbers_turn_unfair(tmp_path):
    course = Course(tmp_path).build()
    before = course.wording("forecast")
    after = course.edit("heat != 20", "heat < 29").build().wording("forecast")
    assert after.numbers == before.numbers
    assert sorted(after.numbers[n]["heat"] for n in after.retired) == [29, 29.25, 29.5, 29.75, 30]


def test_a_hand_out_keeps_no_draft_and_editions_can_be_forgotten(tmp_path):
    course = Course(tmp_path).edit("An average day", "The answer is 2. An average day").build()
    course.edit("The answer is 2. ", "").build()
    assert "The answer is 2" not in str(Lab.read(course.lab.notebook.parent / "tests").history)
    assert len(editions(course.lab)) == 2
    assert len(editions(course.build(forget_editions=True).lab)) == 1


@pytest.mark.parametrize(("me", "edition"), [("me = 'ann'", -1), ("", 0)])
def test_a_notebook_of_answers_alone_is_told_by_its_me(me, edition):
    lab = find_lab("03")
    cells = [Cell("code", me), Cell("code", "mother_to_child = 66")]
    assert as_handed(lab, cells).asked == editions(lab)[edition].questions
