"""Mistakes in `slope`."""

import numpy as np

from .facts import slope
from .families import (
    always,
    in_place_of,
    inherited,
    on_other_data,
    slip,
    statistic_swapped,
    typed_in,
    without,
    wrong_total,
)
from .line import CENTRE, MISCOUNTS, TRIANGLE, UNITS, WRONG_R, WRONG_SLOPE, rounded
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
    slip(
        "fits a curve",
        "from a curve of degree 2",
        "A straight line has degree 1.",
        lambda c: np.polyfit(c.x, c.y, 2)[0],
    ),
    *WRONG_SLOPE,
    slip("run over rise", "by dividing 1 by the slope", UNITS, lambda c: 1 / c.slope),
    slip(
        "leaves out an SD",
        "from r times the SD of y alone",
        "That is the rise. Over what run?",
        lambda c: c.r * c.sd_y,
    ),
    slip("leaves out an SD", "from r over the SD of x alone", TRIANGLE, lambda c: c.r / c.sd_x),
    slip("leaves out an SD", "from r times the SD of x alone", TRIANGLE, lambda c: c.r * c.sd_x),
    slip(
        "divides by both SDs", "by dividing r by both SDs", UNITS, lambda c: c.r / c.sd_y / c.sd_x
    ),
    slip(
        "plus for times",
        "by adding r to the ratio of the SDs",
        "When r is 0 the line should be flat. " + TRIANGLE,
        lambda c: c.r + c.sd_y / c.sd_x,
    ),
    slip(
        "subtracts the SDs",
        "from the difference between the SDs",
        UNITS,
        lambda c: c.r * (c.sd_y - c.sd_x),
    ),
    slip(
        "subtracts the SDs",
        "by taking the SD of x away from the rise",
        UNITS,
        lambda c: c.r * c.sd_y - c.sd_x,
    ),
    slip(
        "power for times",
        "by raising r to a power",
        "`**` is a power. One `*` multiplies.",
        lambda c: c.r**c.sd_y / c.sd_x,
    ),
    slip(
        "power for times",
        "by raising r to the power of the SD ratio",
        "`**` is a power. One `*` multiplies.",
        lambda c: c.r ** (c.sd_y / c.sd_x),
    ),
    slip(
        "drops the decimals",
        "with the ratio of the SDs rounded down to a whole number",
        "`//` throws the decimals away. `/` keeps them.",
        lambda c: c.r * (c.sd_y // c.sd_x),
    ),
    slip(
        "misplaced brackets",
        "from the SD of y divided by x, row by row",
        "Take each column's SD on its own.",
        lambda c: c.r * np.std(c.y / c.x),
    ),
    slip(
        "loses the sign",
        "with `abs`, or with r inside an SD or a root: each loses its sign",
        "A falling line has a negative slope.",
        lambda c: abs(c.slope),
    ),
    slip(
        "only the sign of r",
        "from the ratio of the SDs with only the sign of r, or with r rounded to a whole number",
        TRIANGLE,
        lambda c: np.sign(c.r) * c.sd_y / c.sd_x,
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
        "two points only",
        "from the line through the leftmost and rightmost points",
        _ALL_ROWS,
        lambda c: (c.y[c.x.argmax()] - c.y[c.x.argmin()]) / np.ptp(c.x),
    ),
    slip(
        "ratio of the ranges",
        "by dividing the range of y by the range of x",
        _ALL_ROWS,
        lambda c: np.ptp(c.y) / np.ptp(c.x),
    ),
    slip("average of ratios", "by averaging y over x", TRIANGLE, lambda c: np.mean(c.y / c.x)),
    slip(
        "average of ratios",
        "by averaging the slopes between neighbouring rows",
        TRIANGLE,
        lambda c: np.mean(np.diff(c.y) / np.diff(c.x)),
    ),
    slip(
        "not centred",
        "with x not centred in the sum of squares",
        CENTRE,
        lambda c: c.sxy / (c.x @ c.x),
    ),
    slip(
        "not centred",
        "with nothing centred in the sum of products",
        CENTRE,
        lambda c: c.x @ c.y / c.sxx,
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
        "products not averaged",
        "when the products in r are not averaged",
        "r is one number. Use `correlation`.",
        lambda c: c.zx * c.zy * c.sd_y / c.sd_x,
    ),
    slip(
        "returns the whole grid",
        "with the whole grid from `np.corrcoef` as r",
        "Pick out the entry for x with y, by its row and column.",
        lambda c: slope(c.but(r=np.array([[1, c.r], [c.r, 1]]))),
    ),
    *in_place_of("r", lambda c, r: slope(c.but(r=r)), rounded("r")),
    *inherited("r", without(WRONG_R, *MISCOUNTS), lambda c, r: slope(c.but(r=r))),
    *wrong_total(lambda c, total: total / c.sxx, lambda c: c.dx * c.dy, "products"),
    slip(
        "keeps only the last row",
        "from the last row alone",
        "Does each pass of the loop add to the totals, or replace them?",
        lambda c: c.dy[-1] / c.dx[-1],
    ),
    slip(
        "stops after one row",
        "from the first row alone",
        "Is `return` inside a loop?",
        lambda c: c.dy[0] / c.dx[0],
    ),
    *on_other_data(slope, "sorted", "x sorted", "y sorted", "no first", "no last", "whole"),
    *statistic_swapped("SD", slope, without(NOT_THE_SD, "variance for SD"), "xy"),
    *statistic_swapped("SD", slope, NOT_THE_SD, "x", "y"),
    typed_in("r", lambda c, k: k[0] * c.sd_y / c.sd_x),
    typed_in("the two SDs", lambda c, k: k[0] * c.r),
    typed_in("the SD of x", lambda c, k: k[0] * c.r * c.sd_y),
    typed_in("the SD of y", lambda c, k: k[0] * c.r / c.sd_x),
    typed_in("the number of rows", lambda c, k: k[0] * c.slope * c.n),
)
