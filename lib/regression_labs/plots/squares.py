"""The squares of least squares."""

import numpy as np
from datascience import Table
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from ..inputs import Label, column, number
from . import layers, style


def error_squares(
    t: Table,
    label_x: Label,
    label_y: Label,
    slope: float,
    intercept: float,
    label: str = "A guessed line",
    *,
    ax: Axes | None = None,
) -> None:
    """A line, with a square on each row's error. x and y must be in the same unit."""
    x, y = column(t, label_x, 1), column(t, label_y, 1)
    predicted = number(slope, "The slope") * x + number(intercept, "The intercept")
    # Each square lies on the side of its error that the line leaves clear.
    far = x - (y - predicted) * (1 if slope >= 0 else -1)
    corners = np.array([(x, y), (x, predicted), (far, predicted), (far, y)]).transpose(2, 0, 1)
    ax = style.new_axes(ax)
    layers.scatter(t, label_x, label_y, ax=ax)
    fill, edge = (style.ERRORS, 0.15), (style.ERRORS, 0.5)
    ax.add_collection(PolyCollection(list(corners), label="Squared errors", fc=fill, ec=edge))
    ax.vlines(x, predicted, y, color=style.ERRORS, linewidth=2, label="Errors", zorder=1.5)
    # The limits depend on the data alone, so the points stay still as the line moves.
    reach = 0.75 * max(np.ptp(x), np.ptp(y)) * np.array([-1, 1])
    middle_x, middle_y = (x.min() + x.max()) / 2, (y.min() + y.max()) / 2
    ax.set(xlim=middle_x + 1.4 * reach, ylim=middle_y + reach, aspect="equal")
    layers.line(slope, intercept, label, color=style.OTHER_LINE, ax=ax)
