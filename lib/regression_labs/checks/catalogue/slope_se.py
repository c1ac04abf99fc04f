"""Mistakes in `slope_se`."""

import numpy as np

from ..mistake import Mistake
from .facts import slope_se
from .families import (
    P_VALUE,
    StandIn,
    always,
    in_place_of,
    inherited,
    on_other_data,
    slip,
    typed_in,
    wrong_total,
)
from .statistics import DEVIATIONS_CANCEL, HALF_POWER, ROWS_NOT_COLUMNS

FREEDOM = "How many numbers were fitted to the data to make the line? Each uses up one row."
_PARTS = "The SE grows with the scatter about the line, and shrinks as the x values spread out."
_SPREAD = "The slope is steadier when the x values are many, and far from their mean."
_SCATTER = "The scatter that matters is that of the points about the line."
_ROOT = "Check what is inside each root. The SE has the slope's units: y per unit of x."

WRONG_FREEDOM = (
    StandIn("n for n - 2", "n", FREEDOM, lambda c: c.n),
    StandIn("n - 1 for n - 2", "n - 1", FREEDOM, lambda c: c.n - 1),
    StandIn("wrong degrees of freedom", "n + 2", FREEDOM, lambda c: c.n + 2),
    StandIn("wrong degrees of freedom", "n - 3", FREEDOM, lambda c: c.n - 3),
    StandIn(
        "columns for rows",
        "the number of columns minus 2",
        ROWS_NOT_COLUMNS,
        lambda c: c.columns - 2,
    ),
)

_WRONG_SPREAD = (
    StandIn("x not centred", "the sum of squares of x itself", _SPREAD, lambda c: c.x @ c.x),
    StandIn(
        "root of n left out",
        "the variance of x (a mean, not a sum)",
        "More rows should make the SE smaller. " + _SPREAD,
        lambda c: c.sxx / c.n,
    ),
    StandIn(
        "root of n left out",
        "the variance of x that divides by n - 1",
        "More rows should make the SE smaller. " + _SPREAD,
        lambda c: c.sxx / (c.n - 1),
    ),
    StandIn("spread of x left out", "n", "That is the SE of a mean. " + _SPREAD, lambda c: c.n),
    StandIn(
        "deviations not squared",
        "the sum of the deviations' sizes",
        _SPREAD,
        lambda c: np.abs(c.dx).sum(),
    ),
    StandIn("SD for sum of squares", "the SD of x", _SPREAD, lambda c: c.sd_x),
    StandIn("SD for variance", "n times the SD of x", _ROOT, lambda c: c.n * c.sd_x),
    StandIn(
        "missing brackets",
        "the sum of x minus the squared mean",
        "Python squares before it subtracts. Put each deviation in brackets.",
        lambda c: np.sum(c.x - c.mean_x**2),
    ),
    StandIn("products for squares", "the centred sum of x times y", _SPREAD, lambda c: c.sxy),
)

_WRONG_SCATTER = (
    StandIn(
        "spread of y for residuals",
        "the squared deviations of y from its mean",
        _SCATTER,
        lambda c: c.syy,
    ),
    StandIn(
        "fitted values for residuals",
        "the squared fitted values",
        _SCATTER,
        lambda c: c.fitted @ c.fitted,
    ),
    StandIn(
        "fitted values for residuals",
        "the squared deviations of the fitted values",
        _SCATTER,
        lambda c: c.syy - c.sse,
    ),
    StandIn(
        "residuals not squared",
        "the sizes of the residuals",
        "Square each one before adding.",
        lambda c: np.abs(c.residuals).sum(),
    ),
    StandIn(
        "forgets the intercept",
        "squared errors from a line with no intercept",
        _SCATTER,
        lambda c: np.sum((c.y - c.slope * c.x) ** 2),
    ),
    StandIn(
        "r for r squared",
        "a total that uses 1 - r, not 1 minus r squared,",
        _SCATTER,
        lambda c: c.syy * (1 - c.r),
    ),
)

_MISCOUNTED = in_place_of("n - 2", lambda c, df: slope_se(c.but(freedom=df)), WRONG_FREEDOM[:2])

WRONG_SE = (
    slip("root left out", "by stopping at the slope's variance", _ROOT, lambda c: c.se**2),
    slip(
        "spread of x left out",
        "from the residual SD alone",
        _PARTS,
        lambda c: np.sqrt(c.sse / c.freedom),
    ),
    slip(
        "spread of x left out",
        "from the plain SD of the residuals alone",
        _PARTS,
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
        "from the SD of y over the root of n",
        "That is the SE of the mean of y. " + _PARTS,
        lambda c: c.sd_y / np.sqrt(c.n),
    ),
    *on_other_data(slope_se, "swapped"),
)
"""The slips that students also make when they work the SE out again in `slope_ci`."""

