"""A correction reaches a notebook that has been started, and no answer is touched."""

import json
from dataclasses import replace

import pytest

from classroom import Notebook
from regression_grader.course import find_lab
from regression_grader.distribute.release import labs_named, release
from regression_grader.distribute.start import put_labs_in
from regression_labs.corrections import bring_over, corrected
from regression_labs.editions import digest
from regression_labs.lab import MANIFEST, Lab
from regression_labs.squeezing import squeeze

LAB = find_lab("03")
NOTEBOOK = f"{LAB.name}/{LAB.notebook.name}"


def next_edition(blank):
    """The lab once `blank` has been built from its master."""
    history = json.loads(json.dumps(LAB.history))
    cells = {c["id"]: [c["cell_type"], digest(c["source"])] for c in blank.cells}
    history["editions"].append({**history["editions"][-1], "cells": cells})
    return replace(LAB, squeezed_history=squeeze(history))


def texts(notebook):
    return [(c["id"], "".join(c["source"])) for c in json.loads(bytes(notebook))["cells"]]


def reword(notebook, question):
    notebook.cells[notebook.at(question) - 1]["source"] += " Reworded."
    return notebook


def begun(notebook):
    notebook.edit("child_sds", source="child_sds = 0.64")
    return notebook.after("height_gap", "gap = 3 * 0.637")


def correct(started, blank):
    return corrected(bytes(started), bytes(blank), next_edition(blank))


def test_only_what_the_student_has_not_begun_is_corrected():
    def mend(notebook):
        notebook.cells[0]["source"] += " Mended."
        reword(notebook, "line_prediction").first("print('new')")
        return notebook.edit("print('new')", id="added")

    blank = reword(reword(mend(Notebook.blank()), "child_sds"), "height_gap")
    wanted = begun(mend(Notebook.blank()))
    merged = correct(begun(Notebook.blank()), blank)
    assert [text for _, text in texts(merged)] == [text for _, text in texts(wanted)]


def test_a_cell_that_the_student_edited_or_deleted_stays_so():
    started, blank = Notebook.blank().delete("two_lines("), Notebook.blank()
    started.cells[0]["source"] += " My note."
    blank.cells[0]["source"] += " Mended."
    assert correct(started, blank) == bytes(started)


def test_a_correction_that_would_break_an_answer_is_held_back():
    started = Notebook.blank().edit("child_sds", source="child_sds = heights.num_rows")
    blank = Notebook.blank().edit("set_up()", source="galton = 1")
    assert correct(started, blank) == bytes(started)


@pytest.mark.parametrize("other", [b"", b"[]", b'{"cells": 3}', b'{"cells": [1]}', b"\xff"])
def test_what_is_not_the_lab_is_left_alone(other):
    assert corrected(other, LAB.notebook.read_bytes(), LAB) == other


def start_at(path):
    started = begun(Notebook.blank())
    path.write_bytes(bytes(started))
    return started


def test_start_mends_the_tests_of_a_lab_that_is_begun(tmp_path):
    put_labs_in(tmp_path)
    started = start_at(tmp_path / NOTEBOOK)
    (tmp_path / LAB.name / "tests" / MANIFEST).unlink()
    put_labs_in(tmp_path)
    assert (tmp_path / NOTEBOOK).read_bytes() == bytes(started)
    assert Lab.read(tmp_path / LAB.name / "tests").name == LAB.name


def test_work_is_brought_into_a_new_zip_once_and_never_over_newer_work(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    for folder in old, new:
        release(folder, False, labs_named("3,4"))
    started = start_at(old / NOTEBOOK)
    (old / LAB.name / "mine.csv").write_text("x,y")
    bring_over(old, new)
    assert texts((new / NOTEBOOK).read_bytes()) == texts(started)
    assert (new / LAB.name / "mine.csv").read_text() == "x,y"
    (old / NOTEBOOK).write_bytes(bytes(Notebook()))
    assert f"Left {new / NOTEBOOK} as it is." in bring_over(old, new)
    assert texts((new / NOTEBOOK).read_bytes()) == texts(started)
