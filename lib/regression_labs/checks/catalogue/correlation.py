"""Mistakes in `correlation`."""

from typing import Any

import numpy as np
from scipy.stats import rankdata

from .facts import Facts, correlation
from .families import (
    P_VALUE,
    always,
    on_other_data,
    slip,
    statistic_swapped,
    typed_in,
    wrong_total,
)
from .line import AVERAGE, BOTH, WRONG_R
from .statistics import NOT_THE_MEAN, NOT_THE_SD

_PRODUCT = "Each row should count as positive when x and y are on the same side of their means."
_BRACKETS = "Python works `*` and `/` from left to right, before `+` and `-`. Check your brackets."
_OWN = "Each column needs its own mean and its own SD. Look for an x that should be a y."


def _unbracketed(c: Facts) -> Any:
    return np.mean((c.x - c.mean_x / c.sd_x) * (c.y - c.mean_y / c.sd_y))


CORRELATION = (
    always(
        0,
        "always 0",
        "That can happen when standard units are averaged before they are multiplied, are added or "
        "subtracted, or are taken of the products.",
        "Standard units always average 0. Check your brackets: is each column converted on its "
        "own, and are the two then multiplied row by row before any averaging?",
    ),
    always(
        1,
        "always 1",
        "That is the correlation of a column with itself.",
        "Do you use both labels, and both columns? In a grid of correlations, the diagonal is all "
        "1.",
    ),
    P_VALUE,
    *WRONG_R,
    slip(
        "products not averaged",
        "by stopping at the products, one for each row",
        AVERAGE,
        lambda c: c.zx * c.zy,
    ),
    slip(
        "products not averaged",
        "by averaging one column before multiplying",
        "Is the whole product inside the brackets of the mean?",
        lambda c: np.zeros(c.n),
    ),
    slip(
        "returns the whole grid",
        "from the grid of every pair's correlation, as `np.corrcoef` gives",
        "Pick out the entry for x with y, by its row and column.",
        lambda c: [[1, c.r], [c.r, 1]],
    ),
    slip(
        "one column not converted",
        "with x in standard units and y not",
        BOTH,
        lambda c: c.r * c.sd_y,
    ),
    slip(
        "one column not converted",
        "with y in standard units and x not",
        BOTH,
        lambda c: c.r * c.sd_x,
    ),
    slip(
        "not in standard units",
        "by adding up the products of the original values, which is all that `np.correlate` does",
        BOTH,
        lambda c: c.x @ c.y,
    ),
    slip(
        "not centred",
        "by dividing by the SDs without taking off the means",
        _PRODUCT,
        lambda c: np.mean(c.x * c.y) / c.sd_x / c.sd_y,
    ),
    slip("missing brackets", "when only the means are divided by the SDs", _BRACKETS, _unbracketed),
    slip(
        "missing brackets",
        "by dividing by the SD of x, then multiplying by the SD of y",
        _BRACKETS,
        lambda c: c.r * c.sd_y**2,
    ),
    slip(
        "r squared for r",
        "by squaring r",
        "r is negative when the cloud slopes down. A square never is.",
        lambda c: c.r**2,
    ),
    slip(
        "slope for r",
        "from the slope of the line, or by dividing by the SD of x twice and never by that of y",
        _OWN,
        lambda c: c.slope,
    ),
    slip(
        "slope for r",
        "from the slope for predicting x, or by dividing by the SD of y twice and never by that "
        "of x",
        _OWN,
        lambda c: c.turned.slope,
    ),
    slip(
        "rank correlation",
        "from the ranks of the values: Spearman's correlation",
        "r uses the values themselves, in standard units.",
        lambda c: c.of(rankdata(c.x), rankdata(c.y)).r,
    ),
    *wrong_total(lambda c, total: total / c.n, lambda c: c.zx * c.zy, "products"),
    slip(
        "keeps only the last row",
        "from the last row's product alone",
        "Every row's product should count. Does the loop keep them all?",
        lambda c: c.zx[-1] * c.zy[-1],
    ),
    slip(
        "stops after one row",
        "from the first row's product alone",
        "Every row's product should count. Is `return` inside a loop?",
        lambda c: c.zx[0] * c.zy[0],
    ),
    *on_other_data(correlation, "sorted", "no first", "no last"),
    *statistic_swapped("mean", correlation, NOT_THE_MEAN, "xy"),
    *statistic_swapped("SD", correlation, NOT_THE_SD, "xy"),
    typed_in("the number of rows", lambda c, k: c.r * c.n * k[0]),
    typed_in("the two SDs", lambda c, k: c.sxy / c.n * k[0]),
)
