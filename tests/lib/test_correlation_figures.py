"""Lab 01's figures and explorer, by the data that they draw."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from datascience import Table
from scipy.stats import zscore

from figures import lines_of
from regression_labs import datasets, explorers, plots

PAIR = datasets.heights(), "MidParent", "Child"
PARENTS, CHILDREN = PAIR[0].columns


def r_of(ax):
    return np.corrcoef(*ax.lines[0].get_data())[0, 1]


def test_each_ruler_counts_its_own_columns_sds():
    plots.sd_rulers(*PAIR)
    for ax, values in zip(plt.gcf().axes, (PARENTS, CHILDREN), strict=True):
        [ruler] = ax.child_axes
        marks = [float(label.get_text()) for label in ruler.get_xticklabels()]
        assert (ruler.get_xticks() - values.mean()) / values.std() == pytest.approx(marks)
        assert sum(bar.get_height() for bar in ax.patches) == 934
        assert lines_of(ax)["Average"][0, 0] == pytest.approx(values.mean())


def test_the_rulers_share_a_scale_and_mark_the_chosen_row():
    plots.sd_rulers(*PAIR, row=4)
    top, bottom = plt.gcf().axes
    assert top.get_xlim() == bottom.get_xlim()
    assert lines_of(top)["This row: 73.66"].tolist() == [[73.66, 0]]
    assert lines_of(bottom)["This row: 73.5"].tolist() == [[73.5, 0]]


def test_both_units_puts_every_dot_in_the_same_place():
    plots.both_units(*PAIR)
    plt.gcf().draw_without_rendering()
    left, right = plt.gcf().axes
    [original], [standard] = lines_of(left).values(), lines_of(right).values()
    assert original == pytest.approx(np.column_stack([PARENTS, CHILDREN]))
    assert standard == pytest.approx(zscore(original))
    assert right.transLimits.transform(standard) == pytest.approx(
        left.transLimits.transform(original)
    )


def test_product_signs_sorts_every_row_by_its_quadrant():
    x, y = [1, 2, 3, 4, 5], [10, 50, 0, 45, 100]
    plots.product_signs(Table().with_columns("x", x, "y", y), "x", "y")
    groups, points = lines_of(plt.gca()), zscore(np.column_stack([x, y]))
    assert groups["Positive product: 3 rows"] == pytest.approx(points[[0, 3, 4]])
    assert groups["Negative product: 1 row"] == pytest.approx(points[[1]])
    assert groups["Zero product: 1 row"] == pytest.approx(points[[2]])


def test_anscombes_sets_differ_but_share_their_r_and_scales():
    plots.anscombe_sets()
    axes = plt.gcf().axes
    assert [ax.get_title() for ax in axes] == [f"Set {k}: r = 0.82" for k in (1, 2, 3, 4)]
    assert len({(ax.get_xlim(), ax.get_ylim()) for ax in axes}) == 1
    for number, ax in enumerate(axes, start=1):
        points = datasets.anscombe().where("Set", number).drop("Set")
        assert ax.lines[0].get_xydata() == pytest.approx(np.column_stack(points.columns))
        assert all(ax.viewLim.contains(*point) for point in ax.lines[0].get_xydata())


@pytest.mark.parametrize("r", [-1, -0.35, 0.8, 1])
def test_the_slider_sets_only_the_students_cloud(r):
    explorer = explorers.guess_r()
    before = explorer.figure.axes[1].lines[0].get_xydata()
    explorer.controls["r"].value = r
    yours, mystery = explorer.figure.axes
    assert r_of(yours) == pytest.approx(r)
    assert np.array_equal(mystery.lines[0].get_xydata(), before)


def test_each_mystery_starts_hidden_and_reveals_its_true_r():
    explorer = explorers.guess_r()
    revealed = set()
    for name in explorer.controls["mystery"].options:
        explorer.controls["mystery"].value = name
        assert explorer.figure.axes[1].get_title() == f"Cloud {name}: r = ?"
        explorer.controls["reveal"].value = True
        ax = explorer.figure.axes[1]
        shown = float(ax.get_title().rpartition("=")[2])
        assert r_of(ax) == pytest.approx(shown, abs=1e-9)
        revealed.add(shown)
    assert len(revealed) == len(explorer.controls["mystery"].options)
