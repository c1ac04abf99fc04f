"""The last cell, in a real kernel: which file it takes, and what its rehearsal shows."""

import json
import os
import shutil
import tarfile
import time
from pathlib import Path
from zipfile import ZipFile

import pytest

from desk import Desk, own_copy, solved

pytestmark = pytest.mark.slow

LAB = "03_regression_line"
LAST = "hand_in(grader)"
ANSWER = "standard_slope = 3"


@pytest.fixture
def path(tmp_path):
    return own_copy(LAB, tmp_path)


def hurry(desk, wait=0.2):
    """Set the lab up, with a short wait for a save, and with no Python to rehearse in."""
    desk.run("set_up()")
    code = "import sys, regression_labs.notebook.handing_in as h; sys.executable = 'no-such-python'"
    desk.client.execute(
        f"{code}; h.WAIT_SECONDS = h.BRIEF_SECONDS = {wait}", silent=True, reply=True
    )


def handed_in(path):
    with ZipFile(path.with_suffix(".zip")) as archive:
        return archive.read(path.name).decode()


def test_the_rehearsal_shows_what_will_count_and_explains_what_will_not(path):
    with Desk(path) as desk:
        solved(desk)
        scratch = desk.add("inches_apart = 3", after="check-slope")
        desk.cell("height_gap")["source"] = (
            'height_gap = inches_apart * slope(heights, "MidParent", "Child")'
        )
        desk.cell("no_correlation")["source"] = "no_correlation = 1"
        desk.cell("mother_to_child")["source"] = "mother_to_child = 1"
        assert "All test cases passed!" in desk.run_all(until=LAST)["check-height_gap"]
        desk.cells.remove(scratch)
        desk.cell("intercept_meaning")["source"] = "while True: pass\nintercept_meaning = 1"
        desk.run(desk.add("%cd ..", after="set_up()"))
        said = desk.run(LAST)
    assert "Still open: `height_gap`, `intercept_meaning`." in said
    assert "height_gap: passed its check, but will not count." in said
    assert "inches_apart" in said
    assert "intercept_meaning: not finished in time." in said
    assert "line_prediction: passed." in said
    assert "line_or_strip: written, for a marker." in said
    for closing in "no_correlation", "mother_to_child":
        assert f"{closing}: answered, to be marked later.\n" in f"{said.text}\n"
    assert "while True" in handed_in(path)


def test_an_answer_that_waits_on_a_slow_cell_is_not_said_to_be_lost(path):
    with Desk(path) as desk:
        desk.run("set_up()")
        desk.run(desk.add("sds = 3", after="set_up()"))
        desk.run("standard_slope", "standard_slope = 0 * sds + 1")
        desk.cell("sds = 3")["source"] = "import time\ntime.sleep(10)\nsds = 3"
        said = desk.run(LAST)
    assert "standard_slope: not finished in time." in said
    assert "Grading went on without it" not in said


@pytest.mark.parametrize("editor", ["lab", "classic"])
def test_it_takes_its_own_notebook_with_edits_that_were_never_saved(path, editor):
    with Desk(path, editor, {"JPY_SESSION_NAME": str(path)}) as desk:
        hurry(desk, wait=60)
        desk.run("standard_slope", ANSWER)
        desk.save()  # This stays behind as a copy, and the notebook goes on under another name.
        desk.path = path.with_name("mine (1).ipynb")
        path.with_name("Untitled.ipynb").write_text(json.dumps({"cells": []}))
        desk.cell("line_or_strip")["source"] = "Typed last."
        said = desk.run(LAST)
    assert "Made `mine (1).zip`" in said
    assert "did not finish" in said
    assert "Typed last." in handed_in(desk.path)
    assert len(list(path.parent.glob("*.zip"))) == 1


@pytest.mark.parametrize(("saved", "age"), [("standard_slope = 1", 0), (ANSWER, 600)])
def test_a_save_that_may_be_older_than_the_work_is_not_taken(path, saved, age):
    with Desk(path, "vscode") as desk:
        hurry(desk)
        desk.cell("standard_slope")["source"] = saved
        desk.save()
        os.utime(path, (time.time() - age,) * 2)
        desk.run("standard_slope", ANSWER)
        assert "Nothing was exported" in desk.run(LAST)
        assert not list(path.parent.glob("*.zip"))
        desk.save()
        assert "This editor did not save when asked" in desk.run(LAST)
    assert ANSWER in handed_in(path)


def test_with_no_tests_folder_it_says_so_and_still_makes_the_file(path):
    shutil.rmtree(path.parent / "tests")
    with Desk(path) as desk:
        desk.run("set_up()")
        said = desk.run(LAST)
    assert "Nothing could be checked" in said
    assert "No question is still open" not in said
    assert "answer-slope" in handed_in(path)


def test_if_the_zip_cannot_be_written_it_asks_for_the_notebook(path):
    path.with_suffix(".zip").mkdir()
    with Desk(path) as desk:
        hurry(desk)
        assert f"Hand in the notebook itself, `{path.name}`" in desk.run(LAST)


def test_on_colab_it_downloads_the_file_or_names_the_menu(path, tmp_path):
    downloads = tmp_path / "downloads"
    environment = {"COLAB_NOTEBOOK": str(tmp_path / "browser"), "COLAB_DOWNLOADS": str(downloads)}
    with Desk(path, "colab", environment) as desk:
        path.unlink()
        desk.run("set_up()")
        desk.cell("standard_slope")["source"] = "standard_slope = 2"
        downloads.mkdir()
        assert "Still open: " in desk.run(LAST)
        assert "standard_slope = 2" in handed_in(downloads / path.name)
        hurry(desk)
        shutil.rmtree(downloads)
        assert "File > Download > Download .ipynb" in desk.run(LAST)
        desk.editor = "a Colab that does not answer"
        (tmp_path / "browser").unlink()
        assert "File > Download > Download .ipynb" in desk.run(LAST)


def test_a_notebook_of_the_first_release_is_helped_and_rehearsed(tmp_path):
    lab = "06_regression_effect"
    path = own_copy(lab, tmp_path)
    with tarfile.open(Path(__file__).parents[1] / "released/f76b51c.tar.xz") as stored:
        path.write_bytes(stored.extractfile(f"{lab}/hand-ins/solved.ipynb").read())
    with Desk(path) as desk:
        desk.run("set_up()")
        desk.run("r = correlation(")
        assert "`my_r`" in desk.run(desk.add("r = 0.75", after="check-top_scorers"))
        desk.run("sds_nearer")
        assert "It is right with the lab's" in desk.check("sds_nearer")
        assert "No question is still open." in desk.run(LAST)


def test_a_me_that_was_corrected_after_answering_is_noticed(path):
    with Desk(path) as desk:
        solved(desk)
        for cell in "set_up()", "me", 'ask("mother_to_child"':
            desk.run(cell)
        desk.run("mother_to_child", "mother_to_child = 66")
        desk.cell("me")["source"] = 'me = "corrected@example.edu"'
        assert "`mother_to_child` has changed since you first answered it" in desk.run(LAST)
