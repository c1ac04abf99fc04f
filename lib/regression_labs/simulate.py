"""Made-up data with a known truth behind it. The same seed always gives the same data."""

import math
from dataclasses import dataclass

import numpy as np
from datascience import Table
from numpy.typing import ArrayLike

from .inputs import Floats, coefficient, count, number, numbers
from .regression import bootstrap_slopes, residuals, slope, slope_ci, slope_se, standard_units

X, Y = "x (standard units)", "y (standard units)"
PRESSURE_MEAN, PRESSURE_SD = 130, 15
"""Of the made-up people's true blood pressures, in mmHg."""


def cloud(r: float, rows: int = 1000, seed: int = 0) -> Table:
    """An oval cloud in standard units whose correlation is exactly `r`."""
    r = coefficient(r)
    if rows < 3:
        raise ValueError(f"A cloud needs at least 3 rows, not {rows}.")
    x, noise = np.random.default_rng(seed).normal(size=(2, rows))
    x = standard_units(x)
    noise = standard_units(residuals(Table().with_columns(X, x, Y, noise), X, Y))
    return Table().with_columns(X, x, Y, r * x + math.sqrt(1 - r * r) * noise)


def braking() -> Table:
    """120 stops by a car. The distance grows with the square of the speed: a curve."""
    generator = np.random.default_rng(41)
    speed = generator.uniform(15, 75, 120)
    distance = 0.015 * speed**2 + generator.uniform(-3, 3, len(speed))
    return Table().with_columns("Speed (mph)", speed, "Distance (metres)", distance)


def journeys() -> Table:
    """300 bus journeys. The trend is straight, and the spread grows with the distance: a fan."""
    generator = np.random.default_rng(42)
    distance = generator.uniform(1, 20, 300)
    minutes = 5 + distance * generator.normal(3, 0.5, len(distance))
    return Table().with_columns("Distance (miles)", distance, "Time (minutes)", minutes)


def growth() -> Table:
    """150 children aged 3 to 10, who gain about 2.5 inches a year."""
    generator = np.random.default_rng(43)
    age = generator.uniform(3, 10, 150)
    height = 30 + 2.5 * age + generator.normal(0, 1.8, len(age))
    return Table().with_columns("Age (years)", age, "Height (inches)", height)


def readings(people: int, noise: float = 10, seed: int = 0) -> Table:
    """`First` and `Second` readings of an unchanged blood pressure, each with its own noise."""
    if number(noise, "The noise") < 0:
        raise ValueError(f"The noise is an SD, so it cannot be {noise}.")
    truth, *errors = np.random.default_rng(seed).normal(size=(3, count(people, "people")))
    first, second = PRESSURE_MEAN + PRESSURE_SD * truth + noise * np.array(errors)
    return Table().with_columns("First", first, "Second", second)


def supplement_trial(people: int = 500, seed: int = 0) -> Table:
    """`people` in each `Group`, Supplement and Placebo. Neither pill does anything."""
    groups = np.repeat(["Supplement", "Placebo"], count(people, "people"))
    return readings(len(groups), seed=seed).with_column("Group", groups)


@dataclass(frozen=True)
class TrueLine:
    """The regression model: a child's height is normal about this line, with SD `sigma`."""

    slope: float
    intercept: float
    sigma: float

    def __post_init__(self) -> None:
        number(self.slope, "The slope")
        number(self.intercept, "The intercept")
        if number(self.sigma, "Sigma") <= 0:
            raise ValueError(f"Sigma is an SD, so it must be more than 0, not {self.sigma}.")

    def samples(self, x: ArrayLike, repetitions: int, seed: int = 0) -> list[Table]:
        """Tables of `MidParent` and `Child`: the same parents `x`, with new children in each."""
        parents, children = self._draw(x, repetitions, seed)
        return [Table().with_columns("MidParent", parents, "Child", y) for y in children]

    def slopes(self, x: ArrayLike, repetitions: int, seed: int = 0) -> Floats:
        """The regression slopes of those same samples, worked out all at once."""
        parents, children = self._draw(x, repetitions, seed)
        slopes: Floats = children @ standard_units(parents) / len(parents) / parents.std()
        return slopes

    def intervals(self, x: ArrayLike, repetitions: int, seed: int = 0) -> dict[str, Floats]:
        """Each sample's 95% interval for the slope, by three methods: rows of lower and upper."""
        t_ends, normal_ends, resampled = [], [], []
        for place, sample in enumerate(self.samples(x, repetitions, seed), start=1):
            pair = sample, "MidParent", "Child"
            t_ends.append(slope_ci(*pair))
            normal_ends.append(slope(*pair) + np.array([-1.96, 1.96]) * slope_se(*pair))
            resampled.append(bootstrap_slopes(*pair, repetitions=500, seed=seed + place))
        return {
            "t": np.array(t_ends),
            "1.96": np.array(normal_ends),
            "Bootstrap": np.percentile(resampled, [2.5, 97.5], axis=1).T,
        }

    def _draw(self, x: ArrayLike, repetitions: int, seed: int) -> tuple[Floats, Floats]:
        parents = numbers(x, "The array of x values", 3)
        shape = count(repetitions, "repetitions"), len(parents)
        errors = np.random.default_rng(seed).normal(0, self.sigma, shape)
        return parents, self.slope * parents + self.intercept + errors
