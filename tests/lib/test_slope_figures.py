"""Lab 05's figures and explorer, judged by the data that they draw."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from datascience import Table
from numpy.testing import assert_allclose

from figures import drawn
from regression_labs import datasets, explorers, plots

SMALL = Table().with_columns("x", [1, 1, 2, 3, 3], "y", [2, 4, 9, 5, 11]), "x", "y"


def test_two_groups_picks_out_their_rows_and_averages():
    plots.two_groups(*SMALL, 1, 3)
    ax = plt.gca()
    assert_allclose(ax.lines[2].get_xydata().T, [[1, 1, 3, 3], [2, 4, 5, 11]])
    assert_allclose(drawn(ax, "Group averages"), [[1, 3], [3, 8]])


def test_an_empty_group_is_refused():
    with pytest.raises(ValueError, match=r"never exactly 2\.5"):
        plots.two_groups(*SMALL, 1, 2.5)


def test_summary_line_draws_the_line_the_box_and_the_means():
    plots.summary_line(0.5, 50, 5, 14, 2, labels=("Weight", "Height"))
    ax = plt.gca()
    x, y = drawn(ax, "Regression line")
    assert_allclose(y, 0.2 * x + 4)
    assert set(zip(*drawn(ax, "1 SD from each mean"), strict=True)) == {
        (across, up) for across in (45, 55) for up in (12, 16)
    }
    assert_allclose(drawn(ax, "Point of averages"), [[50], [14]])
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("Weight (pounds)", "Height (inches)")


def assert_both_lines(ax, name_x, name_y):
    x, y = ax.lines[0].get_xydata().T
    across, up = drawn(ax, f"{name_y} from {name_x}")
    assert_allclose(up, np.polyval(np.polyfit(x, y, 1), across))
    across, up = drawn(ax, f"{name_x} from {name_y}")
    assert_allclose(across, np.polyval(np.polyfit(y, x, 1), up))


def test_each_of_the_two_lines_is_its_own_regression():
    plots.both_lines(*SMALL)
    assert_both_lines(plt.gca(), "x", "y")


def test_with_no_correlation_the_second_line_is_upright():
    plots.both_lines(Table().with_columns("x", [1, 2, 3], "y", [5, 8, 5]), "x", "y")
    assert_allclose(drawn(plt.gca(), "x from y")[0], [2, 2])


@pytest.mark.parametrize(
    ("height", "weight", "predict", "scales", "words"),
    [
        ("inches", "pounds", "Weight", (1, 1), "5.885 pounds per inch"),
        ("inches", "pounds", "Height", (1, 1), "0.01893 inches per pound"),
        ("centimetres", "kilograms", "Weight", (2.54, 0.4536), "1.051 kilograms per centimetre"),
        ("feet", "kilograms", "Height", (0.4536, 1 / 12), "0.003477 feet per kilogram"),
    ],
)
def test_units_change_the_slope_and_not_r(height, weight, predict, scales, words):
    explorer = explorers.units_and_direction()
    for name, value in {"height": height, "weight": weight, "predict": predict}.items():
        explorer.controls[name].value = value
    [ax] = explorer.figure.axes
    known = "Height" if predict == "Weight" else "Weight"
    rows = np.transpose(datasets.nhanes_women().select(known, predict).columns)
    assert_allclose(ax.lines[0].get_xydata(), rows * scales, rtol=1e-4)
    assert_both_lines(ax, known, predict)
    assert ax.get_title() == f"NHANES 2017-18: r = 0.3337\nSlope of the solid line: {words}"
    assert ax.get_ylabel() == f"{predict} ({words.split()[1]})"
