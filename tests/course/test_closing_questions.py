"""Each closing question is the student's own, and its prompt alone leads to the paid answer."""

import re

import numpy as np
import pytest
from scipy import stats

from regression_grader.course import all_labs
from regression_labs import datasets
from regression_labs.asking import wording
from regression_labs.checks.other_variants import passes
from regression_labs.editions import editions

SEVEN = all_labs()[:7]
OWN = {
    asked.name: (lab, wording(lab, asked.stamp))
    for lab in SEVEN
    for asked in editions(lab)[-1].questions
    if asked.stamp
}
FAMILIES, BIRTHS = datasets.galton().to_df(), datasets.babies().to_df()
DECIMALS = {"two": 2, "three": 3, "four": 4}


def daughters_r(prompt, low, high):
    heights = FAMILIES["Father" if "whose father" in prompt else "Mother"]
    rows = FAMILIES[(FAMILIES["Sex"] == "female") & heights.between(low, high, "left")]
    return rows["MidParent"].corr(rows["Child"])


def minutes_awake_r(_, r):
    return -r


def early_birth_weight(prompt, weeks, days):
    reach = 7 * ["no", "one", "two", "three", "four"].index(re.search(r"reaches (\w+)", prompt)[1])
    gaps = BIRTHS["Gestational Days"] - 7 * weeks - days
    return BIRTHS["Birth Weight"][gaps.between(-reach, reach, "left")].mean()


def mother_to_child(_, height):
    return np.polyval(np.polyfit(FAMILIES["Mother"], FAMILIES["Child"], 1), height)


def worst_overestimate(_, youngest, oldest):
    rows = BIRTHS[BIRTHS["Maternal Age"].between(youngest, oldest, "left")]
    x, y = rows["Gestational Days"], rows["Birth Weight"]
    return (y - np.polyval(np.polyfit(x, y, 1), x)).min()


def calf_age_gap(_, slope, r, kilograms):
    sd_age, sd_weight = 1, slope / r
    return r * kilograms / sd_weight * sd_age


def coaching_gain(_, mean, sd, r, first, second):
    return second - (mean + sd * r * (first - mean) / sd)


def lowest_weight_gap(_, inches, percent):
    line = stats.linregress(BIRTHS["Maternal Height"], BIRTHS["Maternal Pregnancy Weight"])
    return inches * stats.t.interval(percent / 100, len(BIRTHS) - 2, line.slope, line.stderr)[0]


METHODS = [
    daughters_r,
    minutes_awake_r,
    early_birth_weight,
    mother_to_child,
    worst_overestimate,
    calf_age_gap,
    coaching_gain,
    lowest_weight_gap,
]


def test_the_last_two_questions_of_each_lab_are_the_students_own():
    assert [*OWN] == [question.name for lab in SEVEN for question in lab.questions[-2:]]
    assert min(len(asked.fields) for _, asked in OWN.values()) >= 24


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.__name__)
def test_another_method_rounded_as_the_prompt_allows_is_paid_for_those_numbers_only(method):
    name = method.__name__
    lab, asked = OWN[name]
    assert len(asked.fields) >= 100
    for variant in range(1, len(asked.fields), 9):
        prompt = asked.text(variant).rpartition("`.**")[2]
        answer = method(prompt, *map(float, re.findall(r"-?\d+(?:\.\d+)?", prompt)))
        allowed = re.search(r"at least (\w+) decimals", prompt)
        typed = {name: round(float(answer), DECIMALS[allowed[1]] if allowed else 9)}
        assert passes(lab.test_source(name), typed, variant), prompt
        assert not passes(lab.test_source(name), typed, variant - 1), prompt
