"""Slips in r and in the slope, which students repeat wherever they work those out again."""

import numpy as np

from .families import slip
from .statistics import ROWS_NOT_COLUMNS, SAMPLE_SD

BOTH = "r has no units. What must happen to both columns before they are multiplied?"
AVERAGE = "r is always between -1 and 1. What should be done with the products?"
UNITS = "A slope is in units of y per unit of x."
TRIANGLE = "Go across by one SD of x. How far does the regression line go up?"
CENTRE = "The line goes through the point of averages, so measure x and y from there."
MISCOUNTS = ("sum for mean", "n - 1 for n")


WRONG_SLOPE = (
    slip(
        "SD ratio upside down",
        "from the slope for predicting x from y, as when the two labels or the two SDs change "
        "places",
        UNITS + " Which SD belongs on top? In a call, the label of x comes first.",
        lambda c: c.turned.slope,
    ),
    slip(
        "r for slope",
        "with r itself as the slope, as when the SDs are left out, are both of one column, or are "
        "taken in standard units",
        "r is the slope only in standard units. " + UNITS,
        lambda c: c.r,
    ),
    slip(
        "leaves out r",
        "from the ratio of the SDs alone, as if r were 1",
        "That line is too steep unless the points lie exactly on it. " + TRIANGLE,
        lambda c: c.sd_y / c.sd_x,
    ),
    slip(
        "divides by r",
        "by dividing by r, or by turning over the slope for predicting x from y",
        "A looser cloud should give a flatter line. " + TRIANGLE,
        lambda c: c.sd_y / c.sd_x / c.r,
    ),
    slip(
        "multiplies the SDs",
        "by multiplying r by both SDs, which gives the covariance",
        UNITS,
        lambda c: c.sxy / c.n,
    ),
    slip(
        "r squared for r",
        "with r squared in place of r",
        "A square is never negative, so that line could never fall.",
        lambda c: c.r * c.slope,
    ),
    slip(
        "variance for SD",
        "with the variances in place of both SDs",
        "The variance is the SD squared. " + UNITS,
        lambda c: c.slope * c.sd_y / c.sd_x,
    ),
    slip(
        "not centred",
        "from the products and squares of the original values, which forces the line through (0, "
        "0)",
        CENTRE,
        lambda c: c.x @ c.y / (c.x @ c.x),
    ),
    slip(
        "ratio of the means",
        "by dividing the mean of y by the mean of x",
        "That line joins (0, 0) to the point of averages. " + TRIANGLE,
        lambda c: c.mean_y / c.mean_x,
    ),
    slip(
        "n - 1 for n",
        "with n - 1 in the top of the fraction and n in the bottom, as from `np.cov` over `np.var`",
        SAMPLE_SD,
        lambda c: c.slope * c.n / (c.n - 1),
    ),
    slip(
        "sum for mean",
        "with a sum where a mean belongs, which makes the slope n times too big",
        "Check how r, or the top of the fraction, is averaged.",
        lambda c: c.slope * c.n,
    ),
)
"""The slips that students also make when they work the slope out again in a later function."""

WRONG_R = (
    slip(
        "sum for mean",
        "by adding up the products without averaging them",
        AVERAGE,
        lambda c: c.r * c.n,
    ),
    slip(
        "n - 1 for n",
        "by dividing the total of the products by n - 1, with SDs that divide by n",
        SAMPLE_SD,
        lambda c: c.r * c.n / (c.n - 1),
    ),
    slip(
        "n - 1 for n",
        "by averaging the products over n, with SDs that divide by n - 1",
        SAMPLE_SD,
        lambda c: c.r * (c.n - 1) / c.n,
    ),
    slip(
        "columns for rows",
        "by dividing the total of the products by the number of columns",
        ROWS_NOT_COLUMNS,
        lambda c: c.r * c.n / c.columns,
    ),
    slip(
        "not in standard units",
        "by averaging the products of the original values",
        BOTH,
        lambda c: np.mean(c.x * c.y),
    ),
    slip(
        "covariance for r",
        "by averaging the products of the deviations: the covariance",
        BOTH,
        lambda c: c.sxy / c.n,
    ),
    slip(
        "covariance for r",
        "from the covariance that divides by n - 1, as `np.cov` does",
        BOTH,
        lambda c: c.sxy / (c.n - 1),
    ),
)
"""The slips that students also make when they work r out again inside `slope`."""
