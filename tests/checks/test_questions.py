"""Questions whose answer is a choice, a value, a simulation, or only of the right form."""

import pytest

from checks.corpus import judged, notebook
from regression_labs.checks import (
    Case,
    Choice,
    ChoiceForm,
    Form,
    Function,
    Mistake,
    Simulation,
    Value,
)

SLIP = Mistake("slip", "{got} is a slip.", "Try again.", gives=1)
FAR = Mistake("far", "Too far.", "Try again.", when=lambda got: abs(got.mean()) > 1)


@pytest.mark.parametrize(
    ("question", "code", "outcome", "mistake"),
    [
        (Choice("a", 2, {1: SLIP}), "2", "right", ""),
        (Choice("a", 2, {1: SLIP}), "1", "wrong", "slip"),
        (Choice("a", 2, {1: SLIP}), "[1, 2]", "wrong", "not an option"),
        (ChoiceForm("a", 3), "3", "right", ""),
        (ChoiceForm("a", 3), "4", "wrong", "not an option"),
        (Value("a", 2 / 3), "4 / 6", "right", ""),
        (Value("a", 2 / 3), "0.67", "wrong", "rounded"),
        (Value("a", 2 / 3, mistakes=[SLIP]), "1", "wrong", "slip"),
        (Value("a", 2 / 3), "heights.column('child')", "error", "no such column"),
        (Form("a"), "-5", "right", ""),
        (Form("a"), "...", "not attempted", "not attempted"),
        (Form("a", 3), "[1, 2]", "wrong", "wrong shape"),
        (Simulation("a", 50, mistakes=[FAR]), "np.random.uniform(-1, 1, 50)", "right", ""),
        (Simulation("a", 50, mistakes=[FAR]), "np.random.uniform(2, 3, 50)", "wrong", "far"),
    ],
)
def test_verdicts(question, code, outcome, mistake):
    verdict = question.judge(notebook(f"a = {code}"))
    assert (verdict.outcome, verdict.mistake) == (outcome, mistake)


def test_a_question_that_would_mislead_cannot_be_built():
    with pytest.raises(ValueError, match="full marks"):
        Value("a", 1, mistakes=[SLIP])
    with pytest.raises(ValueError, match="own explanation"):
        Choice("a", 3, {1: SLIP})


@pytest.mark.parametrize("question", [Value("a", [1, 2, 3]), Simulation("a", 3, mistakes=[FAR])])
def test_an_array_that_was_never_filled_is_pointed_to_its_append(question):
    verdict = question.judge(notebook("a = make_array()\nfor i in range(3):\n    np.append(a, i)"))
    assert verdict.mistake == "empty array"
    assert "`np.append`" in verdict.advice
    assert "where" not in verdict.advice


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("cells", "blames_where"),
    [
        (["a = np.sqrt(-1)"], False),
        (["b = heights.where('Child', 0)", "a = np.mean(make_array())"], False),
        (["b = heights.where('Child', 0)", "a = np.mean(b.column('Child'))"], True),
        (["def f():\n    return heights.where('Child', 0)", "a = np.mean(f()['Child'])"], True),
    ],
)
def test_nan_is_put_down_to_where_only_if_the_answer_uses_it(cells, blames_where):
    verdict = Value("a", 1).judge(notebook(*cells))
    assert verdict.mistake == "not a number"
    assert ("`where`" in verdict.advice) == blames_where


@pytest.mark.parametrize("seed", [0, 7])
def test_single_precision_passes_but_rounding_does_not(seed):
    single = "x = x.astype(np.float32)\nz = (x - x.mean()) / x.std()\n"
    assert judged("standard_units", single + "return z", seed=seed).passed
    assert not judged("standard_units", single + "return z.round(2)", seed=seed).passed


def test_a_whole_number_argument_is_not_taken_for_an_array_of_them():
    cases = [Case("0", [0]), Case("0.5", [0.5]), Case("2", [2]), Case("3", [3])]
    question = Function("f", lambda x: x + 1, cases)
    verdict = question.judge(notebook("def f(x):\n    return x + 1 + np.sin(x - 0.5)"))
    assert verdict.outcome == "wrong"
    assert "whole" not in verdict.message
