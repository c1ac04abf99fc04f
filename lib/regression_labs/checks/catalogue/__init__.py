"""The known mistakes in each of the nine functions. The first that matches is the hint."""

from collections import defaultdict

from ..mistake import Mistake

CATALOGUE: dict[str, tuple[Mistake, ...]] = defaultdict(tuple)
CATALOGUE["slope"] = (
    Mistake(
        "SD ratio upside down",
        "That is the slope for predicting x from y.",
        "A slope is in units of y per unit of x: which SD belongs on top?",
        gives=lambda c: c.r * c.sd_x / c.sd_y,
    ),
)
