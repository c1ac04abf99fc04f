"""The quantities that a mistake's formula is written in, and the right formulas in those terms."""

from copy import copy
from functools import cached_property
from typing import Any, Self

import numpy as np
from datascience import Table
from scipy.special import stdtr, stdtrit

from ...usage import note_use


class Values:
    """One case of `standard_units`. `dx` is the deviations, and `sxx` the sum of their squares."""

    def __init__(self, values: Any) -> None:
        note_use()
        self.x: Any = np.asarray(values, dtype=float)
        self.n = len(values)
        self.mean_x, self.sd_x = self.x.mean(), self.x.std()
        self.dx = self.x - self.mean_x
        self.sxx = self.dx @ self.dx
        self.zx = standard_units(self)

    def but(self, **changes: Any) -> Self:
        """These facts with some replaced. Nothing that follows from those is worked out again."""
        changed = copy(self)
        vars(changed).update(changes)
        return changed


class Facts(Values):
    """One case of a function of a table. `extra` holds its arguments after the two labels."""

    def __init__(self, t: Table, label_x: str, label_y: str, *extra: float) -> None:
        self.columns, self.extra = t.num_columns, extra
        self._work_out(t.column(label_x), t.column(label_y))

    def _work_out(self, x: Any, y: Any) -> None:
        super().__init__(x)
        other = Values(y)
        self.y, self.mean_y, self.sd_y = other.x, other.mean_x, other.sd_x
        self.dy, self.syy, self.zy = other.dx, other.sxx, other.zx
        self.sxy = self.dx @ self.dy
        self.r = correlation(self)
        self.slope = slope(self)
        self.intercept = intercept(self)
        self.fitted = fit(self)
        self.residuals = residuals(self)
        self.sse = self.residuals @ self.residuals
        self.freedom: Any = np.float64(self.n - 2)
        self.se = slope_se(self)
        self.level = self.extra[0] if len(self.extra) == 1 else 0.95
        self.area = (1 + self.level) / 2
        self.multiplier = stdtrit(self.freedom, self.area)

    def of(self, x: Any, y: Any) -> Self:
        """The facts about two other columns."""
        other = copy(self)
        for worked_out in ("turned", "errors"):
            vars(other).pop(worked_out, None)
        other._work_out(x, y)
        return other

    @cached_property
    def turned(self) -> Self:
        """The facts for predicting x from y."""
        return self.of(self.y, self.x)

    @property
    def line(self) -> Any:
        """The slope and intercept that `rmse` is given."""
        return np.array(self.extra, dtype=float)

    @cached_property
    def errors(self) -> Any:
        """How far each y is above the line that `rmse` is given."""
        return self.y - np.polyval(self.line, self.x)


# Each right formula takes one step, so that a family of mistakes can spoil any one ingredient.


def standard_units(c: Values) -> Any:
    return (c.x - c.mean_x) / c.sd_x


def correlation(c: Facts) -> Any:
    return (c.x - c.mean_x) @ (c.y - c.mean_y) / c.sd_x / c.sd_y / c.n


def slope(c: Facts) -> Any:
    return c.r * c.sd_y / c.sd_x


def intercept(c: Facts) -> Any:
    return c.mean_y - c.slope * c.mean_x


def fit(c: Facts) -> Any:
    return c.slope * c.x + c.intercept


def residuals(c: Facts) -> Any:
    return c.y - fit(c)


def rmse(c: Facts) -> Any:
    return rms(c.errors)


def slope_se(c: Facts) -> Any:
    return np.sqrt(c.sse / c.freedom / c.sxx)


def slope_ci(c: Facts) -> Any:
    return around(c.slope, c.multiplier * c.se)


def p_value(c: Facts) -> Any:
    return 2 * stdtr(c.freedom, -abs(c.slope / c.se))


def rms(values: Any) -> Any:
    return np.sqrt(values @ values / len(values))


def around(centre: Any, margin: Any) -> Any:
    return np.array([centre - margin, centre + margin])
