import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom import Notebook
from regression_labs.reading import Layout, cells_of, read_code, written_answer
from regression_labs.reading.mending import mended
from regression_labs.records import Picture


@pytest.mark.parametrize(
    ("source", "sets", "changes", "reads"),
    [
        ("x = 1; r = f(x)", "x r", "", "f x"),
        ("for r in rs:\n    print(r)", "r", "", "rs print"),
        ("a, (b, *c) = d", "a b c", "", "d"),
        ("t['x'][0] = 1", "", "t", "t"),
        ("last = steps.pop()", "last", "steps", "steps"),
        ("a = np.append(a, 1)", "a", "", "np a"),
        ("def f(r):\n    x = r * k", "f", "", "k"),
        ("# r = 1\n'r = 2'", "", "", ""),
        ("%%time\n!ls\nr = 1", "r", "", ""),
        ("r = 0.2 inches\nx = (1 +\n2)", "r x", "", ""),
        ("def f(x)\n    return x", "f", "", ""),
    ],
)
def test_names_come_from_the_parser(source, sets, changes, reads):
    code = read_code(source)
    assert (code.sets, code.changes, code.reads) == tuple(
        set(names.split()) for names in (sets, changes, reads)
    )


@pytest.mark.parametrize(
    "source",
    [
        "(" * 5000,
        "x = " + "1+" * 40_000 + "1",
        "-" * 90_000 + "1",
        "x = [\n" * 9000,
        "\0",
        "y" * 10**7,
    ],
    ids=range(6),
)
def test_code_that_is_too_much_for_the_parser_is_unread(source):
    assert not read_code(source).parses


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("x = ...2 \N{MINUS SIGN} 1", "x =2 - 1"),
        ("def f(x)\nreturn x", "def f(x):\n    return x"),
        ("x = f(g(1)", "x = f(g(1))"),
        ("x = 2 inches", None),
    ],
)
def test_a_slip_of_form_is_mended(typed, meant):
    assert mended(typed) == meant


KEYS = st.sampled_from(["cell_type", "source", "outputs", "attachments", "data", "id", "image/png"])
JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=9) | st.sampled_from(["code", "slope = 1"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)


@given(st.lists(JSON, max_size=4))
def test_any_json_gives_one_cell_for_each_item(items):
    layout = Layout(Notebook().lab, cells_of({"cells": items}))
    assert [part.position for part in layout.parts] == list(range(len(items)))


def test_format_3_is_read():
    outputs = [{"text": ["1"]}, {"text": ["<Figure>"], "png": "AAAA"}]
    old = {"cell_type": "code", "input": ["x = ", "1"], "outputs": outputs}
    heading = {"cell_type": "heading", "source": "Lab", "level": 1}
    title, cell = cells_of({"nbformat": 3, "worksheets": [{"cells": [heading, old]}]})
    assert (title.kind, title.source) == ("markdown", "# Lab")
    assert (cell.source, cell.output) == ("x = 1", "1")
    assert cell.pictures == (Picture("image/png", "AAAA"),)


def test_pictures_reach_the_marker_and_push_no_text_out():
    inline = "B" * 80_000
    notebook = Notebook(line_or_strip=f"![](data:image/png;base64,{inline})\n\nThe line.")
    notebook.edit("line_or_strip", attachments={"a.png": {"image/png": "AAAA"}})
    answer = written_answer(Layout(notebook.lab, cells_of(notebook.json)), "line_or_strip")
    assert answer.text == "![](attachment:picture)\n\nThe line."
    assert [picture.data for picture in answer.pictures] == ["AAAA", inline]


def test_reading_does_not_wait_for_numpy():
    code = "import sys, regression_labs.reading; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
