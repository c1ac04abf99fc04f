"""The helper library beside SciPy and beside the loops that it replaces."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from datascience import Table, are
from scipy.stats import linregress

import regression_labs as ours
from regression_labs import datasets

from .timing import row, seconds


def against_the_usual_way(_scratch: Path) -> Iterator[str]:
    for rows, repeats in (1000, 501), (10_000_000, 5):
        x, noise = np.random.default_rng(rows).normal(50, 9, (2, rows))
        t = Table().with_columns("x", x, "y", x + noise)
        scipy = partial(linregress, t.column("x"), t.column("y"))
        for function in ours.slope, ours.slope_ci:
            work = f"`{function.__name__}`, {rows:,} rows, against `linregress`"
            yield _compare(work, partial(function, t, "x", "y"), scipy, 1, repeats)

    heights = datasets.heights()
    pair = heights, "MidParent", "Child"

    def strip(centre: float) -> float:
        near = heights.where("MidParent", are.between(centre - 0.5, centre + 0.5))
        return float(near.column("Child").mean())

    yield _compare(
        "Galton's graph of averages against a `where` loop",
        lambda: ours.graph_of_averages(*pair, 0.5),
        lambda: heights.apply(strip, "MidParent"),
    )
    yield _compare(
        "1,000 bootstrap slopes against a `sample` loop",
        lambda: ours.bootstrap_slopes(*pair, 1000),
        lambda: [ours.slope(heights.sample(), "MidParent", "Child") for _ in range(1000)],
    )


def _compare(
    work: str,
    mine: Callable[[], object],
    theirs: Callable[[], object],
    target: int = 20,
    repeats: int = 5,
) -> str:
    ratio = seconds(theirs, repeats) / seconds(mine, repeats)
    return row(
        work, f"{ratio:,.{1 if ratio < 100 else 0}f} x as fast", f"{target} x", ratio >= target
    )
