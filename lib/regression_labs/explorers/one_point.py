"""Lab 04's explorer."""

import numpy as np
from datascience import Table
from matplotlib.figure import Figure

from .. import plots
from ..plots import style
from ..regression import intercept, residuals, slope
from .explorer import Explorer, slider

# Made up so that the mean of x is 5 and the line is y = 0.5 x + 5: both are easy to aim for.
_X = np.arange(1.0, 10)
_Y = 0.5 * _X + 5 + np.array([1, -1.5, 0.5, 1, -2, 1, 0.5, -1.5, 1])


def moving_point() -> Explorer:
    """Move one point among nine fixed ones, and watch the line and the residuals follow."""
    fixed = Table().with_columns("x", _X, "y", _Y), "x", "y"
    without = slope(*fixed), intercept(*fixed)

    def draw(figure: Figure, x: float, y: float) -> None:
        pair = Table().with_columns("x", np.append(_X, x), "y", np.append(_Y, y)), "x", "y"
        # Adding 0 turns a rounded -0.0 into 0.0.
        gradient, miss = np.round([slope(*pair), residuals(*pair)[-1]], 2) + 0
        ax = figure.add_subplot(xlim=(-1, 21), ylim=(-1, 21))
        ax.locator_params(nbins=5)  # Ticks are the slowest thing to draw.
        title = f"Slope {gradient:.2f}.  Residual of the moving point {miss:.2f}"
        plots.scatter_with_line(*pair, title, ax=ax)
        plots.line(*without, "Line without that point", color=style.OTHER_LINE, dashed=True, ax=ax)
        plots.residual_sticks(*pair, ax=ax)
        plots.point(x, y, "Moving point", ax=ax)

    about = "nine fixed points, one that moves, the regression line and each point's residual"
    return Explorer(
        about,
        draw,
        x=slider("x of the moving point", 0, 20, 0.5, 7.5),
        y=slider("y of the moving point", 0, 20, 0.5, 14),
    )
