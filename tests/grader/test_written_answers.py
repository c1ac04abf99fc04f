import pytest

from classroom import Notebook
from regression_labs.reading import PLACEHOLDER, Layout, cells_of, written_answer

NAME, TEXT = "line_or_strip", "A synthetic answer."


def text_in(notebook):
    return written_answer(Layout(notebook.lab, cells_of(notebook.json)), NAME).text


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
    "the end": lambda: in_new_cell("markdown", 99),
}


@pytest.mark.parametrize("ids", [True, False], ids=["ids", "no ids"])
@pytest.mark.parametrize("place", PLACES)
def test_an_answer_is_found_wherever_it_was_typed(place, ids):
    notebook = PLACES[place]()
    assert text_in(notebook if ids else notebook.without_ids()) == TEXT


@pytest.mark.parametrize("text", [PLACEHOLDER, "", " \n"])
def test_a_blank_answer_is_blank(text):
    assert text_in(answered(text)) == text_in(answered(text).without_ids()) == ""


@pytest.mark.parametrize("offset", [-1, 1], ids=["the prompt", "the next cell"])
def test_an_answer_typed_into_the_labs_text_is_found(offset):
    notebook = answered(PLACEHOLDER)
    cell = notebook.cells[notebook.at(NAME) + offset]
    cell["source"] = f"{TEXT}\n\n{cell['source']}"
    assert text_in(notebook) == TEXT


def test_an_answer_in_a_comment_is_found_beside_other_code():
    assert text_in(answered(PLACEHOLDER).after(NAME, f"# {TEXT}\nslope = 1")) == f"# {TEXT}"


@pytest.mark.parametrize(("text", "found"), [("Ada Example", False), (f"Q8: {TEXT}", True)])
def test_text_far_above_counts_only_if_it_names_the_question(text, found):
    notebook = answered(PLACEHOLDER)
    notebook.cells.insert(0, {"cell_type": "markdown", "source": text, "id": "x"})
    assert text_in(notebook) == text * found


@pytest.mark.parametrize(
    ("own", "where"),
    [("See below:", NAME), (PLACEHOLDER, "hand_in(grader)"), ("_Type your answer here_", "slope")],
)
def test_a_comment_that_names_the_question_reaches_the_marker(own, where):
    assert text_in(answered(own).after(where, f"# Question 8: {TEXT}")).endswith(TEXT)


def test_a_note_to_self_far_away_is_no_answer():
    assert text_in(answered(PLACEHOLDER).after("slope", "# ask about this in office hours")) == ""


def test_an_answer_that_was_moved_is_still_found():
    assert text_in(answered(TEXT).move(NAME, before="slope")) == TEXT
