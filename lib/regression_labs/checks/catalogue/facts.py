"""The quantities that a mistake's formula is written in."""

import numpy as np
from datascience import Table

from ... import regression
from ...inputs import Floats


class Values:
    """One case of `standard_units`."""

    def __init__(self, values: Floats) -> None:
        self.x = values
        self.n = len(values)
        self.mean, self.sd = np.mean(values), np.std(values)
        self.z = regression.standard_units(values)


class Facts:
    """One case of a function of a table. `extra` holds its arguments after the two labels."""

    def __init__(self, t: Table, label_x: str, label_y: str, *extra: float) -> None:
        self.t, self.extra = t, extra
        self.x, self.y = t.column(label_x), t.column(label_y)
        self.n = t.num_rows
        self.mean_x, self.mean_y = np.mean(self.x), np.mean(self.y)
        self.sd_x, self.sd_y = np.std(self.x), np.std(self.y)
        self.r = regression.correlation(t, label_x, label_y)
        self.slope = regression.slope(t, label_x, label_y)
        self.intercept = regression.intercept(t, label_x, label_y)
