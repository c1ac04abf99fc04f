"""`scatter` starts a figure, and the other functions add a layer to it."""

import numpy as np
from datascience import Table
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..inputs import Label, column, number
from . import style


def scatter(
    t: Table,
    label_x: Label,
    label_y: Label,
    title: str = "",
    *,
    square: bool = False,
    ax: Axes | None = None,
) -> None:
    """A dot for each row. `square` gives both axes one scale, as standard units call for."""
    x, y = column(t, label_x, 1), column(t, label_y, 1)
    ax = style.new_axes(ax)
    size, alpha = (7, 0.85) if len(x) <= 60 else (4.5, 0.35) if len(x) <= 1500 else (3.5, 0.2)
    ax.plot(x, y, "o", color=style.DATA, markersize=size, markeredgewidth=0, alpha=alpha)
    ax.set(xlabel=style.axis_name(label_x), ylabel=style.axis_name(label_y), title=title)
    if square:
        ax.set(xlim=(-4, 4), ylim=(-4, 4), aspect="equal")


def line(
    slope: float,
    intercept: float,
    label: str = "Regression line",
    *,
    color: str = style.REGRESSION_LINE,
    dashed: bool = False,
    ax: Axes | None = None,
) -> None:
    """A line right across the figure, which keeps its limits."""
    slope, intercept = number(slope, "The slope"), number(intercept, "The intercept")
    ax = style.current_axes(ax)
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ends = np.array(ax.get_xlim())
    dashes, width = ("--", 1.5) if dashed else ("-", 2.5)
    ax.plot(ends, slope * ends + intercept, dashes, color=color, linewidth=width, label=label)
    style.legend(ax)


def diagonal(label: str = "45-degree line", *, ax: Axes | None = None) -> None:
    """The line on which y equals x."""
    line(1, 0, label, color=style.REFERENCE, dashed=True, ax=ax)


def strip(centre: float, half_width: float, *, ax: Axes | None = None) -> None:
    """Shade the vertical strip within `half_width` of `centre`."""
    low, high = centre - half_width, centre + half_width
    style.current_axes(ax).axvspan(low, high, color=style.AVERAGES, alpha=0.22, linewidth=0)


def averages(
    x: ArrayLike, y: ArrayLike, label: str = "Strip averages", *, ax: Axes | None = None
) -> None:
    """Mark the average `y` of the group at each `x`."""
    ax = style.current_axes(ax)
    size, edge = (7, 0.8) if np.size(x) <= 40 else (4.5, 0.3)
    look = {"markersize": size, "markeredgewidth": edge, "markeredgecolor": style.REFERENCE}
    ax.plot(x, y, "D", color=style.AVERAGES, label=label, zorder=3, **look)  # type: ignore[arg-type]
    style.legend(ax)


def point(x: float, y: float, label: str, *, ax: Axes | None = None) -> None:
    """Mark one point of interest."""
    ax = style.current_axes(ax)
    ax.plot(x, y, "X", color=style.REFERENCE, mec="white", markersize=12, label=label, zorder=4)
    style.legend(ax)
