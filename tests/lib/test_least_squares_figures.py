"""Lab 07's figures and explorer, by the data that they draw."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy import stats

from regression_labs import datasets, explorers, plots, rmse, simulate, slope_ci

TEN = datasets.heights().take(np.arange(0, 934, 94)), "MidParent", "Child"
MODEL = simulate.TrueLine(slope=0.6, intercept=25, sigma=3.4)
SIX = np.arange(65, 76, 2)


def labelled(ax, label):
    [artist] = [artist for artist in ax.get_children() if artist.get_label() == label]
    return artist


def equation(ax, label):
    return np.polyfit(*labelled(ax, label).get_data(), 1)


def sides(ax):
    squares = labelled(ax, "Squared errors").get_paths()
    return np.array([np.ptp(square.vertices, axis=0) for square in squares])


@pytest.mark.parametrize("line", [(0.5, 33), (-1, 135)])
def test_each_square_has_its_error_as_its_side(line):
    plots.error_squares(*TEN, *line)
    x, y = TEN[0].columns
    widths, heights = sides(plt.gca()).T
    assert widths == pytest.approx(heights)
    assert heights == pytest.approx(abs(y - np.polyval(line, x)))
    assert plt.gca().get_aspect() == 1


def test_the_explorer_scores_the_line_that_it_draws():
    explorer = explorers.beat_the_line(*TEN)
    limits = explorer.figure.axes[0].axis()
    explorer.controls["slope"].value = 1.5
    explorer.controls["height"].value = 64
    [ax] = explorer.figure.axes
    yours = equation(ax, "Your line")
    assert (yours[0], np.polyval(yours, TEN[0]["MidParent"].mean())) == pytest.approx((1.5, 64))
    assert np.sqrt(sides(ax).prod(axis=1).mean()) == pytest.approx(rmse(*TEN, *yours))
    assert f"Your RMSE: {rmse(*TEN, *yours):.3f}. To beat: 2.823" in ax.get_title()
    assert ax.axis() == limits


def test_the_regression_line_waits_for_the_tick():
    explorer = explorers.beat_the_line(*TEN)
    assert "Regression line" not in explorer.figure.axes[0].get_legend_handles_labels()[1]
    explorer.controls["reveal"].value = True
    shown = equation(explorer.figure.axes[0], "Regression line")
    assert shown == pytest.approx(np.polyfit(*TEN[0].columns, 1))


def test_a_sample_has_the_true_line_and_its_own():
    plots.model_sample(MODEL, SIX, seed=1)
    ax = plt.gca()
    assert equation(ax, "True line") == pytest.approx([0.6, 25])
    assert equation(ax, "Regression line") == pytest.approx(np.polyfit(*ax.lines[0].get_data(), 1))


def test_the_normal_curve_has_the_area_of_the_histogram():
    plots.slope_distribution(MODEL.slopes(SIX, 2000), true_slope=0.6)
    counts, edges, _ = plt.gca().patches[0].get_data()
    x, y = labelled(plt.gca(), "Normal curve").get_data()
    assert np.trapezoid(y, x) == pytest.approx(counts @ np.diff(edges), rel=1e-3)
    assert x[y.argmax()] == pytest.approx(0.6)


def test_intervals_are_marked_and_counted_by_whether_they_cover():
    plots.interval_coverage(MODEL, SIX, repetitions=50)
    for ax in plt.gcf().axes:
        hits, misses = (labelled(ax, label).get_segments() for label in ("Covers it", "Misses it"))
        assert all(low <= 0.6 <= high for (low, _), (high, _) in hits)
        assert not any(low <= 0.6 <= high for (low, _), (high, _) in misses)
        assert len(hits) + len(misses) == 50
        assert f"{len(hits) / 50:.1%}" in ax.get_title()
    t_bar, normal_bar = (labelled(ax, "Covers it").get_segments()[0] for ax in plt.gcf().axes[:2])
    assert np.ptp(t_bar[:, 0]) / np.ptp(normal_bar[:, 0]) == pytest.approx(
        stats.t.ppf(0.975, 4) / 1.96
    )


def test_plausible_lines_turn_about_the_point_of_averages():
    plots.plausible_lines(*TEN)
    x, y = TEN[0].columns
    for end in slope_ci(*TEN):
        line = equation(plt.gca(), f"Slope {end:.2f}")
        assert (line[0], np.polyval(line, x.mean())) == pytest.approx((end, y.mean()))
