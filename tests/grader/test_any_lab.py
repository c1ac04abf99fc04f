"""The judge on a lab that is not of this course, in a plain fresh process."""

import pytest

from regression_labs.judge import FreshProcess, judge
from regression_labs.lab import Lab
from regression_labs.records import Cell, Picture, Question

pytestmark = pytest.mark.slow

HEAD = "from otter.test_files import test_case\nOK_FORMAT = False\nname = {!r}\npoints = 2\n"
TESTS = {
    "double": """
@test_case()
def test_it(double, np):
    assert np.isclose(double(x=2), 4)
""",
    "eight": """
@test_case()
def test_it(env):
    from regression_labs.checks import Value
    def double(x):
        return 2 * x
    Value("eight", 8, builds_on={"double": double}).check(env)
""",
    "pair": """
@test_case(points=1.5)
def test_first(pair):
    assert pair[0] == 1
@test_case(points=0.5, hidden=True)
def test_second(pair):
    assert pair[1] == 2
""",
    "last": "@test_case()\ndef test_it(last):\n    assert last == 20\n",
}
BLANKS = {"double": "def double(x):\n    ...", "figure": "..."}
FIGURE = Picture("image/png", "AAAA")


def cells(**answers):
    made = [Cell("code", "import numpy as np", "set-up")]
    for name in *TESTS, "figure":
        if name == "last":
            made.append(Cell("code", "for rows in [6, 20]:\n    print(rows)", "loop"))
        source = answers.get(name, BLANKS.get(name, f"{name} = ..."))
        shown = (FIGURE,) if name == "figure" and name in answers else ()
        made.append(Cell("markdown", f"Work out {name}.", f"prompt-{name}"))
        made.append(Cell("code", source, f"answer-{name}", pictures=shown))
    return tuple(made)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tests")
    for name, source in TESTS.items():
        (folder / f"{name}.py").write_text(HEAD.format(name) + source)
    questions = [Question(name, 2, "", written=name == "figure") for name in (*TESTS, "figure")]
    return Lab("own", "Own", tuple(questions), cells(), folder)


def judged(lab, hidden=True, seconds=60, **answers):
    with FreshProcess(lab, cell_seconds=seconds, notebook_seconds=600) as runner:
        judgement = judge(lab, cells(**answers), runner, hidden=hidden)
    return {result.question: result for result in judgement.results}, judgement.notes


def test_plain_tests_partial_credit_an_own_stand_in_and_a_figure(lab):
    results, notes = judged(
        lab,
        double="def double(x):\n    return x + 1",
        eight="eight = double(4)",
        pair="pair = (1, 3)",
        last="last = rows",
        figure="print('a plot')",
    )
    points = {name: result.points for name, result in results.items()}
    assert points == {"double": 0, "eight": 2, "pair": 1.5, "last": 2, "figure": None}
    assert results["eight"].outcome == "follow-through"
    assert results["pair"].value == "[1.0, 3.0]"
    assert results["figure"].pictures == (FIGURE,)
    assert "print('a plot')" in results["figure"].answer
    assert not any(note.attention for note in notes)


def test_an_endless_loop_costs_only_what_is_below_it_in_its_cell(lab):
    loops = "pair = (1, 3)\nwhile True:\n    pass"
    results, notes = judged(lab, hidden=False, seconds=3, pair=loops, last="last = 20")
    assert {name: result.outcome for name, result in results.items()} == {
        "double": "not attempted",
        "eight": "not attempted",
        "pair": "right",
        "last": "right",
        "figure": "not attempted",
    }
    assert [note.kind for note in notes] == ["cell timed out"]
