"""Alt text says what an eye would see, and no more."""

import re
from concurrent.futures import ThreadPoolExecutor

import matplotlib.pyplot as plt
import numpy as np
import pytest
from datascience import Table

from regression_labs import datasets, explorers, plots
from regression_labs.plots.alt_text import alt_text
from regression_labs.plots.showing import img

X = np.linspace(1, 10, 200)
NOISE = np.random.default_rng(0).normal(size=200)


@pytest.mark.parametrize(
    ("y", "shape"),
    [
        (X + 0.3 * NOISE, "rising tightly"),
        (-X + 8 * NOISE, "falling loosely"),
        ((X - 5.5) ** 2 + NOISE, "with no rise or fall, along a curve that bends up"),
        (3 * X + X * NOISE, "rising clearly, and more spread out on the right"),
    ],
)
def test_a_cloud_is_told_by_its_shape(y, shape):
    Table().with_columns("Dose", X, "Effect", y).scatter("Dose")
    text = alt_text(plt.gcf())
    assert text.startswith("Across: Dose. Up: Effect. 200 dots, x from 1 to 10")
    assert text.endswith(f", {shape}.")


def test_lines_points_bars_and_panels_are_told():
    plots.scatter(Table().with_columns("x", [1, 2], "y", [4, 8]), "x", "y", "Two rows")
    plots.line(0, 6, "Mean")
    plots.point(1.5, 6, "Middle")
    assert alt_text(plt.gcf()) == (
        "Two rows. Across: x. Up: y. 2 dots, at (1, 4), (2, 8). Mean: level at 6. Middle: (1.5, 6)."
    )
    plots.sd_rulers(datasets.heights(), "MidParent", "Child")
    assert re.search("Panel 2.*Bars from 56 to 80, tallest near 65.5", alt_text(plt.gcf()))


def test_a_figure_with_nothing_finite_in_it_is_still_told():
    plt.plot([np.nan, 1], [1, np.inf], "o")
    plt.plot([], [], label="None")
    assert alt_text(plt.gcf()) == "None."


def test_alt_text_stays_text():
    assert '"><script>' not in img("", '"><script>')


def test_an_explorer_tells_each_move_and_keeps_its_mystery():
    explorer = explorers.guess_r()
    explorer.controls["r"].value = -0.95
    assert re.search(r"r = -0.95.*falling tightly.*Cloud A: r = \?", explorer.picture.value)


def test_redraws_may_overlap():
    explorer = explorers.two_lines()
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(explorer.redraw, range(3)))
    assert len(explorer.figure.axes) == 1
