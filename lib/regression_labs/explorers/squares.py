"""Lab 07's explorer."""

import ipywidgets as widgets
from datascience import Table
from matplotlib.figure import Figure

from .. import plots, regression
from ..inputs import Label, column
from .explorer import Explorer, slider


def beat_the_line(t: Table, label_x: Label, label_y: Label) -> Explorer:
    """Tilt and lift a line, and compare its RMSE with the regression line's."""
    pair = t, label_x, label_y
    best = regression.slope(*pair), regression.intercept(*pair)
    # The line turns about the mean of x: about x = 0, the least tilt would throw it off the figure.
    mean_x, mean_y = column(t, label_x, 2).mean(), column(t, label_y, 2).mean()

    def draw(figure: Figure, slope: float, height: float, reveal: bool) -> None:
        ax = figure.add_subplot()
        yours = slope, height - slope * mean_x
        plots.error_squares(*pair, *yours, "Your line", ax=ax)
        if reveal:
            plots.line(*best, ax=ax)
        ax.set_title(
            f"Your RMSE: {regression.rmse(*pair, *yours):.3f}. "
            f"To beat: {regression.rmse(*pair, *best):.3f}. "
            f"Your average error: {mean_y - height:z.1f}"
        )

    middle = round(mean_y)
    return Explorer(
        "a line that you move, with a square drawn on each of its errors",
        draw,
        slope=slider("Slope", -1, 2, 0.05, 0),
        height=slider(f"Height at x = {mean_x:.1f}", middle - 4, middle + 4, 0.1, middle + 2),
        reveal=widgets.Checkbox(False, description="Show the regression line"),
    )
