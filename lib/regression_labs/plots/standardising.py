"""What standard units do to one variable, and to a scatter plot."""

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from numpy.typing import ArrayLike

from ..averages import graph_of_averages
from ..inputs import Label, column, numbers
from ..regression import standard_units
from . import layers, style


def sd_rulers(t: Table, label_x: Label, label_y: Label, row: int = 0) -> None:
    """Two histograms on one scale. Each has a ruler marked in its own SDs, and `row` on it."""
    columns = [column(t, label, 2) for label in (label_x, label_y)]
    bins = np.arange(np.floor(np.min(columns)), np.max(columns) + 2).tolist()
    figure = plt.figure(figsize=(7.4, 5.6), layout="constrained")
    panels = figure.subplots(2, gridspec_kw={"hspace": 0.12})
    for ax, label, values in zip(panels, (label_x, label_y), columns, strict=True):
        ax.hist(values, bins, color=style.DATA, alpha=0.55, edgecolor="white")
        ax.set(xlabel=style.axis_name(label), ylabel="Number of rows")
        ax.grid(visible=False)
        ax.axvline(values.mean(), color=style.REFERENCE, linestyle="--", label="Average")
        ax.axvline(values[row], color=style.REFERENCE, linewidth=1)
        layers.point(values[row], 0, f"This row: {values[row]:g}", ax=ax)
        ax.lines[-1].set_clip_on(False)
        steps = np.arange(-4, 5)
        ruler = ax.secondary_xaxis("top")
        ruler.set_xticks(values.mean() + steps * values.std(), map(str, steps))
        ruler.set_xlabel("SDs above average")


def both_units(
    t: Table,
    label_x: Label,
    label_y: Label,
    half_width: float | None = None,
    centres: ArrayLike = (),
) -> None:
    """One cloud in its own units and in standard units.

    Given `half_width` and `centres`, in the units of x, each side has strip averages worked out in
    its own units. Keep the strips' ends off the data: converting can round a row across an end.
    """
    x, y = column(t, label_x, 2), column(t, label_y, 2)
    labels = f"{label_x} (standard units)", f"{label_y} (standard units)"
    standard = Table().with_columns(labels[0], standard_units(x), labels[1], standard_units(y))
    left, right = plt.figure(figsize=(9.6, 4.2), layout="constrained").subplots(1, 2)
    layers.scatter(t, label_x, label_y, "Original units", ax=left)
    layers.scatter(standard, *labels, "Standard units", ax=right)
    if half_width is None:
        return
    at = numbers(centres, "The array of centres", 1)
    layers.averages(at, graph_of_averages(t, label_x, label_y, half_width, at), "", ax=left)
    at = (at - x.mean()) / x.std()
    layers.averages(at, graph_of_averages(standard, *labels, half_width / x.std(), at), ax=right)
