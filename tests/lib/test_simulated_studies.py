"""The made-up trials and samples have the truth behind them that the labs say they have."""

import numpy as np
import pytest
from scipy import stats

from regression_labs import correlation, simulate, slope

MODEL = simulate.TrueLine(slope=0.6, intercept=25, sigma=3.4)
SIX = np.arange(65, 76, 2)


def test_readings_share_a_true_pressure_and_not_their_noise():
    people = simulate.readings(100_000, noise=10)
    first, second = people.columns
    assert first.mean() == pytest.approx(130, abs=0.3)
    assert np.std(first - second) == pytest.approx(10 * np.sqrt(2), rel=0.01)
    assert correlation(people, "First", "Second") == pytest.approx(225 / 325, abs=0.01)


def test_the_supplement_does_no_more_than_the_placebo():
    first, second, group = simulate.supplement_trial(100_000).columns
    for name in "Supplement", "Placebo":
        assert np.sum(group == name) == 100_000
        assert (first - second)[(group == name) & (first >= 160)].mean() == pytest.approx(
            11.54, abs=0.7
        )


def test_the_seed_decides_the_data():
    once, again, other = (simulate.readings(5, seed=seed)["First"] for seed in (1, 1, 2))
    assert once.tolist() == again.tolist() != other.tolist()


def test_slopes_are_those_of_the_samples():
    one_by_one = [slope(t, "MidParent", "Child") for t in MODEL.samples(SIX, 20, seed=3)]
    assert MODEL.slopes(SIX, 20, seed=3) == pytest.approx(one_by_one)


def test_slopes_are_normal_with_the_variance_of_the_formula():
    sd = 3.4 / np.sqrt(np.sum((SIX - SIX.mean()) ** 2))
    assert stats.kstest(MODEL.slopes(SIX, 20_000), stats.norm(0.6, sd).cdf).pvalue > 0.01


def test_only_t_keeps_its_promise_with_six_rows():
    coverage = {
        method: np.mean((ends[:, 0] <= 0.6) & (ends[:, 1] >= 0.6))
        for method, ends in MODEL.intervals(SIX, 1000).items()
    }
    assert coverage["t"] == pytest.approx(0.95, abs=0.02)
    assert coverage["1.96"] == pytest.approx(1 - 2 * stats.t.sf(1.96, 4), abs=0.03)
    assert 0.8 < coverage["Bootstrap"] < 0.93


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: simulate.readings(0), "people must be a whole number"),
        (lambda: simulate.supplement_trial(2.5), "people must be a whole number"),
        (lambda: simulate.readings(10, noise=-1), "noise is an SD"),
        (lambda: simulate.TrueLine(1, 0, 0), "Sigma is an SD"),
        (lambda: MODEL.slopes(SIX, 0), "repetitions must be a whole number"),
        (lambda: MODEL.slopes([1, 2], 10), "too few rows"),
        (lambda: MODEL.slopes([70, 70, 70], 10), "constant"),
    ],
)
def test_an_impossible_study_is_explained(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
