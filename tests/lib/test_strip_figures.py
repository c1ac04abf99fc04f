"""Lab 02's figure and explorer, by the data that they draw."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from figures import lines_of
from regression_labs import datasets, explorers, plots

PAIR = datasets.heights(), "MidParent", "Child"
PARENTS, CHILDREN = PAIR[0].columns


def children_near(centre, half_width):
    return CHILDREN[(centre - half_width <= PARENTS) & (centre + half_width > PARENTS)]


def explore(**settings):
    explorer = explorers.moving_strip()
    for name, value in settings.items():
        explorer.controls[name].value = value
    [ax] = explorer.figure.axes
    return ax


def test_the_graph_of_averages_is_the_same_in_both_units():
    centres = np.arange(64, 76)
    plots.both_units(*PAIR, 0.5, centres)
    original, standard = (ax.lines[1].get_xydata() for ax in plt.gcf().axes)
    plt.close()
    assert original == pytest.approx(np.array([[c, children_near(c, 0.5).mean()] for c in centres]))
    means, sds = [PARENTS.mean(), CHILDREN.mean()], [PARENTS.std(), CHILDREN.std()]
    assert standard * sds + means == pytest.approx(original)


@pytest.mark.parametrize(("centre", "half_width"), [(70.5, 0.5), (66, 2), (75.5, 0.1)])
def test_the_strip_its_average_and_the_graph_follow_the_controls(centre, half_width):
    ax = explore(centre=centre, half_width=half_width)
    inside, [strip] = children_near(centre, half_width), ax.patches
    assert strip.get_bbox().intervalx == pytest.approx([centre - half_width, centre + half_width])
    assert lines_of(ax)["This strip's average"][0] == pytest.approx([centre, inside.mean()])
    assert f"strip: {len(inside)}. Their average: {inside.mean():.1f} inches" in ax.get_title()
    x, y = lines_of(ax)["Strip averages"].T
    assert y == pytest.approx([children_near(at, half_width).mean() for at in x])


def test_an_empty_strip_says_so_and_has_no_average():
    ax = explore(centre=74.5, half_width=0.05)
    assert ax.get_title().startswith("No child")
    assert "This strip's average" not in lines_of(ax)


def test_narrow_is_noisy_and_the_widest_is_flat():
    narrow, usual, widest = (
        lines_of(explore(half_width=width))["Strip averages"][:, 1] for width in (0.05, 0.5, 12)
    )
    assert np.diff(narrow).std() > 3 * np.diff(usual).std()
    assert widest == pytest.approx(CHILDREN.mean())
