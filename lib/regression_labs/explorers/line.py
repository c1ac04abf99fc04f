"""Lab 03's explorer."""

import numpy as np
from matplotlib.figure import Figure

from .. import plots, simulate
from ..averages import graph_of_averages
from .explorer import Explorer, slider


def two_lines() -> Explorer:
    """Set r, and compare the strip centres with the regression line and the 45-degree line."""

    def draw(figure: Figure, r: float) -> None:
        ax = figure.add_subplot()
        cloud, centres = simulate.cloud(r, rows=2000), np.arange(-2, 2.1, 0.5)
        plots.scatter(cloud, simulate.X, simulate.Y, f"r = {r:.2f}", square=True, ax=ax)
        ax.set(xticks=range(-4, 5), yticks=range(-4, 5))
        plots.diagonal(ax=ax)
        plots.line(r, 0, ax=ax)
        averages = graph_of_averages(cloud, simulate.X, simulate.Y, 0.25, centres)
        plots.averages(centres, averages, ax=ax)

    about = "an oval cloud, its strip averages, the regression line and the 45-degree line"
    return Explorer(about, draw, r=slider("Correlation r", -1, 1, 0.05, 0.6))
