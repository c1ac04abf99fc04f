"""Slips in the parts of the slope's SE: the degrees of freedom, the spread and the scatter."""

import numpy as np

from .facts import slope_se
from .families import Substitute, on_other_data, slip
from .statistics import ROWS_NOT_COLUMNS

FREEDOM = "How many numbers were fitted to the data to make the line? Each uses up one row."
PARTS = "The SE grows with the scatter about the line, and shrinks as the x values spread out."
_SPREAD = "The slope is steadier when the x values are many, and far from their mean."
_SCATTER = "The scatter that matters is that of the points about the line."
ROOT = "Check what is inside each root. The SE has the slope's units: y per unit of x."

WRONG_FREEDOM = (
    Substitute("n for n - 2", "n", FREEDOM, lambda c: c.n),
    Substitute("n - 1 for n - 2", "n - 1", FREEDOM, lambda c: c.n - 1),
    Substitute(
        "columns for rows",
        "the number of columns minus 2",
        ROWS_NOT_COLUMNS,
        lambda c: c.columns - 2,
    ),
)

WRONG_SPREAD = (
    Substitute("x not centred", "the sum of squares of x itself", _SPREAD, lambda c: c.x @ c.x),
    Substitute(
        "root of n left out",
        "the variance of x (a mean, not a sum)",
        "More rows should make the SE smaller. " + _SPREAD,
        lambda c: c.sxx / c.n,
    ),
    Substitute("spread of x left out", "n", "That is the SE of a mean. " + _SPREAD, lambda c: c.n),
)

WRONG_SCATTER = (
    Substitute(
        "spread of y for residuals",
        "the squared deviations of y from its mean",
        _SCATTER,
        lambda c: c.syy,
    ),
    Substitute(
        "fitted values for residuals",
        "the squared fitted values",
        _SCATTER,
        lambda c: c.fitted @ c.fitted,
    ),
    Substitute(
        "residuals not squared",
        "the sizes of the residuals",
        "Square each one before adding.",
        lambda c: np.abs(c.residuals).sum(),
    ),
    Substitute(
        "forgets the intercept",
        "squared errors from a line with no intercept",
        _SCATTER,
        lambda c: np.sum((c.y - c.slope * c.x) ** 2),
    ),
    Substitute(
        "r for r squared",
        "a total that uses 1 - r, not 1 minus r squared,",
        _SCATTER,
        lambda c: c.syy * (1 - c.r),
    ),
)

WRONG_SE = (
    slip("root left out", "by stopping at the slope's variance", ROOT, lambda c: c.se**2),
    slip(
        "spread of x left out",
        "from the residual SD alone",
        PARTS,
        lambda c: np.sqrt(c.sse / c.freedom),
    ),
    slip(
        "spread of x left out",
        "from the plain SD of the residuals alone",
        PARTS,
        lambda c: np.sqrt(c.sse / c.n),
    ),
    slip(
        "spread of x left out",
        "from the SD of the residuals over the root of n",
        "That is the SE of a mean. " + _SPREAD,
        lambda c: np.sqrt(c.sse) / c.n,
    ),
    slip(
        "SE of a mean",
        "from the SE of the mean of the residuals, as `stats.sem` gives",
        PARTS,
        lambda c: np.sqrt(c.sse / (c.n - 1) / c.n),
    ),
    slip(
        "SE of a mean",
        "from the SD of y over the root of n",
        "That is the SE of the mean of y. " + PARTS,
        lambda c: c.sd_y / np.sqrt(c.n),
    ),
    *on_other_data(slope_se, "swapped"),
)
"""The slips that students also make when they work the SE out again in `slope_ci`."""
