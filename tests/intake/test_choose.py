"""Which lab a notebook is, and which of several notebooks is graded."""

from dataclasses import replace
from unittest.mock import ANY

import pytest

from intake.samples import (
    FITTED,
    LABS,
    LIMITS,
    LINE,
    SOLVED,
    UNITS,
    attention,
    ipynb,
    open_all,
    open_files,
    open_path,
    solved,
    write,
    zipped,
)
from regression_grader import course
from regression_grader.intake import Opened, one_hand_in, open_hand_in
from regression_grader.records import Status, Student
from regression_labs.records import Cell

CHECKPOINT = ".ipynb_checkpoints/lab-checkpoint.ipynb"
EARLIER_FUNCTIONS = (
    Cell("code", "def standard_units(v): return v\ndef correlation(t): return 1"),
    Cell("code", "def slope(t): return 1\ndef intercept(t): return 1"),
)


def without_ids(cells):
    return tuple(replace(cell, id="") for cell in cells)


def bare(cells):
    return without_ids(c for c in cells if c.kind == "code" and c.id.startswith("answer-"))


def labs_that_accept(folder, cells, labs=LABS):
    path = write(folder, {"03_regression_line.ipynb": ipynb(cells)})
    hand_in = one_hand_in(path, Student("ada", "ada"))
    opened = {lab.name: open_hand_in(hand_in, lab, LIMITS, labs) for lab in labs}
    return [name for name, each in opened.items() if each.status is Status.GRADED]


@pytest.mark.parametrize("lab", LABS, ids=lambda lab: lab.name)
@pytest.mark.parametrize("strip", [tuple, without_ids, bare])
def test_a_lab_is_itself_and_no_other(tmp_path, lab, strip):
    assert labs_that_accept(tmp_path, strip(lab.cells)) == [lab.name]
    assert labs_that_accept(tmp_path, strip(solved(lab))) == [lab.name]


@pytest.mark.parametrize("strip", [tuple, without_ids, bare])
def test_the_labs_of_the_course_are_told_apart(tmp_path, strip):
    labs = course.all_labs()
    assert labs
    for lab in labs:
        for cells in (lab.cells, open_path(lab.solved_notebook, lab, labs=labs).cells):
            assert labs_that_accept(tmp_path, strip(cells), labs) == [lab.name]


@pytest.mark.parametrize("own", [solved(FITTED), bare(solved(FITTED)), bare(solved(FITTED))[:1]])
def test_earlier_functions_pasted_into_a_later_lab_do_not_make_it_the_earlier_one(tmp_path, own):
    assert labs_that_accept(tmp_path, EARLIER_FUNCTIONS + own) == [FITTED.name]


def test_a_variable_named_like_a_later_labs_function_changes_nothing(tmp_path):
    cells = (EARLIER_FUNCTIONS[1], Cell("code", "fit = 1\nresiduals = 2"))
    assert labs_that_accept(tmp_path, cells) == [LINE.name]


def test_another_labs_notebook_is_named(tmp_path):
    opened = open_files(tmp_path, {"03_regression_line.ipynb": ipynb(solved(FITTED))})
    assert opened.status is Status.WRONG_LAB
    assert "is 04_fitted_values" in attention(opened)


@pytest.mark.parametrize("cells", [(), (Cell("code", "import numpy as np\nslope = 3"),)])
def test_a_notebook_like_no_lab(tmp_path, cells):
    opened = open_files(tmp_path, {"03_regression_line.ipynb": ipynb(cells)})
    assert opened.status is Status.WRONG_LAB
    assert "matches none" in attention(opened)


@pytest.mark.parametrize(
    ("cells", "doubt"),
    [
        (UNITS.cells + bare(solved()), "more like 01_standard_units"),
        (bare(solved())[:1], "few of its answers"),
    ],
)
def test_a_doubtful_notebook_is_graded_and_shown_to_a_person(tmp_path, cells, doubt):
    opened = open_files(tmp_path, {"lab.ipynb": ipynb(cells)})
    assert opened.cells == cells
    assert doubt in attention(opened)


def test_the_whole_course_folder_is_a_normal_hand_in(tmp_path):
    files = {f"{lab.name}/{lab.name}.ipynb": ipynb(lab.cells) for lab in (UNITS, FITTED)}
    files |= {"lab.ipynb": SOLVED, "copy.zip": zipped({"lab.ipynb": ipynb(without_ids(solved()))})}
    assert open_files(tmp_path, {"all.zip": zipped(files)}) == Opened(
        Status.GRADED, solved(), (), ANY
    )


@pytest.mark.parametrize("strip", [tuple, without_ids])
@pytest.mark.parametrize("names", ["abc", "bca", "cab"])
def test_the_notebook_with_most_answers_is_graded(tmp_path, names, strip):
    written = (*solved()[:-1], replace(solved()[-1], source="Because the line is flatter."))
    versions = [strip(cells) for cells in (written, solved(), solved(answers=2))]
    files = {f"{name}.ipynb": ipynb(cells) for name, cells in zip(names, versions, strict=True)}
    opened = open_files(tmp_path, files)
    assert opened.cells == versions[0]
    assert f"Graded ada/{names[0]}.ipynb (5 answered), not" in attention(opened)


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("ada_1_100_a.ipynb", "ada_1_99_b.ipynb"),
        ("ada/a.ipynb", "ada/old/b.ipynb"),
        ("ada/03_regression_line.ipynb", "ada/03_regression_line_old.ipynb"),
        ("ada/lab (1).ipynb", "ada/lab.ipynb"),
    ],
)
def test_ties_go_by_upload_then_place_then_name(tmp_path, winner, loser):
    write(tmp_path, {winner: SOLVED, loser: ipynb(solved(value="2"))})
    [opened] = open_all(tmp_path).values()
    assert opened.cells == solved()
    assert loser in attention(opened)


def test_a_checkpoint_is_graded_only_when_there_is_nothing_else(tmp_path):
    opened = open_files(tmp_path, {"lab.ipynb": SOLVED[:500], CHECKPOINT: SOLVED})
    assert opened.cells == solved()
    assert "automatic copy" in attention(opened)
    assert "cut short" in attention(opened)

    opened = open_files(tmp_path, {"lab.ipynb": ipynb(LINE.cells)})
    assert opened.cells == LINE.cells
    assert f"{CHECKPOINT} (4 answered)" in attention(opened)


@pytest.mark.parametrize("blank", [LINE, FITTED], ids=lambda lab: lab.name)
def test_a_blank_notebook_beside_a_damaged_one_earns_no_zero(tmp_path, blank):
    opened = open_files(tmp_path, {"mine.ipynb": SOLVED[:500], "blank.ipynb": ipynb(blank.cells)})
    assert opened.status is Status.UNREADABLE
