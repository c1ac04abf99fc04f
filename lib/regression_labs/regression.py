"""The nine functions that students write, and the bootstrap. SD means `np.std`: divide by n."""

import math

import numpy as np
from datascience import Table
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from .inputs import Floats, Label, column, count, named, number, numbers
from .usage import note_use


class _Centred:
    """A variable as deviations from its mean, which keeps sums accurate far from zero."""

    def __init__(self, values: Floats, what: str) -> None:
        note_use()
        self.what = what
        with np.errstate(over="ignore", invalid="ignore"):
            # Taking off one value first is exact for a constant column, and near 1e9.
            self.deviations: Floats = values - values[0]
            shift = self.deviations.mean()
            self.deviations -= shift
            self.squares = float(self.deviations @ self.deviations)
        self.mean = float(values[0] + shift)
        if not math.isfinite(self.squares):
            raise ValueError(f"{what} has values too large to square. Use a larger unit.")

    def must_vary(self) -> "_Centred":
        if self.squares == 0:
            raise ValueError(
                f"{self.what} is constant: every value is {self.mean:g}, so its SD is 0 and "
                "nothing can be divided by it. Pick a column that varies."
            )
        return self


class _Line:
    """The regression line of one column on another."""

    def __init__(self, t: Table, label_x: Label, label_y: Label, rows: int = 2) -> None:
        self.x = _Centred(column(t, label_x, rows), named(label_x)).must_vary()
        self.y = _Centred(column(t, label_y, rows), named(label_y))
        self.products = float(self.x.deviations @ self.y.deviations)
        self.slope = self.products / self.x.squares
        self.freedom = len(self.x.deviations) - 2

    def residuals(self) -> Floats:
        return self.y.deviations - self.slope * self.x.deviations

    def slope_se(self) -> float:
        errors = self.residuals()
        return math.sqrt(errors @ errors / self.freedom / self.x.squares)


def standard_units(values: ArrayLike) -> Floats:
    """How many SDs each value is above the mean."""
    centred = _Centred(numbers(values, "The array", 2), "The array").must_vary()
    return centred.deviations / math.sqrt(centred.squares / len(centred.deviations))


def correlation(t: Table, label_x: Label, label_y: Label) -> float:
    """r: the mean product of two columns in standard units."""
    line = _Line(t, label_x, label_y)
    r = line.products / math.sqrt(line.x.squares) / math.sqrt(line.y.must_vary().squares)
    return max(-1.0, min(1.0, r))


def slope(t: Table, label_x: Label, label_y: Label) -> float:
    """The slope of the regression line, in units of y per unit of x."""
    return _Line(t, label_x, label_y).slope


def intercept(t: Table, label_x: Label, label_y: Label) -> float:
    """The height of the regression line where x is 0."""
    line = _Line(t, label_x, label_y)
    return line.y.mean - line.slope * line.x.mean


def fit(t: Table, label_x: Label, label_y: Label) -> Floats:
    """The height of the regression line at each row's x."""
    line = _Line(t, label_x, label_y)
    return line.y.mean + line.slope * line.x.deviations


def residuals(t: Table, label_x: Label, label_y: Label) -> Floats:
    """Each row's y minus its fitted value."""
    return _Line(t, label_x, label_y).residuals()


def rmse(t: Table, label_x: Label, label_y: Label, slope: float, intercept: float) -> float:
    """The root mean squared error of any line, as a predictor of y from x."""
    x, y = column(t, label_x, 1), column(t, label_y, 1)
    errors = y - (number(slope, "The slope") * x + number(intercept, "The intercept"))
    return math.sqrt(errors @ errors / len(errors))


def slope_se(t: Table, label_x: Label, label_y: Label) -> float:
    """The standard error of the slope, with n - 2 degrees of freedom."""
    return _Line(t, label_x, label_y, rows=3).slope_se()


def slope_ci(t: Table, label_x: Label, label_y: Label, level: float = 0.95) -> Floats:
    """The lower and upper ends of the t interval for the true slope."""
    if not 0 < number(level, "The level") < 1:
        raise ValueError(f"The level must be between 0 and 1, not {level}. For 95%, pass 0.95.")
    line = _Line(t, label_x, label_y, rows=3)
    margin = float(stdtrit(line.freedom, (1 + level) / 2)) * line.slope_se()
    return np.array([line.slope - margin, line.slope + margin])


def bootstrap_slopes(
    t: Table, label_x: Label, label_y: Label, repetitions: int = 1000, seed: int | None = None
) -> Floats:
    """The slopes of resamples of the rows. One whose x values are all equal is drawn again."""
    repetitions = count(repetitions, "repetitions")
    line = _Line(t, label_x, label_y)
    rows = len(line.x.deviations)
    generator = np.random.default_rng(seed)
    batch = max(1, 2**14 // rows)  # Small enough to stay in the processor's cache.
    slopes: list[float] = []
    while len(slopes) < repetitions:
        picks = generator.integers(rows, size=(min(batch, repetitions - len(slopes)), rows))
        x, y = line.x.deviations.take(picks), line.y.deviations.take(picks)
        x -= x[:, :1].copy()
        x -= x.mean(axis=1, keepdims=True)
        squares, products = np.einsum("ij,ij->i", x, x), np.einsum("ij,ij->i", x, y)
        slopes.extend(products[squares > 0] / squares[squares > 0])
    return np.array(slopes)
