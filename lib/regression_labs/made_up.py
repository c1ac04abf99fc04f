"""Made-up tables, each with one lesson about a line's misses. Every call gives the same rows."""

import numpy as np
from datascience import Table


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
