"""Every entry of the catalogue can be reached, and says something fit to show."""

import re

import numpy as np
import pytest

from regression_labs.checks import course_function
from regression_labs.checks.catalogue import CATALOGUE, facts
from regression_labs.checks.catalogue.clues import CLUES
from regression_labs.checks.catalogue.errors import ERRORS
from regression_labs.checks.catalogue.patterns import CONSTANT, EXACT
from regression_labs.checks.catalogue.shapes import SHAPES
from regression_labs.checks.matching import Matcher
from regression_labs.checks.plain_values import agree
from regression_labs.checks.question import COURSE_FUNCTIONS

each_function = pytest.mark.parametrize("name", COURSE_FUNCTIONS)


def views(question):
    return [question.view(*case.arguments) for case in question.cases]


def predictions(formula, cases):
    with np.errstate(all="ignore"):
        return [np.asarray(formula(case), dtype=float) for case in cases]


def all_agree(got, wanted):
    return all(agree(a, b, 1e-6, one_scale=True) for a, b in zip(got, wanted, strict=True))


@each_function
@pytest.mark.parametrize("seed", [0, 5])
def test_the_formulas_that_mistakes_start_from_are_right(name, seed):
    question = course_function(name, seed)
    assert all_agree(predictions(getattr(facts, name), views(question)), question.wanted)


@each_function
def test_no_entry_is_the_right_answer_or_hidden_by_an_earlier_one(name):
    question = course_function(name)
    cases = views(question)
    matcher = Matcher(CATALOGUE[name], [[case] for case in cases], 1e-6)
    faults = []
    for mistake in CATALOGUE[name]:
        if mistake.gives:
            got = predictions(mistake.gives, cases)
            found = matcher.exact(got)
        elif mistake.fixed:
            got = predictions(lambda case, m=mistake: m.fixed(case, [0.37, 21.5]), cases)
            found = matcher.exact(got) or matcher.with_fixed_numbers(got)
        else:
            continue
        if all_agree(got, question.wanted):
            faults.append(f"{mistake.problem} IS RIGHT")
        elif found is not mistake:
            faults.append(f"{mistake.problem} IS HIDDEN BY {found and found.problem}")
    assert not faults, "\n".join(faults)


@each_function
def test_no_test_of_a_value_holds_for_the_right_answer(name):
    question = course_function(name)
    matcher = Matcher(CATALOGUE[name], [[case] for case in views(question)], 1e-6)
    assert matcher.exact([np.asarray(wanted) for wanted in question.wanted]) is None


@each_function
@pytest.mark.parametrize("seed", [1, 30571])
def test_every_formula_works_on_hidden_tables(name, seed):
    cases = views(course_function(name, seed))
    formulas = [mistake.gives for mistake in CATALOGUE[name] if mistake.gives]
    assert all(len(predictions(formula, cases)) == len(cases) for formula in formulas)


def test_every_hint_is_whole_sentences_under_a_short_name():
    for mistakes in (*CATALOGUE.values(), ERRORS, EXACT, CONSTANT, CLUES, SHAPES):
        for mistake in mistakes:
            assert 0 < len(mistake.name) <= 30
            for text in (mistake.problem, mistake.advice):
                assert text[-1] in ".?"
                assert text.count("`") % 2 == 0
                groups = re.compile(mistake.raises).groupindex
                assert set(re.findall(r"\{(\w*)\}", text)) <= {"name", "got", *groups}
