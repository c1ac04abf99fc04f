"""Generated data for checks. Each table exposes something that Galton's data hides."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from .function import Case
from .plain_values import table_of

_LABELS = [
    ("Rainfall", "Harvest"),
    ("Speed", "Range"),
    ("Age", "Price"),
    ("Dose", "Response"),
    ("Depth", "Temperature"),
    ("Visitors", "Sales"),
    ("Length", "Mass"),
]


@cache
def pairs(seed: int) -> list[Case]:
    """Cases whose arguments are `(table, label_x, label_y)`. Seed 0 starts with a tiny one."""
    generator = np.random.default_rng(seed)
    cases = []
    if seed == 0:
        small = table_of({"Hours": np.array([1.0, 2, 4, 9]), "Score": np.array([3.0, 9, 5, 15])})
        about = "a table where x is 1, 2, 4, 9 and y is 3, 9, 5, 15"
        cases.append(Case(about, (small, "Hours", "Score")))
    labels = generator.permutation(_LABELS).tolist()
    for (about, x, y, *others), (label_x, label_y) in zip(_clouds(generator), labels, strict=False):
        columns = {label_x: x, label_y: y}
        if others:
            columns = {"Batch": others[0], "Cost": others[1], label_y: y, label_x: x}
        cases.append(Case(about, (table_of(columns), label_x, label_y)))
    return cases


def far_from_zero(seed: int) -> Case:
    """A weak trend over years. Like Galton's data, it defeats a search for the best line."""
    generator = np.random.default_rng(seed)
    x = generator.normal(1990, 6, 40)
    y = 0.3 * (x - 1990) + generator.normal(55, 4, 40)
    table = table_of({"Year": x, "Yield": y})
    return Case("a table whose x values are far from 0", (table, "Year", "Yield"))


def _clouds(generator: np.random.Generator) -> Iterator[tuple[Any, ...]]:
    def cloud(x: Any, slope: float) -> tuple[Any, Any]:
        slope *= generator.uniform(0.8, 1.25)
        noise = generator.normal(0, 0.8 * abs(slope) * np.std(x), len(x))
        return x, slope * x + noise + generator.uniform(-40, 40)

    yield "a table whose line falls", *cloud(generator.normal(-3, 8, 24), -1.7)
    yield "a table of only three rows", *cloud(generator.permutation(3) * 2.5 + 1.3, 2.4)
    x, y = cloud(generator.permutation(np.arange(15) % 11) * 3 + 20, 3.1)
    yield "a table of whole numbers with repeats", x, np.round(y).astype(np.int64)
    others = generator.uniform(1, 9, (2, 12))
    about = "a table with extra columns, and y to the left of x"
    yield about, *cloud(generator.normal(150, 30, 12), 0.21), *others
    x, y = cloud(generator.lognormal(0, 1, 120) * 0.2, -9.0)
    y[np.argmax(x)] += 6 * np.std(y)
    yield "a long, skewed table with an outlier", x, y
