"""What a student is told while working untidily, in a real kernel."""

import shutil
import threading
from pathlib import Path

import pytest

import regression_labs.notebook
from desk import Desk, own_copy, solved

pytestmark = pytest.mark.slow

LAB = "03_regression_line"
RIGHT_SLOPE = "def slope(t, x, y):\n    return correlation(t, x, y) * np.std(t[y]) / np.std(t[x])"
RIGHT_GAP = 'height_gap = 3 * slope(heights, "MidParent", "Child")'
PASSED = "All test cases passed!"


@pytest.fixture
def path(tmp_path):
    return own_copy(LAB, tmp_path)


@pytest.fixture(params=["lab", "classic", "vscode"])
def any_desk(request, path):
    with Desk(path, request.param) as desk:
        desk.run("set_up()")
        yield desk


@pytest.fixture
def desk(path):
    with Desk(path) as desk:
        desk.run("set_up()")
        yield desk


def test_a_check_speaks_of_the_cell_as_it_last_ran(any_desk):
    desk = any_desk
    desk.run("slope", RIGHT_SLOPE)
    for broken, words in [
        (RIGHT_GAP.replace("heights", "hieghts"), "Nothing is called `hieghts`"),
        (RIGHT_GAP[:-1], "Count the brackets"),
        ("height_gap = 1.9 inches", "no units"),
        (f"1 / 0\n{RIGHT_GAP}", "ZeroDivisionError"),
    ]:
        desk.run("height_gap", RIGHT_GAP)
        assert PASSED in desk.check("height_gap")
        assert desk.run("height_gap", broken).traceback
        said = desk.check("height_gap")
        assert "height_gap results: error." in said
        assert words in said
    desk.run("slope", RIGHT_SLOPE.replace("    return", "    pass\nreturn"))
    assert "`return` belongs inside the function" in desk.check("slope")
    assert "whose cell gave no answer" in desk.run('written("slope")')


def test_a_cell_with_work_in_it_is_never_not_attempted(desk):
    for question, typed, words in [
        ("slope", "def slope(t, x, y)\n    return 1", "needs a colon"),
        ("slope", "def slope(t, x, y):\n    spread = np.std(t[y])\n    return ...", "not finished"),
        ("slope", "def slop(t, x, y):\n    return 1", "It sets `slop`"),
        ("standard_slope", "3", "did not set `standard_slope`"),
        ("standard_slope", "choice = 3\nstandard_slope = ...", "not finished"),
    ]:
        desk.run(question, typed)
        said = desk.check(question)
        assert words in said
        assert "not attempted" not in said
    desk.run("child_sds")
    assert "not attempted" in desk.check("child_sds")
    desk.cell("child_sds")["source"] = "child_sds = 1"
    desk.save()
    assert "has not run since you typed it" in desk.check("child_sds")


def test_a_value_is_judged_only_while_a_cell_still_gives_it(desk):
    desk.run("slope", RIGHT_SLOPE)
    desk.run("height_gap", f"{RIGHT_GAP}\nprint(height_gapp)")
    said = desk.check("height_gap")
    assert PASSED in said
    assert "height_gapp" in said
    desk.run("height_gap", "# later")
    assert "no longer holds an answer" in desk.check("height_gap")
    elsewhere = desk.add(RIGHT_GAP, after="height_gap")
    desk.run(elsewhere)
    desk.run("height_gap")
    desk.run(desk.add("height_gap = 3 *", after="height_gap"))
    assert PASSED in desk.check("height_gap")
    desk.run(elsewhere, RIGHT_GAP.replace("height_gap", "heigth_gap"))
    assert "It sets `heigth_gap`" in desk.check("height_gap")


def test_a_right_formula_on_a_function_that_raises_still_follows_through(desk):
    desk.run("slope", "def slope(t, x, y):\n    return t.colum(x)")
    assert desk.run("height_gap", RIGHT_GAP).traceback
    assert "keeps its marks" in desk.check("height_gap")


