"""Lab 03's explorer, judged by what it draws."""

import pytest
from numpy.testing import assert_allclose

from regression_labs import explorers


@pytest.mark.parametrize("r", [-1, -0.5, 0, 0.95])
def test_the_line_has_slope_r_and_can_be_read_at_one_and_two(r):
    explorer = explorers.two_lines()
    explorer.controls["r"].value = r
    [ax] = explorer.figure.axes
    drawn = {line.get_label(): line.get_xydata().T for line in ax.lines}
    for label, tolerance in ("Regression line", 1e-9), ("Strip averages", 0.25):
        x, y = drawn[label]
        assert_allclose(y, r * x, atol=tolerance)
    assert {1, 2} <= set(ax.get_xticks())
