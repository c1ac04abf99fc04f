"""The look of every figure. Each colour has one meaning throughout the course.

The colours are Okabe and Ito's, which survive colour-blindness; shape or dash differs as well.
"""

from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

DATA = "#0072B2"
REGRESSION_LINE = "#D55E00"
AVERAGES = "#E69F00"
"""Strips, and the averages of groups."""
REFERENCE = "#333333"
"""What a result is compared with: the 45-degree line, a mean, zero, the true value."""
ERRORS = "#009E73"
"""Residuals and errors."""
OTHER_LINE = "#CC79A7"
"""Any line that is not the regression line of y on x."""
BACKGROUND_DATA = "#BBBBBB"

SETTINGS: dict[Any, Any] = {
    "figure.figsize": (6.4, 4.4),
    "figure.dpi": 90,
    "font.size": 11,
    "axes.titlesize": 12,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#EAEAEA",
    "legend.fontsize": 9.5,
    "legend.framealpha": 0.9,
}

_AXIS_NAMES = {
    "MidParent": "Midparent height (inches)",
    "Child": "Child's height (inches)",
    "Father": "Father's height (inches)",
    "Mother": "Mother's height (inches)",
    "Maternal Height": "Mother's height (inches)",
    "Maternal Pregnancy Weight": "Pregnancy weight (pounds)",
    "Height": "Height (inches)",
    "Weight": "Weight (pounds)",
    "First": "First systolic reading (mmHg)",
    "Second": "Second systolic reading (mmHg)",
}


def axis_name(label: str | int) -> str:
    """A column's label with its unit, if it is a column of the course's data."""
    return _AXIS_NAMES.get(str(label), str(label))


def new_axes(ax: Axes | None = None) -> Axes:
    """`ax`, or else the axes of a new figure."""
    return ax or plt.figure().add_subplot()


def current_axes(ax: Axes | None = None) -> Axes:
    """`ax`, or else the axes that were last drawn on."""
    return ax or plt.gca()


def legend(ax: Axes) -> None:
    """Name all that is labelled, beside the axes, where it hides no data."""
    if ax.get_legend_handles_labels()[0]:
        ax.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
