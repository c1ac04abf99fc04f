import numpy as np
import pytest
from datascience import Table
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import regression_labs as labs
from regression_labs import datasets

GALTON = datasets.heights(), "MidParent", "Child"
X, Y = np.array([3, 120, 45, 90, 7, 66]), np.array([110, 4, 80, 35, 127, 20])


def pair(x, y):
    return Table().with_columns("x", x, "y", y), "x", "y"


def test_the_figures_that_the_labs_quote():
    assert labs.standard_units(GALTON[0]["MidParent"])[0] == pytest.approx(3.45465, abs=5e-6)
    assert labs.correlation(*GALTON) == pytest.approx(0.32095, abs=5e-6)
    assert labs.slope(*GALTON) == pytest.approx(0.63736, abs=5e-6)
    assert labs.intercept(*GALTON) == pytest.approx(22.636, abs=5e-4)
    assert labs.fit(*GALTON)[0] == pytest.approx(70.712, abs=5e-4)
    mothers = datasets.babies(), "Maternal Height", "Maternal Pregnancy Weight"
    assert labs.slope(*mothers) == pytest.approx(3.5728, abs=5e-5)


@given(st.integers(0, 2**32), st.integers(3, 80), st.floats(-9, 9), st.floats(0.5, 0.99))
def test_agrees_with_scipy(seed, n, trend, level):
    x, noise = np.random.default_rng(seed).normal(2, 5, (2, n))
    y = trend * x + noise
    data, line = pair(x, y), stats.linregress(x, y)
    fitted = line.slope * x + line.intercept
    assert labs.standard_units(x) == pytest.approx(stats.zscore(x))
    assert labs.correlation(*data) == pytest.approx(line.rvalue)
    assert (labs.slope(*data), labs.intercept(*data)) == pytest.approx(line[:2])
    assert labs.fit(*data) == pytest.approx(fitted)
    assert labs.residuals(*data) == pytest.approx(y - fitted, abs=1e-9)
    assert labs.rmse(*data, 2, 1) == pytest.approx(np.sqrt(np.mean((y - 2 * x - 1) ** 2)))
    assert labs.slope_se(*data) == pytest.approx(line.stderr, rel=1e-5)
    interval = stats.t.interval(level, n - 2, line.slope, line.stderr)
    assert labs.slope_ci(*data, level) == pytest.approx(interval, rel=1e-5)


@pytest.mark.parametrize("function", [labs.correlation, labs.slope, labs.fit, labs.slope_ci])
def test_far_from_zero_and_small_integer_types(function):
    wanted = pytest.approx(function(*pair(X * 1.0, Y * 1.0)), rel=1e-12)
    assert function(*pair(X + 1e9, Y)) == wanted
    for kind in (np.int8, np.uint8, np.int16):
        assert function(*pair(X.astype(kind), Y.astype(kind))) == wanted


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: labs.slope(GALTON[0], "Midparent", "Child"), "Did you mean 'MidParent'"),
        (lambda: labs.slope(datasets.galton(), "Sex", "Child"), "holds text"),
        (lambda: labs.slope(*pair([1, np.nan, 3], [1, 2, 3])), "missing"),
        (lambda: labs.slope(*pair([0.1, 0.1, 0.1], [1, 2, 3])), "constant"),
        (lambda: labs.correlation(*pair([1, 2, 3], [5, 5, 5])), "constant"),
        (lambda: labs.slope(*pair([1e200, -1e200], [1, 2])), "too large"),
        (lambda: labs.slope_se(*pair([1, 2], [1, 3])), "too few rows"),
        (lambda: labs.slope(X, "x", "y"), "must be a Table"),
        (lambda: labs.slope(GALTON[0], X, Y), "name in quotes"),
        (lambda: labs.standard_units(GALTON[0]), "not a whole table"),
        (lambda: labs.standard_units("Child"), "one row of numbers"),
        (lambda: labs.rmse(*GALTON, labs.slope, 1), "not a function"),
        (lambda: labs.rmse(*GALTON, np.nan, 1), "ordinary number"),
        (lambda: labs.slope_ci(*GALTON, 95), "pass 0.95"),
        (lambda: labs.bootstrap_slopes(*GALTON, 0), "1 or more"),
    ],
)
def test_bad_input_says_what_is_wrong(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()


def test_the_bootstrap_is_repeatable_and_near_the_formula():
    slopes = labs.bootstrap_slopes(*GALTON, 1000, seed=1)
    assert np.array_equal(slopes, labs.bootstrap_slopes(*GALTON, 1000, seed=1))
    assert slopes.mean() == pytest.approx(labs.slope(*GALTON), abs=0.01)
    assert slopes.std() == pytest.approx(labs.slope_se(*GALTON), rel=0.1)


def test_a_resample_with_one_x_is_drawn_again():
    assert labs.bootstrap_slopes(*pair([1, 2], [1, 4]), 50, seed=0) == pytest.approx(np.full(50, 3))
