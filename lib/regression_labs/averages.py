"""Predicting y by the average in a vertical strip: its lower end is in, its upper end is out."""

import numpy as np
from datascience import Table
from numpy.typing import ArrayLike

from .inputs import Floats, Label, column, named, number, numbers


def strip_average(
    t: Table, label_x: Label, label_y: Label, centre: float, half_width: float
) -> float:
    """The average y of the rows whose x is within `half_width` of `centre`."""
    centres = [number(centre, "The centre")]
    return float(graph_of_averages(t, label_x, label_y, half_width, centres)[0])


def graph_of_averages(
    t: Table, label_x: Label, label_y: Label, half_width: float, centres: ArrayLike | None = None
) -> Floats:
    """The strip average at each of `centres`, or else at each row's own x."""
    x, y = column(t, label_x, 1), column(t, label_y, 1)
    if number(half_width, "The half-width") <= 0:
        raise ValueError(f"The half-width must be more than 0, not {half_width}.")
    at = x if centres is None else numbers(centres, "The array of centres", 1)
    order = np.argsort(x)
    starts, ends = np.searchsorted(x[order], [at - half_width, at + half_width])
    if (empty := starts == ends).any():
        raise ValueError(
            f"{named(label_x)} has no value within {half_width:g} of {at[empty][0]:g}, so there is "
            f"nothing to average. Its values run from {x.min():g} to {x.max():g}: move or widen "
            "the strip."
        )
    mean = y.mean()
    running = np.concatenate([[0], np.cumsum(y[order] - mean)])
    averages: Floats = mean + (running[ends] - running[starts]) / (ends - starts)
    return averages
