"""A right formula keeps its marks on top of a wrong earlier answer. A wrong one gains nothing."""

from checks.corpus import definition, judged, notebook
from regression_labs import slope
from regression_labs.checks import Value
from regression_labs.datasets import heights

WRONG_SLOPE = definition("slope", "return np.std(y) / np.std(x)")
INTERCEPT = "return np.mean(y) - slope(t, label_x, label_y) * np.mean(x)"
GAP = Value("gap", 3 * slope(heights(), "MidParent", "Child"), builds_on={"slope": slope})


def test_a_right_function_keeps_its_marks():
    for seed in (0, 7):
        assert judged("intercept", INTERCEPT, WRONG_SLOPE, seed=seed).outcome == "follow-through"


def test_a_wrong_function_gains_nothing_and_hears_of_its_own_fault():
    verdict = judged("intercept", INTERCEPT.replace(" - ", " + "), WRONG_SLOPE)
    assert (verdict.outcome, verdict.mistake) == ("wrong", "plus for minus")


def test_the_blame_names_the_earliest_fault():
    body = "return slope(t, label_x, label_y) * x + intercept(t, label_x, label_y)"
    verdict = judged("fit", body, WRONG_SLOPE, definition("intercept", INTERCEPT))
    assert "only because of your `slope`." in verdict.message


def test_a_right_value_keeps_its_marks_and_the_notebook_is_left_alone():
    probe = notebook(WRONG_SLOPE, "m = slope(heights, 'MidParent', 'Child')", "gap = 3 * m")
    before = dict(probe.env)
    assert GAP.judge(probe).outcome == "follow-through"
    assert all(probe.env[name] is value for name, value in before.items())


def test_a_wrong_or_typed_value_gains_nothing():
    for cell in ("gap = 2 * slope(heights, 'MidParent', 'Child')", "gap = 5.95"):
        assert GAP.judge(notebook(WRONG_SLOPE, cell)).outcome == "wrong"


def test_a_value_that_its_code_does_not_give_again_is_left_to_a_person():
    right = definition("slope", "return np.polyfit(x, y, 1)[0]")
    gap = "gap = 3 * slope(heights, 'MidParent', 'Child')"
    stale = notebook(WRONG_SLOPE, gap, right)
    cut_short = notebook(right, "1 / 0\nm = slope(heights, 'MidParent', 'Child')", "gap = 3 * m")
    for probe in stale, cut_short:
        verdict = GAP.judge(probe)
        assert not verdict.passed
        assert verdict.look_at
        assert "from the top" in verdict.advice
