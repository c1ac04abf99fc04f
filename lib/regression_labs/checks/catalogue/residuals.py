"""Mistakes in `residuals`."""

import numpy as np

from .facts import residuals, rms
from .families import inherited, on_other_data, slip, typed_in
from .predictions import EACH, ROW_ORDER, WRONG_FIT

_MEANING = "A residual says how far a point is above the line."
_COMMON_LINES = [
    mistake
    for mistake in WRONG_FIT
    if mistake.name
    in (
        "forgets the intercept",
        "subtracts the intercept",
        "slope and intercept swapped",
        "y for x",
    )
]

RESIDUALS = (
    slip(
        "sign flipped",
        "by taking each y from its fitted value",
        "A point above the line should have a positive residual.",
        lambda c: -c.residuals,
    ),
    slip(
        "loses the sign",
        "by making every residual positive",
        "A point below the line should have a negative residual. Look for `abs`.",
        lambda c: np.abs(c.residuals),
    ),
    slip(
        "squares the residuals",
        "by squaring each residual",
        "A point below the line should have a negative residual.",
        lambda c: c.residuals**2,
    ),
    slip(
        "mean for fitted value", "by measuring each y from the mean of y", _MEANING, lambda c: c.dy
    ),
    slip(
        "mean for y",
        "by measuring each fitted value from the mean of y",
        _MEANING,
        lambda c: c.fitted - c.mean_y,
    ),
    slip(
        "mean for y",
        "by taking each fitted value from the mean of y",
        _MEANING,
        lambda c: c.mean_y - c.fitted,
    ),
    slip(
        "x for y",
        "by taking the fitted values from x",
        "The line predicts y. Which column should its predictions be compared with?",
        lambda c: c.x - c.fitted,
    ),
    slip(
        "x for y",
        "by taking x from the fitted values",
        "The line predicts y. Which column should its predictions be compared with?",
        lambda c: c.fitted - c.x,
    ),
    slip("x for fitted value", "by taking x from y", _MEANING, lambda c: c.y - c.x),
    slip("plus for minus", "by adding the fitted values to y", _MEANING, lambda c: c.y + c.fitted),
    slip(
        "divides for subtracts",
        "by dividing y by the fitted values",
        _MEANING,
        lambda c: c.y / c.fitted,
    ),
    slip(
        "relative residuals",
        "by dividing each residual by y",
        "Residuals are in the units of y.",
        lambda c: c.residuals / c.y,
    ),
    slip(
        "relative residuals",
        "by dividing each residual by its fitted value",
        "Residuals are in the units of y.",
        lambda c: c.residuals / c.fitted,
    ),
    slip(
        "stays in standard units",
        "by putting the residuals in standard units",
        "Residuals are in the units of y.",
        lambda c: c.residuals / rms(c.residuals),
    ),
    slip(
        "mixes units",
        "by taking the fitted values from y in standard units",
        "Both must be in the units of y.",
        lambda c: c.zy - c.fitted,
    ),
    slip(
        "sideways gaps",
        "by measuring across to the line",
        _MEANING,
        lambda c: -c.residuals / c.slope,
    ),
    slip(
        "fitted values for residuals",
        "by returning the fitted values",
        _MEANING,
        lambda c: c.fitted,
    ),
    slip("returns y", "by returning y itself", _MEANING, lambda c: c.y),
    slip(
        "slope for fitted value",
        "by taking the slope itself from y",
        _MEANING,
        lambda c: c.y - c.slope,
    ),
    slip(
        "all zero",
        "by taking something from itself, or by predicting a column from itself",
        "Do you use both labels? " + _MEANING,
        lambda c: np.zeros(c.n),
    ),
    slip(
        "one number for all",
        "by adding up or averaging the residuals, which always gives 0",
        EACH,
        lambda c: 0,
    ),
    slip("one number for all", "by adding up the squared residuals", EACH, lambda c: c.sse),
    slip("one number for all", "by averaging the squared residuals", EACH, lambda c: c.sse / c.n),
    slip(
        "one number for all",
        "from the SD, or root mean square, of the residuals",
        EACH,
        lambda c: rms(c.residuals),
    ),
    slip(
        "one number for all",
        "by averaging the sizes of the residuals",
        EACH,
        lambda c: np.abs(c.residuals).mean(),
    ),
    slip(
        "sorts the rows",
        "with the rows in order of x",
        ROW_ORDER,
        lambda c: c.residuals[np.argsort(c.x, kind="stable")],
    ),
    slip(
        "sorts the rows",
        "with y sorted and the fitted values not",
        ROW_ORDER,
        lambda c: np.sort(c.y) - c.fitted,
    ),
    *on_other_data(residuals, "swapped", "standard", "sorted"),
    *inherited("line", WRONG_FIT, lambda c, fitted: c.y - fitted),
    *inherited(
        "line",
        _COMMON_LINES,
        lambda c, fitted: fitted - c.y,
        "Also, the subtraction is the wrong way round.",
    ),
    typed_in("the slope", lambda c, k: c.y - k[0] * c.x - c.intercept),
    typed_in("the intercept", lambda c, k: c.y - c.slope * c.x - k[0]),
    typed_in("the slope and the intercept", lambda c, k: c.y - k[0] * c.x - k[1]),
)
