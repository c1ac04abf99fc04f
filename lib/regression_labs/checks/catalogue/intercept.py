"""Mistakes in `intercept`."""

from .facts import intercept
from .families import (
    always,
    inherited,
    slip,
    statistic_swapped,
    typed_in,
    without,
)
from .line import MISCOUNTS, WRONG_SLOPE
from .statistics import NOT_THE_MEAN, ROWS_NOT_COLUMNS, SAMPLE_SD

_SOLVE = "Put the point of averages into the equation of the line, and solve it one step at a time."
_ONE_POINT = "The intercept is one number. Which one point is the line sure to pass through?"

WRONG_INTERCEPT = (
    slip(
        "plus for minus",
        "by adding the slope times the mean of x",
        _SOLVE,
        lambda c: c.mean_y + c.slope * c.mean_x,
    ),
    slip(
        "intercept's sign flipped",
        "with the intercept's subtraction the wrong way round",
        _SOLVE,
        lambda c: -c.intercept,
    ),
    slip(
        "means swapped",
        "with the two means changing places",
        _SOLVE,
        lambda c: c.mean_x - c.slope * c.mean_y,
    ),
    slip(
        "misplaced brackets",
        "by taking the slope off the mean of y before multiplying",
        "Check your brackets: what should the slope multiply?",
        lambda c: (c.mean_y - c.slope) * c.mean_x,
    ),
    slip(
        "leaves out the slope",
        "from the difference between the means, as if the slope were 1",
        _SOLVE,
        lambda c: c.mean_y - c.mean_x,
    ),
    slip(
        "mean of y for intercept",
        "with the mean of y as the intercept, as when x is centred first",
        "That is the line's height at the mean of x. The intercept is its height where x is 0.",
        lambda c: c.mean_y,
    ),
    slip(
        "intercept's labels swapped",
        "with the intercept for predicting x from y",
        "The label of x comes before the label of y, in every call.",
        lambda c: c.turned.intercept,
    ),
)
"""The slips that students also make when they work the intercept out again in a later function."""

INTERCEPT = (
    always(
        0,
        "always 0",
        "That is the intercept in standard units, of centred columns, of a column against itself, "
        "and of a line drawn from (0, 0) to the point of averages.",
        "Use both columns, in their original units, and the regression line's slope.",
    ),
    *WRONG_INTERCEPT,
    slip(
        "slope for intercept",
        "by returning the slope",
        "Check what follows `return`. Where a function gives several results, check their order.",
        lambda c: c.slope,
    ),
    slip(
        "crosses the wrong axis",
        "by finding the x at which the line's height is 0",
        "The intercept is the height where x is 0.",
        lambda c: -c.intercept / c.slope,
    ),
    slip(
        "columns for means",
        "from the whole columns in place of their means",
        _ONE_POINT,
        lambda c: c.y - c.slope * c.x,
    ),
    slip(
        "columns for means",
        "from the whole of x in place of its mean",
        _ONE_POINT,
        lambda c: c.mean_y - c.slope * c.x,
    ),
    slip(
        "left edge for zero",
        "from the line's height at the smallest x",
        "The intercept is its height where x is 0.",
        lambda c: c.fitted[c.x.argmin()],
    ),
    slip(
        "columns for rows",
        "by dividing each column's sum by the number of columns",
        ROWS_NOT_COLUMNS,
        lambda c: c.intercept * c.n / c.columns,
    ),
    *inherited(
        "slope",
        without(WRONG_SLOPE, "ratio of the means", *MISCOUNTS),
        lambda c, m: intercept(c.but(slope=m)),
    ),
    slip(
        "sum for mean",
        "with a sum where a mean belongs, for x or inside the slope",
        "A total is not yet an average.",
        lambda c: intercept(c.but(slope=c.slope * c.n)),
    ),
    slip(
        "n - 1 for n",
        "with n - 1 where n belongs, in the mean of x or inside the slope",
        SAMPLE_SD,
        lambda c: intercept(c.but(slope=c.slope * c.n / (c.n - 1))),
    ),
    *statistic_swapped("mean", intercept, NOT_THE_MEAN, "xy"),
    typed_in("the slope", lambda c, k: c.mean_y - k[0] * c.mean_x),
    typed_in("the mean of x", lambda c, k: c.mean_y - c.slope * k[0]),
    typed_in("the mean of y", lambda c, k: k[0] - c.slope * c.mean_x),
    typed_in("the two means", lambda c, k: k[0] - c.slope * k[1]),
    typed_in("r", lambda c, k: c.mean_y - k[0] * c.sd_y / c.sd_x * c.mean_x),
    typed_in("the number of rows", lambda c, k: k[0] * c.intercept * c.n),
)
