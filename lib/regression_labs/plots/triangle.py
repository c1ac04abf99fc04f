"""The picture behind the slope's formula."""

import numpy as np
from datascience import Table

from ..inputs import Label, column
from ..regression import intercept, slope
from . import layers, style


def slope_triangle(t: Table, label_x: Label, label_y: Label) -> None:
    """One step along the regression line: across by an SD of x, and up by r SDs of y."""
    x, y = column(t, label_x, 2), column(t, label_y, 2)
    gradient = slope(t, label_x, label_y)
    run, left, bottom = np.std(x), np.mean(x), np.mean(y)
    rise = gradient * run
    ax = style.new_axes()
    layers.scatter(t, label_x, label_y, "A close-up of the middle of the cloud", ax=ax)
    ax.lines[0].set_color(style.BACKGROUND_DATA)
    ax.set(xlim=(left - run, left + 2.4 * run), ylim=bottom + np.std(y) * np.array([-0.7, 0.9]))
    layers.line(gradient, intercept(t, label_x, label_y), ax=ax)
    corners = [left, left + run, left + run], [bottom, bottom, bottom + rise]
    ax.plot(*corners, color=style.REFERENCE, linewidth=2)
    for text, at, offset, align in (
        (f"run: 1 SD of x = {run:.2f}", (left + run / 2, bottom), (0, -18), "center"),
        (f"rise: r SDs of y = {rise:.2f}", (left + run, bottom + rise / 2), (8, -4), "left"),
    ):
        paper = {"facecolor": "white", "edgecolor": "none", "pad": 2}
        ax.annotate(text, at, offset, textcoords="offset points", ha=align, bbox=paper)
