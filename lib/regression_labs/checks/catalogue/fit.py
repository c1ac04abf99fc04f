"""Mistakes in `fit`."""

from .families import slip, typed_in
from .predictions import EACH, OWN_X, WRONG_FIT

FIT = (
    *WRONG_FIT,
    slip(
        "returns y",
        "by returning y itself, or by predicting y from y",
        "Those are the points. " + OWN_X,
        lambda c: c.y,
    ),
    slip("returns x", "by returning x itself, or by predicting x from x", OWN_X, lambda c: c.x),
    slip(
        "residuals for fitted values",
        "from the gaps between the points and the line",
        OWN_X,
        lambda c: c.residuals,
    ),
    slip(
        "one number for all",
        "from the mean of y, which is the line's height at the mean of x",
        f"{OWN_X} {EACH}",
        lambda c: c.mean_y,
    ),
    slip(
        "returns the line",
        "by returning the slope and the intercept",
        f"{OWN_X} {EACH}",
        lambda c: [c.slope, c.intercept],
    ),
    typed_in("the slope", lambda c, k: k[0] * c.x + c.intercept),
    typed_in("the slope", lambda c, k: k[0] * c.dx + c.mean_y),
    typed_in("the intercept", lambda c, k: c.slope * c.x + k[0]),
    typed_in("the slope and the intercept", lambda c, k: k[0] * c.x + k[1]),
    typed_in("x", lambda c, k: c.slope * k[0] + c.intercept),
)
