"""Made-up data with a known truth behind it. The same seed always gives the same data."""

import math

import numpy as np
from datascience import Table

from .inputs import number
from .regression import residuals, standard_units

X, Y = "x (standard units)", "y (standard units)"


def cloud(r: float, rows: int = 1000, seed: int = 0) -> Table:
    """An oval cloud in standard units whose correlation is exactly `r`."""
    if not -1 <= number(r, "r") <= 1:
        raise ValueError(f"A correlation is between -1 and 1, so r cannot be {r}.")
    if rows < 3:
        raise ValueError(f"A cloud needs at least 3 rows, not {rows}.")
    x, noise = np.random.default_rng(seed).normal(size=(2, rows))
    x = standard_units(x)
    noise = standard_units(residuals(Table().with_columns(X, x, Y, noise), X, Y))
    return Table().with_columns(X, x, Y, r * x + math.sqrt(1 - r * r) * noise)