def test_replacing_one_of_the_labs_names_is_named_with_the_way_out(any_desk):
    desk = any_desk
    desk.run("r = correlation(")
    desk.run("slope", RIGHT_SLOPE)
    scratch = desk.add("", after="check-slope")
    for harmless in (
        'r = correlation(heights, "MidParent", "Child")',
        'heights = heights.with_column("One", 1)',
        "import numpy as np",
        RIGHT_SLOPE,
    ):
        assert desk.run(scratch, harmless).outputs == []
    assert "`del round`" in desk.run(scratch, "round = 2")
    desk.run(scratch, "del round")
    assert "cell with `r = correlation(" in desk.run(scratch, "for r in [0.75]: pass")
    desk.run("child_sds", "child_sds = 2 * r")
    said = desk.check("child_sds")
    assert PASSED in said
    assert "`my_r`" in said
    assert "run the cell that defines `slope`" in desk.run(scratch, "slope = 2.8")
    desk.run("height_gap", RIGHT_GAP)
    for said in desk.run('written("slope")'), desk.check("slope"), desk.check("height_gap"):
        assert "`my_slope`" in said
        assert not said.traceback
    desk.run("slope")
    assert "Small table" in desk.run('written("slope")')
    assert "first code cell" in desk.run(scratch, "heights.remove(0);")


def test_after_a_restart_one_line_says_what_to_run(path):
    with Desk(path) as desk:
        assert desk.run("set_up()").outputs == []
        solved(desk)
        desk.save()
        desk.restart()
        welcome = desk.run("set_up()")
        desk.run("intercept")
        desk.run("child_sds")
        assert "Your answers are safe" not in welcome  # It goes once the answers start to run.
        desk.restart()
        cells = "set_up()", 'written("slope")', "plots.point(", "check-slope"
        shown = [desk.run(cell) for cell in cells]
        for said in shown:
            assert said.text.count("Your answers are safe: choose Run > Run All Cells.") == 1
            assert not said.traceback
        desk.run("child_sds")
        assert "has not run the cell of `r`" in desk.check("child_sds")
        desk.run("intercept")
        assert "has not run the cell of `slope`" in desk.check("intercept")


def test_before_the_set_up_cell_a_kernel_of_start_says_the_same(path, tmp_path):
    (tmp_path / "regression_labs").mkdir()
    startup = Path(regression_labs.notebook.__file__).with_name("startup.py")
    with Desk(path, environment={"PYTHONSTARTUP": str(startup)}) as desk:
        said = desk.check("slope")
        assert "Your answers are safe" in said
        assert not said.traceback
        desk.run("set_up()")
        assert desk.run("slope", "mistyped").traceback


def test_run_all_reaches_the_last_cell_and_only_the_students_own_cells_show_a_traceback(desk):
    solved(desk)
    desk.cell("child_sds")["source"] = "child_sds = 2 *"
    desk.cell("height_gap")["source"] = "height_gap = missing"
    desk.cell("intercept")["source"] = "def intercept(t, x, y):\n    print(1)"
    desk.cell("line_prediction")["source"] = 'line_prediction = "67 inches"'
    shown = desk.run_all(until="hand_in(grader)")
    assert not any(each.stopped for each in shown.values())
    failed = [cell for cell, each in shown.items() if each.traceback]
    assert failed == ["answer-child_sds", "answer-height_gap", "answer-mother_to_child"]
    assert "could not use your `line_prediction`" in shown[desk.cell("From the line")["id"]]


def test_an_interruption_still_ends_run_all(desk, tmp_path):
    def interrupt():
        while not (tmp_path / "begun").exists():
            threading.Event().wait(0.05)
        desk.interrupt()

    threading.Thread(target=interrupt, daemon=True).start()
    endless = 'child_sds = [open("../begun", "w"), *(x for x in iter(int, 1) if x)]'
    assert desk.run("child_sds", endless).stopped
    assert "interrupted" in desk.check("child_sds")


def test_checks_outlast_a_change_of_folder_and_name_a_lost_tests_folder(desk, path):
    desk.run(desk.add("%cd ..", after="set_up()"))
    desk.run("set_up()")
    desk.run("slope", RIGHT_SLOPE)
    assert PASSED in desk.check("slope")
    shutil.rmtree(path.parent / "tests")
    for _ in range(2):
        said = desk.check("slope")
        assert "`tests` folder is missing" in said
        assert not said.traceback
        desk.restart()
        assert not desk.run("set_up()").traceback


def test_practice_disturbs_no_answer(desk):
    desk.run("slope", RIGHT_SLOPE)
    practice = [cell for cell in desk.code if cell["id"].startswith("practice-")][-1]
    for typed in "slope = 2.8", "other = 1", "slope = 2.8 *":
        assert "`my_slope`" not in desk.run(practice, typed)
        assert PASSED in desk.check("slope")
