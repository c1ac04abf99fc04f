"""Every model-written answer gets the right mark, and every wrong one the right hint."""

import pytest

from checks.corpus import ANSWERS, judged
from regression_labs.checks import course_function

RIGHT = [answer for answer in ANSWERS if answer.expected == "right"]
WRONG = [answer for answer in ANSWERS if answer.expected != "right"]


@pytest.mark.parametrize("answer", RIGHT, ids=str)
def test_a_right_answer_passes_public_and_hidden_checks(answer):
    for seed in (0, 1, 30571, 84213):
        verdict = judged(answer.function, answer.code, seed=seed)
        assert verdict.outcome == "right", verdict.message


@pytest.mark.parametrize("answer", WRONG, ids=str)
def test_a_wrong_answer_fails_the_public_check_and_is_told_why(answer):
    verdict = judged(answer.function, answer.code)
    assert not verdict.passed
    if answer.expected == "located":
        assert f"the line `{answer.code.splitlines()[-1].strip()}`" in verdict.problem
    else:
        assert verdict.mistake == answer.expected, verdict.message


@pytest.mark.parametrize("answer", WRONG, ids=str)
def test_a_wrong_answer_fails_the_hidden_check_and_learns_nothing_of_its_tables(answer):
    verdict = judged(answer.function, answer.code, seed=30571)
    assert not verdict.passed
    for case in course_function(answer.function, 30571).cases:
        labels = [argument for argument in case.arguments if isinstance(argument, str)]
        assert not any(secret in verdict.message for secret in (case.about, *labels))
    assert " gives [" not in verdict.message
