"""Answers that use a wrong earlier one, in the many ways that Python allows."""

import pytest

from classroom import Notebook, grade
from grader.kinds import Kind

pytestmark = pytest.mark.slow

WRONG = "def slope(tbl, a, b):\n    return np.std(tbl[b]) / np.std(tbl[a])\n"
ENDLESS = "def slope(tbl, a, b):\n    while True:\n        pass\n"
RAISES = "def slope(tbl, a, b):\n    raise NotImplementedError\n"
NEGATED = "def slope(t, x, y):\n    return -np.polyfit(t[x], t[y], 1)[0]\n"
LOGGED = "def logged(f):\n    return lambda *given: f(*given)\n@logged\n"
GALTON = "heights, 'MidParent', 'Child'"
BY_KEYWORD = "slope(tbl=heights, b='Child', a='MidParent')"
SLOPE = {"slope": "wrong"}


def intercept(term):
    return f"def intercept(t, x, y):\n    return np.mean(t[y]) - {term} * np.mean(t[x])"


KINDS = {
    "own_parameter_names": Kind(
        Notebook(
            slope=WRONG,
            intercept=intercept("slope(t, a=x, b=y)"),
            height_gap=f"height_gap = 3 * {BY_KEYWORD}",
        ),
        SLOPE,
    ),
    "own_parameter_names_swapped": Kind(
        Notebook(slope=WRONG, intercept=intercept("slope(t, b=x, a=y)")),
        SLOPE | {"intercept": "wrong"},
    ),
    "own_parameter_names_and_reuse": Kind(
        Notebook(slope=WRONG, height_gap=f"slope = {BY_KEYWORD}\nheight_gap = 3 * slope"), SLOPE
    ),
    "alias": Kind(Notebook(slope=WRONG + "m = slope", intercept=intercept("m(t, x, y)")), SLOPE),
    "alias_of_an_endless_function": Kind(
        Notebook(slope=ENDLESS + "m = slope", intercept=intercept("m(t, a=x, b=y)")),
        {"slope": "timed out"},
    ),
    "decorated": Kind(Notebook(slope=WRONG, intercept=LOGGED + intercept("slope(t, x, y)")), SLOPE),
    "in_a_class": Kind(
        Notebook(
            slope=WRONG,
            intercept="class Line:\n    def __init__(self, *pair):\n        self.m = slope(*pair)\n"
            + intercept("Line(t, x, y).m"),
        ),
        SLOPE,
    ),
    "helper_named_for_another_lab": Kind(
        Notebook(
            slope=WRONG,
            line_prediction=f"def fit(x):\n    return slope({GALTON}) * x + intercept({GALTON})\n"
            "line_prediction = fit(70.48)",
        ),
        SLOPE,
    ),
    "tried_out_above_the_def": Kind(
        Notebook(slope=RAISES).edit("intercept", before=f"print(slope({GALTON}))\n"),
        {"slope": "error"},
    ),
    "faults_cancel": Kind(
        Notebook(
            slope=NEGATED,
            intercept=intercept("-slope(t, x, y)"),
        ),
        SLOPE,
        "`intercept` gives the right result only on top of",
    ),
    "a_step_of_a_wrong_answer": Kind(
        Notebook(
            height_gap="m = slope(heights, 'Child', 'MidParent')\nheight_gap = 3 * m",
            line_prediction=f"line_prediction = m * 70.48 + intercept({GALTON})",
        ),
        {"height_gap": "wrong", "line_prediction": "wrong"},
        "`line_prediction` uses `m` from the work for `height_gap`",
    ),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    hand_ins = {name: kind.hand_in for name, kind in KINDS.items()}
    return grade(tmp_path_factory.mktemp("class"), hand_ins, "--cell-seconds", "2")


@pytest.mark.parametrize("name", KINDS)
def test_only_the_faulty_formula_loses_marks_or_a_person_is_told(results, name):
    notes = results.notes(name)
    assert results.lost(name) == KINDS[name].lost, notes
    assert KINDS[name].note in notes
    assert bool(results.listed(name)) == bool(
        KINDS[name].note or name == "alias_of_an_endless_function"
    ), notes
