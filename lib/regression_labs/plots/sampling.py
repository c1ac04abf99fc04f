"""Pictures of the regression model, and of how lines and intervals vary from sample to sample."""

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from numpy.typing import ArrayLike

from ..inputs import Label, column, numbers
from ..regression import intercept, slope, slope_ci
from ..simulate import TrueLine
from . import layers, style
from .chance import bell, simulated_results

_INTERVALS_SHOWN = 60


def model_sample(model: TrueLine, x: ArrayLike, seed: int = 0) -> None:
    """The true line with bell curves across it, one sample, and that sample's regression line."""
    pair = model.samples(x, 1, seed)[0], "MidParent", "Child"
    parents = column(pair[0], "MidParent", 3)
    ax = style.new_axes()
    layers.scatter(*pair, "One simulated sample", ax=ax)
    z = np.linspace(-3, 3, 61)
    for at in np.linspace(parents.min(), parents.max(), 3):
        heights = model.slope * at + model.intercept + model.sigma * z
        bulge = at + 0.3 * np.ptp(parents) * bell(z)
        ax.fill_betweenx(heights, at, bulge, color=style.BACKGROUND_DATA, alpha=0.5)
    layers.line(
        model.slope, model.intercept, "True line", color=style.REFERENCE, dashed=True, ax=ax
    )
    layers.line(slope(*pair), intercept(*pair), ax=ax)


def slope_distribution(slopes: ArrayLike, true_slope: float) -> None:
    """Samples' slopes, under the normal curve that has the true slope as centre and their SD."""
    values = numbers(slopes, "The array of slopes", 2)
    ax = style.new_axes()
    simulated_results(
        values, "Slope of a sample (inches per inch)", true_slope, "True slope", ax=ax
    )
    bin_width = np.diff(np.histogram_bin_edges(values, "scott"))[0]
    z = np.linspace(-4, 4, 161)
    counts = len(values) * bin_width * bell(z) / values.std()
    ax.plot(true_slope + values.std() * z, counts, color=style.REFERENCE, label="Normal curve")
    style.legend(ax)


def interval_coverage(model: TrueLine, x: ArrayLike, repetitions: int, seed: int = 0) -> None:
    """For each method, the first few intervals, and how many of them all hold the true slope."""
    methods = model.intervals(x, repetitions, seed)
    panels = plt.figure(figsize=(7.6, 4.8)).subplots(1, len(methods), sharex=True, sharey=True)
    for ax, (method, ends) in zip(panels, methods.items(), strict=True):
        covers = (ends[:, 0] <= model.slope) & (model.slope <= ends[:, 1])
        for wanted, colour, width, label in (
            (True, style.BACKGROUND_DATA, 1.5, "Covers it"),
            (False, style.ERRORS, 3, "Misses it"),
        ):
            rows = np.flatnonzero(covers[:_INTERVALS_SHOWN] == wanted)
            ax.hlines(rows + 1, *ends[rows].T, color=colour, linewidth=width, label=label)
        ax.axvline(model.slope, color=style.REFERENCE, linestyle="--", label="True slope")
        ax.set(title=f"{method}: {covers.mean():.1%}")
    # A few bootstrap intervals are very long, and would squeeze all the others.
    reach = 6 * model.slopes(x, repetitions, seed).std()
    ax.set(xlim=(model.slope - reach, model.slope + reach))
    panels[0].set(ylabel="Simulated sample")
    panels[1].set(xlabel="95% interval for the slope (inches per inch)")
    style.legend(ax)


def plausible_lines(t: Table, label_x: Label, label_y: Label) -> None:
    """The data, with lines through the point of averages at the ends of the slope's interval."""
    mean_x, mean_y = column(t, label_x, 3).mean(), column(t, label_y, 3).mean()
    ax = style.new_axes()
    layers.scatter(t, label_x, label_y, ax=ax)
    layers.line(slope(t, label_x, label_y), intercept(t, label_x, label_y), ax=ax)
    for end in slope_ci(t, label_x, label_y):
        height, label = mean_y - end * mean_x, f"Slope {end:.2f}"
        layers.line(end, height, label, color=style.OTHER_LINE, dashed=True, ax=ax)
