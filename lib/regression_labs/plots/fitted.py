"""A table with its regression line: over the data, and beyond them."""

import numpy as np
from datascience import Table
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..inputs import Label, column, number, numbers
from ..regression import intercept, slope
from . import layers, style


def scatter_with_line(
    t: Table, label_x: Label, label_y: Label, title: str = "", *, ax: Axes | None = None
) -> None:
    """A dot for each row, and the regression line."""
    ax = style.new_axes(ax)
    layers.scatter(t, label_x, label_y, title, ax=ax)
    layers.line(slope(t, label_x, label_y), intercept(t, label_x, label_y), ax=ax)


def fitted_values(x: ArrayLike, fitted: ArrayLike) -> None:
    """Add a small square for each row's fitted value, fade all else, and close in on them."""
    across, up = numbers(x, "x", 1), numbers(fitted, "The array of fitted values", 1)
    ax = style.current_axes()
    for layer in ax.lines:
        if layer.get_color() == style.DATA:
            layer.set_color(style.BACKGROUND_DATA)
        else:
            layer.set_alpha(0.55)
    colour = style.REGRESSION_LINE
    ax.plot(across, up, "s", color=colour, ms=3.2, mew=0, zorder=4, label="Fitted values")
    if margin := np.ptp(up) / 5:
        ax.set_ylim(up.min() - margin, up.max() + margin)
    style.legend(ax)


def extrapolation(t: Table, label_x: Label, label_y: Label, to: float, title: str = "") -> None:
    """The regression line, solid where there are data and dotted from there to x = `to`."""
    x, to = column(t, label_x, 2), number(to, "The x to go to")
    gradient, level = slope(t, label_x, label_y), intercept(t, label_x, label_y)
    ax = style.new_axes()
    layers.scatter(t, label_x, label_y, title, ax=ax)
    for ends, dashes, label in (
        (np.array([x.min(), x.max()]), "-", "Regression line"),
        (np.array([np.clip(to, x.min(), x.max()), to]), ":", "Beyond the data"),
    ):
        heights = gradient * ends + level
        ax.plot(ends, heights, dashes, color=style.REGRESSION_LINE, linewidth=2.5, label=label)
    layers.point(to, gradient * to + level, f"Prediction: {gradient * to + level:.0f}", ax=ax)
