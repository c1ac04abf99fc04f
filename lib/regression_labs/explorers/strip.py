"""Lab 02's explorer."""

import ipywidgets as widgets
import numpy as np
from matplotlib.figure import Figure

from .. import datasets, plots
from ..averages import graph_of_averages, strip_average
from ..plots import style
from .explorer import Explorer, slider

_HALF_WIDTHS = (0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 12)


def moving_strip() -> Explorer:
    """Move and widen a strip over Galton's families, and see the graph of averages change."""
    pair = datasets.heights(), "MidParent", "Child"
    parents, children = pair[0].columns
    centres = np.unique(parents)

    def draw(figure: Figure, centre: float, half_width: float) -> None:
        ax = figure.add_subplot()
        count = np.sum((centre - half_width <= parents) & (parents < centre + half_width))
        plots.scatter(*pair, "No child is in this strip, so it has no average", ax=ax)
        ax.lines[0].set_color(style.BACKGROUND_DATA)
        ax.set(xlim=(63.5, 76.5), ylim=(55, 80))
        plots.strip(centre, half_width, ax=ax)
        plots.line(0, children.mean(), "Average child", color=style.REFERENCE, dashed=True, ax=ax)
        plots.averages(centres, graph_of_averages(*pair, half_width, centres), ax=ax)
        if count:
            average = strip_average(*pair, centre, half_width)
            plots.point(centre, average, "This strip's average", ax=ax)
            ax.set_title(f"Children in this strip: {count}. Their average: {average:.1f} inches")

    centre = slider("Centre (inches)", 64, 76, 0.25, 68)
    half_width = widgets.SelectionSlider(
        options=_HALF_WIDTHS,
        value=0.5,
        description="Half-width (inches)",
        style={"description_width": centre.style.description_width},
        layout=centre.layout,
    )
    about = "Galton's families, one shaded strip, and the graph of averages for strips that wide"
    return Explorer(about, draw, centre=centre, half_width=half_width)
