"""Pictures of the regression effect: what becomes of a group that was chosen for being extreme."""

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..inputs import Label, column, numbers
from ..regression import correlation, fit
from . import layers, style

_PRESSURE = "Systolic reading (mmHg)"
_MOST_LINES = 60


def pull_to_average(t: Table, label_x: Label, label_y: Label, at: ArrayLike) -> None:
    """In standard units, an arrow from the 45-degree line to the regression line at each x."""
    r = correlation(t, label_x, label_y)
    ax = style.new_axes()
    layers.scatter(t, label_x, label_y, square=True, ax=ax)
    ax.lines[0].set_color(style.BACKGROUND_DATA)
    layers.diagonal(ax=ax)
    layers.line(r, 0, ax=ax)
    arrow = {"arrowstyle": "-|>", "color": style.REFERENCE, "lw": 2, "shrinkA": 0, "shrinkB": 0}
    for x in numbers(at, "The array of x values", 1):
        ax.annotate("", (x, r * x), (x, x), arrowprops=arrow)


def extreme_groups(
    t: Table,
    label_x: Label,
    label_y: Label,
    low: float,
    high: float,
    title: str = "",
    *,
    unit: str = _PRESSURE,
    ax: Axes | None = None,
) -> None:
    """Follow the rows with x at most `low`, and those with x at least `high`, from x to y."""
    pairs = np.array([column(t, label_x, 1), column(t, label_y, 1)])
    groups = pairs[:, pairs[0] >= high], pairs[:, pairs[0] <= low]
    if not all(group.size for group in groups):
        raise ValueError(
            f"{label_x!r} runs from {pairs[0].min():g} to {pairs[0].max():g}, so cut-offs of "
            f"{low:g} and {high:g} leave a group empty. Move them nearer the average."
        )
    ax = style.new_axes(ax)
    for group in groups:
        step = -(-group.shape[1] // _MOST_LINES)
        ax.plot([0, 1], group[:, ::step], color=style.DATA, alpha=0.25, linewidth=0.8)
        before, after = group.mean(axis=1)
        ax.plot([0, 1], [before, after], color=style.AVERAGES, linewidth=3.5)
        for mean, side, align in (before, 0, "right"), (after, 1, "left"):
            offset = (20 * side - 10, -4)
            ax.annotate(f"{mean:.1f}", (side, mean), offset, textcoords="offset points", ha=align)
    means = np.concatenate([group.mean(axis=1) for group in groups])
    ax.plot([0, 1], pairs.mean(axis=1), "--", color=style.REFERENCE, label="Everyone's average")
    layers.averages([0, 1, 0, 1], means, "Group's average", ax=ax)
    ax.set(xlim=(-0.45, 1.45), ylabel=unit, title=title)
    ax.set_xticks([0, 1], [str(label).partition(" (")[0] for label in (label_x, label_y)])


def both_directions(t: Table, label_x: Label, label_y: Label, cut_off: float) -> None:
    """In standard units, the extreme groups chosen by x, beside those chosen by y."""
    for ax, labels in zip(_two_panels(), [(label_x, label_y), (label_y, label_x)], strict=True):
        title = f"Chosen by {str(labels[0]).partition(' (')[0].lower()}"
        extreme_groups(t, *labels, -cut_off, cut_off, title, unit="Height (standard units)", ax=ax)
    _share_labels(ax)


def trial_groups(trial: Table, low: float, high: float) -> None:
    """The extreme readers who took the supplement, beside those who took the placebo."""
    for ax, group in zip(_two_panels(), ["Supplement", "Placebo"], strict=True):
        rows = trial.where("Group", group)
        extreme_groups(rows, "First", "Second", low, high, f"{group} (simulated)", ax=ax)
    _share_labels(ax)


def generations(t: Table, label_x: Label, label_y: Label) -> None:
    """Histograms, on one scale, of fathers' heights, the line's predictions and sons' heights."""
    rows = [
        ("Fathers", column(t, label_x, 2), style.DATA),
        ("Predictions for their sons", fit(t, label_x, label_y), style.REGRESSION_LINE),
        ("Their real sons", column(t, label_y, 2), style.DATA),
    ]
    everything = np.concatenate([values for _, values, _ in rows])
    edges = np.arange(np.floor(everything.min()) - 0.5, everything.max() + 1).tolist()
    panels = plt.figure(layout="constrained").subplots(3, sharex=True, sharey=True)
    for ax, (name, values, colour) in zip(panels, rows, strict=True):
        ax.stairs(*np.histogram(values, edges), fill=True, color=colour)
        ax.set(title=f"{name}: SD {values.std():.1f} inches", ylabel="Count")
    ax.set(xlabel="Height (inches)")


def _two_panels() -> list[Axes]:
    return list(plt.figure(figsize=(7.6, 4.4)).subplots(1, 2, sharey=True))


def _share_labels(right: Axes) -> None:
    """Keep the axis label of the left panel, and the legend of the right."""
    right.set(ylabel="")
    if legend := right.figure.axes[0].get_legend():
        legend.remove()
