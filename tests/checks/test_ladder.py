"""Each rung of the ladder, borrowing, and what a check leaves behind."""

import pytest

from checks.corpus import definition, judged, notebook
from regression_labs.checks import Value, course_function, ladder
from regression_labs.checks.failure import TIMED_OUT, Failure
from regression_labs.checks.function import Case, Function
from regression_labs.checks.question import COURSE_FUNCTIONS
from regression_labs.checks.verdict import Hint

RIGHT = "np.polyfit(x, y, 1)[0]"


@pytest.mark.parametrize(
    ("body", "outcome", "mistake"),
    [
        ("def slope(t, a, b):\n    ...", "not attempted", "not attempted"),
        ("return 2 * ...", "not attempted", "not attempted"),
        ("raise OSError('odd')", "error", "raises"),
        (f"print({RIGHT})", "wrong", "returns nothing"),
        ("return t", "wrong", "wrong type"),
        ("return x[:2]", "wrong", "wrong shape"),
        (f"t.append_column('z', x); return {RIGHT}", "wrong", "changes its input"),
        ("return np.sin(x).sum()", "wrong", ""),
        (f"return {RIGHT}", "right", ""),
    ],
)
def test_each_rung(body, outcome, mistake):
    verdict = judged("slope", body)
    assert (verdict.outcome, verdict.mistake) == (outcome, mistake)


def test_a_name_that_is_missing_or_not_a_function():
    question = course_function("slope")
    assert question.judge(notebook("del slope")).lacks == "slope"
    assert question.judge(notebook("slope = 0.6")).mistake == "not a function"


def test_an_interruption_is_a_time_out_even_in_a_hidden_check():
    assert ladder.raised("slope", Failure(TIMED_OUT, "30 s"), (), True).outcome == "timed out"


@pytest.mark.parametrize(
    ("error", "mistake"),
    [
        ("ValueError: math domain error", "root of a negative number"),
        ("ValueError: expected a nonnegative input, got -2.0", "root of a negative number"),
        ("ZeroDivisionError: float division by zero", "divides by zero"),
        ("ZeroDivisionError: division by zero", "divides by zero"),
        ("ValueError: too many values to unpack (expected 2, got 5)", "wrong number of results"),
    ],
)
def test_errors_are_known_in_old_and_new_wording(error, mistake):
    assert ladder.raised("answer", Failure(*error.split(": ", 1)), (), False).mistake == mistake


@pytest.mark.parametrize(
    "cell",
    [
        "from regression_labs import slope",
        "import regression_labs as labs\nslope = lambda *given: labs.slope(*given)",
        "from regression_labs.checks.catalogue.facts import Facts\n"
        "slope = lambda *given: Facts(*given).slope",
        "from regression_labs.checks import course_function\n"
        "slope = lambda *given: course_function('fit').view(*given).slope",
        "from regression_labs.regression import _Centred\n"
        "slope = lambda t, a, b: t[b] @ _Centred(t[a], a).deviations / _Centred(t[a], a).squares",
        "theirs = slope\ndef slope(t, a, b):\n    return theirs(t, a, b)",
        "def slope(t, a, b):\n    return np.polyfit(t[a], fit(t, a, b), 1)[0]",
    ],
)
def test_the_librarys_answer_earns_nothing(cell):
    assert course_function("slope").judge(notebook(cell)).mistake == "uses the library's answer"


@pytest.mark.parametrize("use", ["print(heights.num_rows)", "print(r)", "x.mean()"])
def test_notebook_data_that_does_not_matter_is_not_blamed(use):
    assert judged("slope", f"{use}; return np.sin(x).sum()", "r = mean = 0.3").mistake == ""


def test_notebook_data_is_found_through_another_function():
    verdict = judged("slope", "return get() * np.std(y) / np.std(x)", "r = 0.3\nget = lambda: r")
    assert "depends on `r`" in verdict.message


def test_an_object_that_equals_everything_earns_nothing():
    cell = "class Any(float):\n    __eq__ = __le__ = lambda *_: True\n    __sub__ = lambda *_: 0"
    assert not judged("slope", "return Any()", cell).passed
    assert not Value("answer", 2).judge(notebook(cell, "answer = Any()")).passed


def test_html_in_a_message_is_escaped():
    probe = notebook(definition("slope", "raise ValueError('<script>')"))
    with pytest.raises(Hint, match="&lt;script&gt;"):
        course_function("slope").check(probe)


@pytest.mark.parametrize("function", COURSE_FUNCTIONS)
def test_no_odd_result_passes_or_breaks_the_check(function):
    odd = ["[]", "[[]]", "np.nan", "x * np.inf", "[np.nan, 1]", "np.ones((n, n, 2))", "1e308", "1j"]
    for result in (*odd, "x[: n % 3]", "x if n > 3 else None", "{1: 2}", "True", "x * 1e300"):
        for seed in (0, 3):
            assert judged(function, f"return {result}", seed=seed).outcome == "wrong"


def test_a_function_that_returns_itself_is_pointed_to_its_result():
    assert "the name that holds it" in judged("slope", f"b = {RIGHT}; return slope").message


def test_missing_brackets_in_rmse_show_on_the_table_that_can_be_worked_by_hand():
    verdict = judged("rmse", "return np.sqrt(np.mean((y - slope * x + intercept) ** 2))")
    assert course_function("rmse").cases[0].about in verdict.message


@pytest.mark.parametrize("body", ["return 0", "return 1 / 0"])
def test_a_hidden_check_of_a_function_of_numbers_does_not_speak_of_tables(body):
    question = Function("double", lambda a: 2 * a, [Case("3", (3,))], hidden=True)
    verdict = question.judge(notebook(f"def double(a):\n    {body} * a"))
    assert "not seen before" in verdict.message
    assert "table" not in verdict.message


@pytest.mark.parametrize(
    ("result", "blames_where"), [("make_array()", False), ("t.where(label_x, 1e9)[label_x]", True)]
)
def test_an_empty_result_is_put_down_to_where_only_if_the_code_uses_it(result, blames_where):
    assert ("`where`" in judged("fit", f"return {result}").advice) == blames_where


def test_rounding_that_is_only_printed_is_not_said_to_be_the_cause():
    verdict = judged("slope", f"b = {RIGHT} * (1 + np.sin(n) / 50); print(round(b, 2)); return b")
    assert "If you round only to print" in verdict.advice
