"""Residuals: as sticks from the line to the points, and in plots of their own."""

import re

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..inputs import Floats, Label, column, numbers
from ..regression import fit, residuals
from . import layers, style
from .fitted import scatter_with_line

_TWO_PANELS = (9.6, 3.9)


def residual_sticks(
    t: Table,
    label_x: Label,
    label_y: Label,
    rows: ArrayLike | None = None,
    *,
    ax: Axes | None = None,
) -> None:
    """Join the regression line to every point or, with their residuals written, to `rows`."""
    x, y, fitted = column(t, label_x, 2), column(t, label_y, 2), fit(t, label_x, label_y)
    ax = style.current_axes(ax)
    if rows is not None:
        x, y, fitted = (values[np.asarray(rows)] for values in (x, y, fitted))
        ax.plot(x, y, "o", color=style.DATA, markersize=9, markeredgecolor="white", zorder=4)
        paper = {"facecolor": "white", "edgecolor": "none", "pad": 1.5}
        for across, up, miss in zip(x, y, y - fitted, strict=True):
            text = f"{miss:+.1f}"
            ax.annotate(text, (across, up), (8, -4), textcoords="offset points", bbox=paper)
    width, layer = (1.8, 1) if rows is None else (2.5, 3)
    ax.vlines(x, fitted, y, color=style.ERRORS, linewidth=width, zorder=layer, label="Residuals")
    style.legend(ax)


def residual_histogram(misses: ArrayLike, label_y: Label) -> None:
    """How many residuals of each size there are. They are in the units of `label_y`."""
    ax = style.new_axes()
    values = numbers(misses, "The array of residuals", 1)
    reach = np.ceil(np.abs(values).max()) or 1
    ax.hist(values, bins=24, range=(-reach, reach), color=style.ERRORS, edgecolor="white")
    ax.axvline(0, color=style.REFERENCE, linestyle="--", linewidth=1.5)
    ax.set(xlabel=_residual_name(label_y), ylabel="Number of rows")


def residual_plot(t: Table, label_x: Label, label_y: Label, title: str = "") -> None:
    """The data and their line on the left, and the residuals against x on the right."""
    misses = residuals(t, label_x, label_y)
    left, right = plt.figure(figsize=_TWO_PANELS, layout="constrained").subplots(1, 2)
    scatter_with_line(t, label_x, label_y, title or "The data and their line", ax=left)
    left.legend(loc="best")
    _residual_panel(column(t, label_x, 2), misses, label_x, label_y, "Residual plot", right)


def residuals_by_group(t: Table, label_x: Label, label_y: Label, label_group: str) -> None:
    """The residuals from the whole table's line, in one panel for each group."""
    x, misses = column(t, label_x, 2), residuals(t, label_x, label_y)
    groups = t.column(label_group)
    names = np.unique(groups)
    figure = plt.figure(figsize=_TWO_PANELS, layout="constrained")
    [panels] = figure.subplots(1, len(names), sharex=True, sharey=True, squeeze=False)
    for name, ax in zip(names, panels, strict=True):
        ours = groups == name
        _residual_panel(x[ours], misses[ours], label_x, label_y, f"{label_group}: {name}", ax)
        ax.label_outer()
    reach = 1.08 * np.abs(misses).max()
    panels[0].set_ylim(-reach, reach)


def _residual_name(label_y: Label) -> str:
    unit = re.search(r" \([^()]*\)$", style.axis_name(label_y))
    return "Residual" + (unit[0] if unit else "")


def _residual_panel(
    x: Floats, misses: Floats, label_x: Label, label_y: Label, title: str, ax: Axes
) -> None:
    across, up = str(label_x), _residual_name(label_y)
    layers.scatter(Table().with_columns(across, x, up, misses), across, up, title, ax=ax)
    ax.lines[0].set_color(style.ERRORS)
    ax.axhline(0, color=style.REFERENCE, linestyle="--", linewidth=1.5)
