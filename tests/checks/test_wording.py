"""A hint leads with what helps, and is true of the code and the example that it shows."""

import pytest

import regression_labs
from checks.corpus import definition, judged, notebook
from regression_labs.checks import Case, Function, Mistake, Simulation, Value, ladder
from regression_labs.checks.catalogue import slips_of_a_value
from regression_labs.checks.failure import Failure
from regression_labs.datasets import heights

PAIR = "(t, label_x, label_y)"


def test_the_helpful_sentence_comes_first_and_the_evidence_has_few_digits():
    assert judged("standard_units", "return x / np.std(x)").problem == (
        "Your result is what you get by dividing by the SD without taking off the mean. On the "
        "array 1, 2, 4, 9, `standard_units` gives [0.324, 0.649, 1.3, 2.92], not [-0.973, -0.649, "
        "0, 1.62]."
    )


def test_two_slips_are_both_named_and_counted_under_the_first():
    margin = f"m = stats.t.ppf(0.975, n - 2) * slope_se{PAIR}\n"
    verdict = judged("slope_ci", margin + f"return slope{PAIR} + make_array(m, -m)")
    assert verdict.mistake == "ignores the level"
    assert "the wrong way round" in verdict.problem


def test_reversed_ends_are_not_put_down_to_their_distance_alone():
    margin = f"m = np.tan(level) * slope_se{PAIR}\n"
    verdict = judged("slope_ci", margin + f"return slope{PAIR} + make_array(m, -m)")
    assert verdict.mistake == "ends reversed"


def test_resampling_is_not_blamed_on_the_small_table():
    slopes = "[slope(t.sample(), label_x, label_y) for _ in range(60)]"
    verdict = judged("slope_ci", f"return np.percentile({slopes}, [2.5, 97.5])")
    assert verdict.mistake == "relies on sampling"
    assert "constant" not in verdict.message


def test_minimize_is_seen_inside_a_helper():
    helper = "def best(x, y):\n    return minimize(lambda a, b: np.mean((y - a * x - b) ** 2))"
    assert judged("slope", "return best(x, y)[0]", helper).mistake == "relies on minimize"


def test_a_negative_rmse_is_told_so():
    verdict = judged("rmse", "return np.sum(np.sin(x)) - 18")
    assert "never negative" in verdict.advice


def test_an_error_names_its_one_cause_and_its_line():
    verdict = judged("fit", f"m = slope{PAIR}\nreturn m * label_x")
    assert verdict.problem.startswith("A label is multiplied")
    assert "When the check called it, the line `return m * label_x` stopped" in verdict.problem


def test_an_error_inside_an_earlier_answer_is_shown_at_the_line_that_calls_it():
    earlier = definition("standard_units", "return (x - np.mean(x)) / np.std(x)")
    verdict = judged("correlation", "z = standard_units(label_x)\nreturn z", earlier)
    assert "the line `z = standard_units(label_x)`" in verdict.problem


def test_results_that_are_all_zero_are_not_said_to_be_rounded():
    share = Function("f", lambda a: a / 10, [Case("", [a]) for a in (1, 2, 4)])
    assert share.judge(notebook("f = lambda a: 0 * a")).mistake == "always 0"


def test_a_quoted_error_ends_in_one_full_stop():
    assert judged("fit", "raise ValueError('Odd.')").problem.endswith("`ValueError: Odd`.")


def test_right_earlier_answers_are_not_mentioned():
    earlier = definition("standard_units", "return (x - x.mean()) / x.std()")
    verdict = judged("correlation", "return sum(standard_units(x) * standard_units(y))", earlier)
    assert "standard_units" not in verdict.message


@pytest.mark.parametrize(
    ("cell", "mistake"),
    [
        ("heights.with_column('z', 0)\na = np.mean(heights.column('z'))", "new column not kept"),
        ("x_su = 'Child'\na = np.mean(heights.column('x_su'))", "quoted parameter name"),
        ("x_su = 'Child'\na = heights.where('x_su', 70).num_rows", "quoted parameter name"),
        ("a = np.mean(heights.column('child'))", "no such column"),
    ],
)
def test_an_error_in_a_value_gets_the_hint_that_it_would_in_a_function(cell, mistake):
    probe = notebook(cell)
    assert Value("a", 1).judge(probe).mistake == mistake
    failure = Failure.of(probe.env["_error"])
    assert ladder.cell_raised("a", failure, cell, probe.env).mistake == mistake


def test_a_table_in_place_of_a_number_is_shown_the_ways_on():
    advice = Value("a", 12).judge(notebook("a = heights.where('Child', 70)")).advice
    assert "`.num_rows`" in advice
    assert "`correlation`" in advice


def test_results_that_are_none_are_put_down_to_a_missing_return():
    cell = "def trial():\n    1\na = np.array([trial() for _ in range(3)])"
    verdict = Simulation("a", 3, mistakes=[]).judge(notebook(cell))
    assert "`None`" in verdict.problem
    assert "`return`" in verdict.advice


@pytest.mark.parametrize(
    ("answer", "typed", "mistake"),
    [
        (1.01858, "0.48", "distance left"),
        (1.01858, "0.5", ""),
        (1.01858, "-1.01858", "sign flipped"),
        (1.01858, "101.858", "gives a percentage"),
        (1.01858, "1.01858 ** 2", "extra square"),
        (4, "16", ""),
    ],
)
def test_a_value_knows_the_slips_that_a_function_does(answer, typed, mistake):
    left = Mistake("distance left", "{got} is what is left.", "How much has gone?", gives=0.48142)
    question = Value("a", answer, mistakes=[left], tolerance=9e-3)
    assert question.judge(notebook(f"a = {typed}")).mistake == mistake


def test_a_slip_in_the_slope_is_named_in_a_value_that_uses_it():
    def rerun(swaps):
        return 3 * swaps.get("slope", regression_labs.slope)(heights(), "MidParent", "Child")

    question = Value("a", rerun({}), mistakes=slips_of_a_value(["slope"], rerun, rerun({})))
    verdict = question.judge(notebook("a = 3 * slope(heights, 'Child', 'MidParent')"))
    assert verdict.mistake == "SD ratio upside down"


def test_a_table_in_place_of_an_array_is_sent_only_to_its_column():
    advice = judged("fit", "return t.with_column('Fitted', x)").advice
    assert "`.column(label)`" in advice
    assert "num_rows" not in advice
