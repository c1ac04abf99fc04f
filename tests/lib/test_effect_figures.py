"""Lab 06's figures and explorer, by the data that they draw."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from datascience import Table

from figures import points
from regression_labs import datasets, explorers, plots, simulate

PAIRS = Table().with_columns("a", [-3.0, -1, 0, 1, 5], "b", [-2.0, 1, 4, 0, 2])


def test_arrows_run_from_the_diagonal_to_the_regression_line():
    plots.pull_to_average(simulate.cloud(0.4), simulate.X, simulate.Y, [-2, 1.5])
    arrows = [(*arrow.xyann, *arrow.xy) for arrow in plt.gca().texts]
    np.testing.assert_allclose(arrows, [(-2, -2, -2, -0.8), (1.5, 1.5, 1.5, 0.6)])


def test_extreme_groups_include_their_cut_offs():
    plots.extreme_groups(PAIRS, "a", "b", low=-1, high=1)
    assert points(plt.gca(), "Group's").tolist() == [[0, 3], [1, 1], [0, -2], [1, -0.5]]
    assert points(plt.gca(), "Everyone's")[:, 1] == pytest.approx([0.4, 1])
    assert [text.get_text() for text in plt.gca().texts] == ["3.0", "1.0", "-2.0", "-0.5"]


def test_an_empty_group_is_explained():
    with pytest.raises(ValueError, match="leave a group empty"):
        plots.extreme_groups(PAIRS, "a", "b", low=-1, high=6)


def test_the_second_panel_chooses_by_the_other_column():
    plots.both_directions(PAIRS, "a", "b", cut_off=2)
    left, right = (points(ax, "Group's")[:, 1].tolist() for ax in plt.gcf().axes)
    assert (left, right) == ([5, 2, -3, -2], [3, 2.5, -2, -3])


def test_each_pill_has_its_own_panel():
    trial = simulate.supplement_trial()
    plots.trial_groups(trial, low=100, high=160)
    first, second, group = trial.columns
    for ax, name in zip(plt.gcf().axes, ["Supplement", "Placebo"], strict=True):
        high = (group == name) & (first >= 160)
        assert ax.get_title().startswith(name)
        assert points(ax, "Group's")[:2, 1] == pytest.approx(
            [first[high].mean(), second[high].mean()]
        )


def test_predictions_are_narrower_than_either_generation():
    plots.generations(datasets.galton().where("Sex", "male"), "Father", "Child")
    for ax, sd in zip(plt.gcf().axes, [2.3, 1.0, 2.6], strict=True):
        counts, edges, _ = ax.patches[0].get_data()
        assert counts.sum() == 481
        assert np.repeat(edges[1:], counts.astype(int)).std() == pytest.approx(sd, abs=0.12)
        assert f"SD {sd}" in ax.get_title()


def test_a_histogram_holds_every_result_and_the_mark():
    plots.simulated_results([1, 2, 2, 9], "Fall", 4, "Ours")
    counts, edges, _ = plt.gca().patches[0].get_data()
    assert (counts.sum(), edges[0], edges[-1]) == (4, 1, 9)
    assert points(plt.gca(), "Ours")[:, 0].tolist() == [4, 4]


def test_the_nearer_true_pressure_is_e_to_the_fourth_times_as_common():
    plots.behind_a_reading(160, error=15)
    near, far = (line.get_xydata()[1] for line in plt.gca().lines[1:])
    assert (near[0], far[0]) == (145, 175)
    assert near[1] / far[1] == pytest.approx(np.exp(4))


def test_the_fall_grows_with_noise_and_cut_off_and_needs_noise():
    explorer = explorers.noise_and_cut_off()

    def fall(noise, cut_off):
        explorer.controls["noise"].value = noise
        explorer.controls["cut_off"].value = cut_off
        [ax] = explorer.figure.axes
        chosen, [(before, after)] = points(ax, "Chosen"), points(ax, "Group's")
        assert chosen[:, 0].min() >= cut_off
        assert chosen.mean(axis=0) == pytest.approx([before, after])
        assert points(ax, "Fall").tolist() == [[before, before], [before, after]]
        assert f"Fall: {before - after:.1f}" in ax.get_title()
        return before - after

    assert 0 == fall(0, 170) < fall(10, 130) < fall(10, 170) < fall(20, 170)
