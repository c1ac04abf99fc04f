"""The last cell, in an editor that cannot be told to save."""

import os
import time
import zipfile

import nbformat
import otter
import pytest
from IPython.core.interactiveshell import InteractiveShell

from regression_grader.distribute.release import release
from regression_labs.notebook import hand_in, saved

LAB = "03_regression_line"


@pytest.fixture
def shell(tmp_path, monkeypatch):
    release(tmp_path, solved=False)
    monkeypatch.chdir(tmp_path / LAB)
    monkeypatch.setattr(saved, "_ask_editor_to_save", lambda: None)
    shell = InteractiveShell.instance()
    shell.get_parent = lambda: {"metadata": {"cellId": "last"}}
    shell.user_ns.update(hand_in=hand_in, grader=otter.Notebook())
    yield shell
    InteractiveShell.clear_instance()


def save(answer, name=f"{LAB}.ipynb", age=0):
    notebook = nbformat.read(f"{LAB}.ipynb", as_version=4)
    next(c for c in notebook.cells if c.id == "answer-standard_slope").source = answer
    nbformat.write(notebook, name)
    os.utime(name, (time.time() - age,) * 2)


def last_cell(shell, capsys):
    shell.run_cell("standard_slope = 3", store_history=True)
    shell.run_cell("hand_in(grader)").raise_error()
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("answer", "age"), [("standard_slope = 1", 0), ("standard_slope = 3", 600)]
)
def test_a_save_that_is_older_than_the_work_is_not_exported(shell, capsys, tmp_path, answer, age):
    save(answer, age=age)
    assert "Nothing was exported" in last_cell(shell, capsys)
    assert not list(tmp_path.glob("*/*.zip"))


def test_the_copy_that_holds_the_work_is_exported(shell, capsys):
    save("standard_slope = 3", "mine.ipynb", age=2)
    save("standard_slope = ...")
    said = last_cell(shell, capsys)
    assert "Still open: `child_sds`" in said
    with zipfile.ZipFile("mine.zip") as export:
        assert b"standard_slope = 3" in export.read("mine.ipynb")
