"""Pictures of chance: bell curves, and the results of a simulation."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from ..inputs import Floats, numbers
from ..simulate import PRESSURE_MEAN, PRESSURE_SD
from . import style


def bell(z: Floats) -> Floats:
    """The height of the standard normal curve."""
    heights: Floats = np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)
    return heights


def simulated_results(
    values: ArrayLike, name: str, mark: float, mark_label: str, *, ax: Axes | None = None
) -> None:
    """A histogram of what a simulation gave, with one value marked to compare it with."""
    results = numbers(values, "The array of results", 1)
    ax = style.new_axes(ax)
    ax.stairs(*np.histogram(results, "scott"), fill=True, color=style.DATA, alpha=0.7)
    ax.axvline(mark, color=style.REFERENCE, linestyle="--", label=mark_label)
    ax.set(xlabel=name, ylabel="Number of simulations")
    style.legend(ax)


def behind_a_reading(reading: float, error: float) -> None:
    """How common the true pressures are that lie `error` below and above a reading."""
    ax = style.new_axes()
    z = np.linspace(-3.6, 3.6, 200)
    percent_per_unit = 100 / PRESSURE_SD
    pressures = PRESSURE_MEAN + PRESSURE_SD * z
    ax.fill_between(pressures, percent_per_unit * bell(z), color=style.DATA, alpha=0.3)
    ax.axvline(reading, color=style.REFERENCE, linestyle="--", label=f"A reading of {reading:g}")
    truths = reading + np.array([-error, error])
    heights = percent_per_unit * bell((truths - PRESSURE_MEAN) / PRESSURE_SD)
    for truth, height, way in zip(truths, heights, ["high", "low"], strict=True):
        ax.plot([truth, truth], [0, height], "o-", color=style.DATA, linewidth=3, markevery=[1])
        text = f"Truly {truth:g},\nread too {way}"
        shift, align = ((-6, -30), "right") if way == "high" else ((0, 12), "center")
        ax.annotate(text, (truth, height), shift, textcoords="offset points", ha=align, size=9.5)
    ax.set(xlabel="True systolic pressure (mmHg)", ylabel="Per cent of people per mmHg")
    style.legend(ax)
