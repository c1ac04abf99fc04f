"""Slips in predicting from the line, which `fit` and `residuals` share."""

from typing import Any

import numpy as np

from .facts import Facts, fit, intercept
from .families import inherited, slip, without
from .intercept import WRONG_INTERCEPT
from .line import WRONG_SLOPE

EQUATION = "Write down the equation of the line, and compare your code with it, piece by piece."
OWN_X = "A fitted value is the line's height at that row's own x."
_BACK = "Fitted values are in the units of y. What turns SDs back into those?"
EACH = "Give one number for each row."
ROW_ORDER = "Keep the rows in their own order, so that each result lines up with its row."
COMMON_LINES = (
    "forgets the intercept",
    "subtracts the intercept",
    "slope and intercept swapped",
    "y for x",
)
"""The slips in a prediction that are also looked for together with a second slip."""


def _with_slope(c: Facts, slope: Any) -> Any:
    """The line with this slope through the point of averages."""
    return fit(c.but(slope=slope, intercept=intercept(c.but(slope=slope))))


WRONG_FIT = (
    slip(
        "forgets the intercept",
        "from the slope times x, with no intercept",
        EQUATION,
        lambda c: c.slope * c.x,
    ),
    slip(
        "forgets the slope",
        "from x plus the intercept, with no slope",
        EQUATION,
        lambda c: c.x + c.intercept,
    ),
    slip(
        "subtracts the intercept",
        "with the intercept's sign turned round, as when it is subtracted or is left outside a "
        "bracket",
        EQUATION,
        lambda c: c.slope * c.x - c.intercept,
    ),
    slip(
        "slope and intercept swapped",
        "with the slope and the intercept changing places",
        "Which of the two multiplies x?",
        lambda c: c.intercept * c.x + c.slope,
    ),
    slip(
        "misplaced brackets",
        "by adding the intercept to x before multiplying",
        "Check your brackets: what should the slope multiply?",
        lambda c: c.slope * (c.x + c.intercept),
    ),
    slip(
        "y for x",
        "by putting y into the equation of the line",
        OWN_X,
        lambda c: c.slope * c.y + c.intercept,
    ),
    slip(
        "labels swapped",
        "by predicting x from y",
        "The label of x, which you know, comes before the label of y.",
        lambda c: c.turned.fitted,
    ),
    slip(
        "labels swapped",
        "with the slope and intercept for predicting x from y",
        "The label of x comes before the label of y, in every call.",
        lambda c: c.turned.slope * c.x + c.turned.intercept,
    ),
    slip(
        "mixes units",
        "by putting x in standard units into the line for original units",
        "The slope and intercept expect x as it is in the table.",
        lambda c: c.slope * c.zx + c.intercept,
    ),
    slip(
        "mixes units",
        "from r times x, with x in its original units",
        "r is the slope only in standard units.",
        lambda c: c.r * c.x,
    ),
    slip(
        "centres x",
        "by putting the deviations of x into the line",
        "The intercept expects x as it is in the table.",
        lambda c: c.slope * c.dx + c.intercept,
    ),
    slip(
        "stays in standard units",
        "from predictions that are still in standard units",
        _BACK,
        lambda c: c.r * c.zx,
    ),
    slip(
        "half converted",
        "from predictions measured from the mean of y, which is never added back",
        _BACK,
        lambda c: c.slope * c.dx,
    ),
    slip(
        "half converted",
        "by adding the mean of y to predictions in standard units",
        _BACK,
        lambda c: c.r * c.zx + c.mean_y,
    ),
    slip(
        "positions for values",
        "from the positions 0, 1, 2, ... in place of x",
        OWN_X,
        lambda c: c.slope * np.arange(c.n) + c.intercept,
    ),
    slip(
        "sorts the rows",
        "with the fitted values in order of x",
        ROW_ORDER,
        lambda c: c.slope * np.sort(c.x) + c.intercept,
    ),
    *inherited("slope", WRONG_SLOPE, lambda c, m: fit(c.but(slope=m))),
    *inherited("slope", WRONG_SLOPE, _with_slope),
    *inherited(
        "intercept",
        without(WRONG_INTERCEPT, "intercept's sign flipped"),
        lambda c, b: fit(c.but(intercept=b)),
    ),
)
"""The slips that students also make when they work the fitted values out again in `residuals`."""