SLOPE_SE = (
    P_VALUE,
    *WRONG_SE,
    always(
        0,
        "always 0",
        "That happens when the residuals are added up before they are squared, or a column is "
        "predicted from itself.",
        "Residuals add up to 0. Square each one first, and use both labels.",
    ),
    Mistake(
        "residuals cancel",
        "Every result is almost 0, or `nan`, as when the residuals are added up without squaring.",
        "Residuals add up to 0. Square each one first: `** 2` squares, and `* 2` doubles.",
        when=lambda got, c: got.ndim == 0 and not abs(got) > 1e-5,
    ),
    *in_place_of(
        "the n - 2 degrees of freedom", lambda c, df: slope_se(c.but(freedom=df)), WRONG_FREEDOM
    ),
    *in_place_of(
        "the centred sum of squares of x", lambda c, sxx: slope_se(c.but(sxx=sxx)), _WRONG_SPREAD
    ),
    *in_place_of("the squared residuals", lambda c, sse: slope_se(c.but(sse=sse)), _WRONG_SCATTER),
    DEVIATIONS_CANCEL,
    slip(
        "missing brackets",
        "by dividing by n and then taking off 2",
        "Python divides before it subtracts. Check your brackets.",
        lambda c: np.sqrt((c.sse / c.n - 2) / c.sxx),
    ),
    slip(
        "missing brackets",
        "by dividing by the SD of x, then multiplying by the root of n",
        "Python works `/` and `*` from left to right. Check your brackets.",
        lambda c: c.se * c.n,
    ),
    slip(
        "degrees of freedom left out",
        "without dividing by the degrees of freedom, as from the plain SD of the residuals over "
        "the SD of x",
        "More rows should make the SE smaller. " + FREEDOM,
        lambda c: np.sqrt(c.sse / c.sxx),
    ),
    slip(
        "root left out",
        "with no root on the sum of squares of x",
        _ROOT,
        lambda c: c.se / np.sqrt(c.sxx),
    ),
    slip(
        "root left out",
        "with no root on the residuals' variance",
        _ROOT,
        lambda c: c.se**2 * np.sqrt(c.sxx),
    ),
    slip(
        "root left out",
        "with the degrees of freedom outside the root",
        _ROOT,
        lambda c: c.se / np.sqrt(c.freedom),
    ),
    slip(
        "root taken twice",
        "with a second root on the residual SD",
        _ROOT,
        lambda c: np.sqrt(np.sqrt(c.sse / c.freedom) / c.sxx),
    ),
    slip(
        "halves instead of root",
        "by halving the slope's variance",
        HALF_POWER,
        lambda c: c.se**2 / 2,
    ),
    slip(
        "multiplies by the spread",
        "by multiplying by the spread of x",
        _PARTS,
        lambda c: c.se * c.sxx,
    ),
    slip(
        "upside down", "by dividing the spread of x by the residual SD", _PARTS, lambda c: 1 / c.se
    ),
    slip(
        "extra root of n",
        "by dividing by the root of n once too often",
        "A sum of squares already grows with the number of rows.",
        lambda c: c.se / np.sqrt(c.n),
    ),
    slip(
        "n - 1 for n",
        "with an SD of x that divides by n - 1, times the root of n",
        "`np.std` divides by n. `ddof=1` and pandas divide by n - 1.",
        lambda c: c.se * np.sqrt((c.n - 1) / c.n),
    ),
    slip(
        "n - 2 used twice",
        "with n - 2 in the spread of x as well",
        "Only the residuals lose degrees of freedom.",
        lambda c: c.se * np.sqrt(c.n / c.freedom),
    ),
    slip(
        "negative SE",
        "with the slope's sign on the SE",
        "An SE is a size, so it is never negative, even when the line falls.",
        lambda c: c.se * np.sign(c.slope),
    ),
    slip(
        "x and y mixed up",
        "with the spread of y in place of that of x, with the residuals for predicting x from y, "
        "or in standard units",
        "The SE is in units of y per unit of x. Check which column each part uses.",
        lambda c: c.se * c.sd_x / c.sd_y,
    ),
    slip(
        "SE of the intercept",
        "from the SE of the intercept",
        "Where a function gives several results, check which is which.",
        lambda c: c.se * np.sqrt(np.mean(c.x**2)),
    ),
    slip("slope for SE", "by returning the slope", _PARTS, lambda c: c.slope),
    slip(
        "r for SE",
        "by returning r",
        "Where a function gives several results, check which is which.",
        lambda c: c.r,
    ),
    slip(
        "t statistic for SE",
        "by dividing the slope by its SE",
        "Return the SE itself.",
        lambda c: c.slope / c.se,
    ),
    slip(
        "sum left out",
        "without adding up the squared residuals",
        "The SE is one number.",
        lambda c: slope_se(c.but(sse=c.residuals**2)),
    ),
    slip(
        "sum left out",
        "without adding up the squared deviations of x",
        "The SE is one number.",
        lambda c: slope_se(c.but(sxx=c.dx**2)),
    ),
    slip(
        "variance for SD",
        "with the variance of x in place of its SD",
        _ROOT,
        lambda c: c.se / c.sd_x,
    ),
    *inherited(
        "residual SD",
        _MISCOUNTED,
        lambda c, se: se * np.sqrt(c.sxx / (c.x @ c.x)),
        "Also, x is not centred in its sum of squares.",
    ),
    *inherited(
        "residual SD",
        _MISCOUNTED,
        lambda c, se: se / np.sqrt(c.sxx),
        "Also, the sum of squares of x has no root.",
    ),
    *wrong_total(
        lambda c, sse: slope_se(c.but(sse=sse)), lambda c: c.residuals**2, "squared residuals"
    ),
    typed_in("the degrees of freedom", lambda c, k: k[0] * np.sqrt(c.sse / c.sxx)),
    typed_in("the residual SD", lambda c, k: k[0] / np.sqrt(c.sxx)),
    typed_in("the spread of x", lambda c, k: k[0] * np.sqrt(c.sse / c.freedom)),
    typed_in("the SD of x", lambda c, k: k[0] * np.sqrt(c.sse / c.freedom / c.n)),
    typed_in("the number of rows", lambda c, k: k[0] * np.sqrt(c.sse) / c.sd_x),
)
