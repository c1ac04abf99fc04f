import pytest

from classroom import Notebook
from regression_grader.records import Cell
from regression_grader.score.layout import Layout
from regression_labs.notebook.handing_in import PLACEHOLDER

NAME, TEXT = "line_or_strip", "A synthetic answer."


def text_in(notebook):
    cells = [Cell(c["cell_type"], c["source"], c.get("id", "")) for c in notebook.cells]
    return Layout(notebook.lab, cells).text_of(NAME)


def answered(text):
    return Notebook(line_or_strip=text)


def in_new_cell(kind, offset):
    notebook = answered(PLACEHOLDER)
    notebook.cells.insert(
        notebook.at(NAME) + offset, {"cell_type": kind, "source": TEXT, "id": "x"}
    )
    return notebook


def in_the_prompt():
    notebook = answered(PLACEHOLDER)
    notebook.cells[notebook.at(NAME) - 1]["source"] += f"\n\n{TEXT}"
    return notebook


PLACES = {
    "its cell": lambda: answered(TEXT),
    "beside the placeholder": lambda: answered(f"{PLACEHOLDER}\n\n{TEXT}"),
    "its cell, made code": lambda: answered(TEXT).edit(NAME, cell_type="code"),
    "a cell below": lambda: in_new_cell("markdown", 1),
    "a cell above": lambda: in_new_cell("raw", 0),
    "a code cell": lambda: in_new_cell("code", 1),
    "a cell in place of its own": lambda: in_new_cell("markdown", 1).delete(NAME),
    "the prompt": in_the_prompt,
}


@pytest.mark.parametrize("ids", [True, False], ids=["ids", "no ids"])
@pytest.mark.parametrize("place", PLACES)
def test_an_answer_is_found_wherever_it_was_typed(place, ids):
    notebook = PLACES[place]()
    assert text_in(notebook if ids else notebook.without_ids()) == TEXT


@pytest.mark.parametrize("text", [PLACEHOLDER, "", " \n"])
def test_a_blank_answer_is_blank(text):
    assert text_in(answered(text)) == text_in(answered(text).without_ids()) == ""


def test_an_answer_that_was_moved_is_still_found():
    assert text_in(answered(TEXT).move(NAME, before="slope")) == TEXT
