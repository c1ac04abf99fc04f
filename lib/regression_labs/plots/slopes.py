"""What a slope compares, what it is made from, and which way round it goes."""

import numpy as np
from datascience import Table
from matplotlib.axes import Axes

from ..inputs import Label, column, named
from ..regression import intercept, slope
from ..summaries import predict_from_summaries, slope_from_summaries
from . import layers, style
from .fitted import scatter_with_line


def two_groups(t: Table, label_x: Label, label_y: Label, first: float, second: float) -> None:
    """Pick out the rows whose x is exactly `first` or `second`, and mark each group's average."""
    x, y = column(t, label_x, 2), column(t, label_y, 2)
    for value in (first, second):
        if value not in x:
            raise ValueError(f"{named(label_x)} is never exactly {value}. Pick a value in it.")
    ax = style.new_axes()
    scatter_with_line(t, label_x, label_y, ax=ax)
    ax.lines[0].set_color(style.BACKGROUND_DATA)
    chosen = np.isin(x, [first, second])
    ax.plot(x[chosen], y[chosen], "o", color=style.DATA, ms=5, mew=0, alpha=0.5)
    means = [y[x == first].mean(), y[x == second].mean()]
    layers.averages([first, second], means, "Group averages", ax=ax)
    ax.locator_params(axis="x", nbins=12, steps=[1, 2, 5, 10])


def summary_line(
    r: float,
    mean_x: float,
    sd_x: float,
    mean_y: float,
    sd_y: float,
    *,
    labels: tuple[str, str],
    title: str = "",
) -> None:
    """The line that five summaries give, with a box that reaches 1 SD from each mean."""
    gradient = slope_from_summaries(r, sd_x, sd_y)
    ax = style.new_axes()
    ax.set(xlabel=style.axis_name(labels[0]), ylabel=style.axis_name(labels[1]), title=title)
    reach = np.array([-2, 2])
    ax.set(xlim=mean_x + sd_x * reach, ylim=mean_y + sd_y * reach)
    layers.line(gradient, predict_from_summaries(0, r, mean_x, sd_x, mean_y, sd_y), ax=ax)
    across, up = np.array([[-1, 1, 1, -1, -1], [-1, -1, 1, 1, -1]])
    box = mean_x + sd_x * across, mean_y + sd_y * up
    ax.plot(*box, ":", color=style.REFERENCE, label="1 SD from each mean")
    layers.point(mean_x, mean_y, "Point of averages", ax=ax)


def both_lines(
    t: Table, label_x: str, label_y: str, title: str = "", *, ax: Axes | None = None
) -> None:
    """The line that predicts y from x, solid, and the one that predicts x from y, dashed."""
    backwards = slope(t, label_y, label_x)
    ax = style.new_axes(ax)
    layers.scatter(t, label_x, label_y, title, ax=ax)
    forwards = slope(t, label_x, label_y), intercept(t, label_x, label_y)
    layers.line(*forwards, f"{label_y} from {label_x}", ax=ax)
    # Drawn as x against y, because this line is upright when r is 0.
    ends = np.array(ax.get_ylim())
    across = backwards * ends + intercept(t, label_y, label_x)
    ax.plot(across, ends, "--", color=style.OTHER_LINE, lw=2.5, label=f"{label_x} from {label_y}")
    style.legend(ax)
