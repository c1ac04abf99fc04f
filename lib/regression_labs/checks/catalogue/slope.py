"""Mistakes in `slope`."""

import numpy as np

from .facts import slope
from .families import (
    always,
    inherited,
    on_other_data,
    slip,
    statistic_swapped,
    typed_in,
    without,
    wrong_total,
)
from .line import CENTRE, MISCOUNTS, TRIANGLE, UNITS, WRONG_R, WRONG_SLOPE
from .statistics import DEVIATIONS_CANCEL, NOT_THE_SD

_ALL_ROWS = "The regression line depends on every row, and need not pass through any of them."


SLOPE = (
    always(
        1,
        "always 1",
        "That is the slope of a column against itself.",
        "Do you use both labels, and both columns?",
    ),
    always(
        0,
        "always 0",
        "That can happen when deviations are added up before they are multiplied.",
        "Deviations from the mean add up to 0. " + TRIANGLE,
    ),
    DEVIATIONS_CANCEL,
    *WRONG_SLOPE,
    slip("run over rise", "by dividing 1 by the slope", UNITS, lambda c: 1 / c.slope),
    slip(
        "leaves out an SD",
        "from r times the SD of y alone",
        "That is the rise. Over what run?",
        lambda c: c.r * c.sd_y,
    ),
    slip("leaves out an SD", "from r over the SD of x alone", TRIANGLE, lambda c: c.r / c.sd_x),
    slip(
        "loses the sign",
        "with `abs`, or with r inside an SD or a root: each loses its sign",
        "A falling line has a negative slope.",
        lambda c: abs(c.slope),
    ),
    slip(
        "two points only",
        "from the line through the first two rows",
        _ALL_ROWS,
        lambda c: (c.y[1] - c.y[0]) / (c.x[1] - c.x[0]),
    ),
    slip(
        "two points only",
        "from the line through the first and last rows",
        _ALL_ROWS,
        lambda c: (c.y[-1] - c.y[0]) / (c.x[-1] - c.x[0]),
    ),
    slip(
        "ratio of the ranges",
        "by dividing the range of y by the range of x",
        _ALL_ROWS,
        lambda c: np.ptp(c.y) / np.ptp(c.x),
    ),
    slip("average of ratios", "by averaging y over x", TRIANGLE, lambda c: np.mean(c.y / c.x)),
    slip(
        "not centred",
        "with x not centred in the sum of squares",
        CENTRE,
        lambda c: c.sxy / (c.x @ c.x),
    ),
    slip(
        "intercept for slope",
        "by returning the intercept",
        "Where a function gives several results, check which comes first.",
        lambda c: c.intercept,
    ),
    slip(
        "columns for SDs",
        "from the whole columns in place of their SDs",
        "A slope is one number. " + TRIANGLE,
        lambda c: c.r * c.y / c.x,
    ),
    slip(
        "standard units for SDs",
        "from standard units in place of the SDs",
        "`standard_units` gives an array. An SD is one number.",
        lambda c: c.r * c.zy / c.zx,
    ),
    slip(
        "returns the whole grid",
        "with the whole grid from `np.corrcoef` as r",
        "Pick out the entry for x with y, by its row and column.",
        lambda c: slope(c.but(r=np.array([[1, c.r], [c.r, 1]]))),
    ),
    *inherited("r", without(WRONG_R, *MISCOUNTS), lambda c, r: slope(c.but(r=r))),
    *wrong_total(lambda c, total: total / c.sxx, lambda c: c.dx * c.dy, "products"),
    slip(
        "stops after one row",
        "from the first row alone",
        "Is `return` inside a loop?",
        lambda c: c.dy[0] / c.dx[0],
    ),
    *on_other_data(slope, "sorted", "no first", "no last"),
    *statistic_swapped("SD", slope, without(NOT_THE_SD, "variance for SD"), "xy"),
    *statistic_swapped("SD", slope, NOT_THE_SD[:1], "x", "y"),
    typed_in("r", lambda c, k: k[0] * c.sd_y / c.sd_x),
    typed_in("the two SDs", lambda c, k: k[0] * c.r),
    typed_in("the SD of x", lambda c, k: k[0] * c.r * c.sd_y),
    typed_in("the SD of y", lambda c, k: k[0] * c.r / c.sd_x),
    typed_in("the number of rows", lambda c, k: k[0] * c.slope * c.n),
)
