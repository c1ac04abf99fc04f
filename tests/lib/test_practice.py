"""Practice problems: fair, varied, right, and of no consequence to the rest of a notebook."""

import re

import numpy as np
import pytest
from datascience import make_array
from scipy import stats

from regression_labs.checks.probe import Namespace
from regression_labs.notebook import boxes
from regression_labs.practice import LABS
from regression_labs.practice.session import PracticeSession

KINDS = {kind.title: kind for kinds in LABS for kind in kinds}
SEEDS = range(40)


def verdict(problem, answer):
    return problem.check.examine(Namespace({"answer": answer}), None)


def numbers_in(problem):
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", problem.prompt)]


@pytest.fixture(scope="module", params=KINDS)
def problems(request):
    return [KINDS[request.param].problem(seed) for seed in SEEDS]


@pytest.fixture
def said(monkeypatch):
    """Each box that is shown, as one text."""
    texts = []
    monkeypatch.setattr(boxes, "display", lambda box, **_: texts.append(box["text/html"]))
    return texts


def test_each_lab_has_four_kinds_or_more():
    assert [len(kinds) >= 4 for kinds in LABS] == [True] * 7


def test_settings_and_numbers_vary_and_are_round(problems):
    assert len({problem.prompt for problem in problems}) >= 25
    assert len({problem.prompt.partition(".")[0] for problem in problems}) >= 3
    assert not any(re.search(r"\.\d{4}|\de[+-]|[{}]", problem.prompt) for problem in problems)


def test_the_answer_passes_rounded_and_each_mistake_gets_a_hint(problems):
    for problem in problems:
        assert verdict(problem, round(problem.answer, 3)).passed
        for mistake in problem.check.mistakes:
            found = verdict(problem, mistake.gives)
            assert not found.passed
            assert found.mistake
            assert "{" not in found.message


def test_each_line_of_a_worked_solution_runs_and_gives_what_it_says(problems):
    names = {"np": np, "stats": stats, "make_array": make_array}
    for problem in problems:
        for _, working, result in problem.solution:
            assert np.allclose(eval(working, names), eval(result), rtol=1e-5, atol=1e-9)
        assert float(result) == pytest.approx(problem.answer, rel=1e-6)


FROM_THE_PROMPT = {
    "r from five rows": lambda n: stats.pearsonr(n[:5], n[7:12]).statistic,
    "The centred formula": lambda n: stats.linregress(n[:4], n[4:]).slope,
    "A residual": lambda n: n[3] - np.polyval(n[:2], n[2]),
    "The effect runs backwards": lambda n: n[0] + n[4] * n[1] * (n[5] - n[2]) / n[3],
    "Why it happens": lambda n: stats.norm.pdf(n[3], *n[:2]) / stats.norm.pdf(n[4], *n[:2]),
    "A margin of error": lambda n: stats.t.interval(n[3] / 100, n[1] - 2, scale=n[2])[1],
}


@pytest.mark.parametrize("title", FROM_THE_PROMPT)
def test_another_method_gets_the_answer_from_the_prompt_alone(title):
    for problem in map(KINDS[title].problem, SEEDS):
        assert FROM_THE_PROMPT[title](numbers_in(problem)) == pytest.approx(problem.answer)


def kinds_met(session, lab, problems):
    met = []
    for _ in range(problems):
        session.new_problem(lab)
        met.append(session.current[0])
    return met


@pytest.mark.usefixtures("said")
@pytest.mark.parametrize("lab", range(1, 8))
def test_a_round_has_every_kind_of_the_lab_some_earlier_and_none_later(lab):
    own, earlier = LABS[lab - 1], [kind for kinds in LABS[: lab - 1] for kind in kinds]
    met = kinds_met(PracticeSession(LABS), lab, len(own) + (2 if earlier else 0))
    assert met[0] in own
    assert all(kind in met for kind in own)
    assert all(kind in own or kind in earlier for kind in met)
    assert any(kind in earlier for kind in met) == (lab > 1)


def test_a_missed_kind_comes_back_soon(said):
    session = PracticeSession(LABS)
    (missed,) = kinds_met(session, 5, 1)
    session.check(session.current[1].check.mistakes[0].gives)
    assert "not right yet" in said[-1]
    assert kinds_met(session, 5, 3)[-1] is missed


def test_the_solution_is_shown_only_on_request(said):
    session = PracticeSession(LABS)
    session.new_problem(3, seed=1)
    session.check(...)
    session.check(session.current[1].answer)
    assert "<details" not in said[0]
    assert ["<code>" in box.partition("<details ")[2] for box in said[1:]] == [True, True]
    assert "That is right" in said[2]


def test_an_answer_left_from_the_last_problem_is_not_called_wrong(said):
    session = PracticeSession(LABS)
    session.new_problem(3, seed=1)
    session.check(answer := session.current[1].answer)
    session.new_problem(3, seed=2)
    session.check(answer)
    assert "the last problem" in said[-1]


@pytest.mark.parametrize("answer", [None, "twelve", [1, 2], np.nan, print, {1}, 1j])
def test_an_odd_answer_gets_a_hint_and_raises_nothing(said, answer):
    session = PracticeSession(LABS)
    session.check(answer)
    assert "no problem yet" in said[-1]
    session.new_problem(2)
    session.check(answer)
    assert "not right yet" in said[-1]


@pytest.mark.usefixtures("said")
def test_practice_leaves_a_simulation_s_random_numbers_alone():
    np.random.seed(6)
    first = np.random.random()
    np.random.seed(6)
    session = PracticeSession(LABS)
    session.new_problem(6)
    session.check(1)
    assert np.random.random() == first


def test_an_unknown_lab_is_refused():
    with pytest.raises(ValueError, match="labs 1 to 7, not 8"):
        PracticeSession(LABS).new_problem(8)
