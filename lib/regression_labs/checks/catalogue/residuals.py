"""Mistakes in `residuals`."""

import numpy as np

from .facts import residuals, rms
from .families import inherited, on_other_data, only, slip, together, typed_in
from .predictions import COMMON_LINES, EACH, ROW_ORDER, WRONG_FIT

_MEANING = "A residual says how far a point is above the line."
_BACKWARDS = slip(
    "sign flipped",
    "by taking each y from its fitted value",
    "A point above the line should have a positive residual.",
    lambda c: c.fitted - c.y,
)

RESIDUALS = (
    _BACKWARDS,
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
        "x for y",
        "by taking the fitted values from x",
        "The line predicts y. Which column should its predictions be compared with?",
        lambda c: c.x - c.fitted,
    ),
    slip("x for fitted value", "by taking x from y", _MEANING, lambda c: c.y - c.x),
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
        "fitted values for residuals",
        "by returning the fitted values",
        _MEANING,
        lambda c: c.fitted,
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
    slip(
        "one number for all",
        "from the SD, or root mean square, of the residuals",
        EACH,
        lambda c: rms(c.residuals),
    ),
    slip(
        "sorts the rows",
        "with the rows in order of x",
        ROW_ORDER,
        lambda c: c.residuals[np.argsort(c.x, kind="stable")],
    ),
    *on_other_data(residuals, "swapped", "standard"),
    *inherited("prediction", WRONG_FIT, lambda c, fitted: c.y - fitted),
    *together("fitted", only(WRONG_FIT, *COMMON_LINES), [_BACKWARDS]),
    typed_in("the slope", lambda c, k: c.y - k[0] * c.x - c.intercept),
    typed_in("the intercept", lambda c, k: c.y - c.slope * c.x - k[0]),
    typed_in("the slope and the intercept", lambda c, k: c.y - k[0] * c.x - k[1]),
)
