"""Lab 04's figures, explorer and made-up tables, judged by the data that they draw."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from datascience import Table
from numpy.testing import assert_allclose

from figures import drawn
from regression_labs import correlation, datasets, explorers, plots, residuals, simulate

# The line is y = 2 x + 1.
X, FITTED, MISSES = np.array([[0.0, 1, 2, 3], [1, 3, 5, 7], [1, -1, -1, 1]])
SMALL = Table().with_columns("x", X, "y (cm)", FITTED + MISSES), "x", "y (cm)"


def test_scatter_with_line_draws_the_rows_and_their_line():
    plots.scatter_with_line(*SMALL)
    assert_allclose(plt.gca().lines[0].get_xydata().T, [X, FITTED + MISSES])
    x, y = drawn(plt.gca(), "Regression line")
    assert_allclose(y, 2 * x + 1)


def test_fitted_values_are_drawn_as_given():
    plots.fitted_values(X, [4, 3, 2, 1])
    assert_allclose(drawn(plt.gca(), "Fitted values"), [X, [4, 3, 2, 1]])
    assert_allclose(plt.gca().get_ylim(), [0.4, 4.6])


def test_fitted_values_stand_out_from_the_layers_under_them():
    plots.scatter(*SMALL)
    plots.averages(X, FITTED)
    plots.fitted_values(X, FITTED)
    dots, diamonds, squares = plt.gca().lines
    assert dots.get_color() == plots.style.BACKGROUND_DATA
    assert diamonds.get_alpha() < 1
    assert squares.get_alpha() is None


def test_sticks_join_the_line_to_the_chosen_rows():
    plots.residual_sticks(*SMALL, rows=[0, 2])
    ax = plt.gca()
    assert_allclose(ax.collections[0].get_segments(), [[[0, 1], [0, 2]], [[2, 5], [2, 4]]])
    assert [text.get_text() for text in ax.texts] == ["+1.0", "-1.0"]


def test_histogram_counts_every_residual_on_its_side_of_zero():
    plots.residual_histogram([-0.4, -0.4, -2.2, 3], "Child")
    ax = plt.gca()
    below = sum(bar.get_height() for bar in ax.patches if bar.get_center()[0] < 0)
    assert (below, sum(bar.get_height() for bar in ax.patches)) == (3, 4)
    assert ax.get_xlabel() == "Residual (inches)"


def test_residual_plot_draws_residuals_against_x_in_the_units_of_y():
    plots.residual_plot(*SMALL)
    data, misses = plt.gcf().axes
    assert_allclose(data.lines[0].get_ydata(), FITTED + MISSES)
    assert_allclose(misses.lines[0].get_xydata().T, [X, MISSES])
    assert misses.get_ylabel() == "Residual (cm)"


def test_groups_share_one_line_and_one_scale():
    plots.residuals_by_group(datasets.galton(), "MidParent", "Child", "Sex")
    panels = plt.gcf().axes
    means = {ax.get_title(): ax.lines[0].get_ydata().mean() for ax in panels}
    assert means == pytest.approx({"Sex: female": -2.6826, "Sex: male": 2.5264}, abs=1e-4)
    low, high = panels[0].get_ylim()
    assert panels[1].get_ylim() == (low, high)
    assert all(low < y < high for ax in panels for y in ax.lines[0].get_ydata())


@pytest.mark.parametrize(("to", "edge"), [(10, 3), (-4, 0)])
def test_extrapolation_is_dotted_from_the_nearer_edge_of_the_data(to, edge):
    plots.extrapolation(*SMALL, to)
    ax = plt.gca()
    assert_allclose(drawn(ax, "Regression line"), [[0, 3], [1, 7]])
    assert_allclose(drawn(ax, "Beyond the data"), [[edge, to], [2 * edge + 1, 2 * to + 1]])
    assert_allclose(drawn(ax, f"Prediction: {2 * to + 1}"), [[to], [2 * to + 1]])


def thirds(t):
    """A table's residuals at low, middling and high x."""
    return np.array_split(residuals(t, 0, 1)[np.argsort(t.column(0))], 3)


def test_braking_bends_despite_a_high_r():
    low, middle, high = map(np.mean, thirds(simulate.braking()))
    assert min(low, high) > 0 > middle
    assert correlation(simulate.braking(), 0, 1) > 0.97


def test_journeys_fan_out_without_bending():
    parts = thirds(simulate.journeys())
    assert parts[2].std() > 3 * parts[0].std()
    assert all(abs(part.mean()) < 0.25 * part.std() for part in parts)


def test_growth_is_a_level_band():
    parts = thirds(simulate.growth())
    assert all(abs(part.mean()) < 0.25 * part.std() for part in parts)
    assert max(map(np.std, parts)) < 1.4 * min(map(np.std, parts))


def moved_to(x, y):
    explorer = explorers.moving_point()
    explorer.controls["x"].value, explorer.controls["y"].value = x, y
    return explorer.figure.axes[0]


@pytest.mark.parametrize("point", [(0, 0), (0, 20), (20, 0), (20, 20)])
def test_line_and_residuals_follow_the_moving_point(point):
    ax = moved_to(*point)
    x, y = ax.lines[0].get_xydata().T
    assert (x[-1], y[-1]) == point
    for label, rows in (("Regression line", 10), ("Line without that point", 9)):
        ends, heights = drawn(ax, label)
        assert_allclose(heights, np.polyval(np.polyfit(x[:rows], y[:rows], 1), ends))
    sticks = np.array(ax.collections[0].get_segments())
    assert_allclose(sticks[:, :, 1].T, [np.polyval(np.polyfit(x, y, 1), x), y])


def test_a_far_point_turns_the_line_more_and_keeps_a_smaller_residual():
    assert moved_to(5, 12.5).get_title() == "Slope 0.50.  Residual of the moving point 4.50"
    assert moved_to(20, 20).get_title() == "Slope 0.76.  Residual of the moving point 1.03"
