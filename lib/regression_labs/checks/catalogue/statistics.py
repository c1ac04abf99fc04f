"""What beginners put in place of a mean or an SD. Each is a formula of one array."""

import numpy as np

from ..mistake import Mistake
from .facts import rms
from .families import Substitute

KEEP_DIGITS = "Keep every digit while you work. Round only when you show a number."
ROWS_NOT_COLUMNS = "`len(t)` counts a table's columns. `t.num_rows` counts its rows."
HALF_POWER = "Python reads `a ** 1/2` as `(a ** 1) / 2`. Use `np.sqrt` for a root."
SAMPLE_SD = (
    "In this course an SD divides by n, as `np.std` does. `ddof=1`, pandas, `np.cov` and "
    "`statistics.stdev` divide by n - 1."
)
_MEAN = "Which function gives the average of an array?"
_SD = "Which function gives the SD of an array?"
_STEPS = "An SD is the root of the mean of the squared deviations. Check each of those steps."

DEVIATIONS_CANCEL = Mistake(
    "deviations cancel",
    "Every result is enormous, `inf` or `nan`.",
    "Print each step, and find where that starts. One cause is dividing by almost 0: deviations "
    "add up to 0 unless each is squared first, and the SD of one number is 0.",
    when=lambda got, c: got.ndim == 0 and not abs(got) < 1e5,
    clue=True,
)


NOT_THE_MEAN = (
    Substitute("median for mean", "the median", _MEAN, np.median),
    Substitute("sum for mean", "the sum", "A total is not yet an average.", np.sum),
    Substitute(
        "n - 1 for n",
        "the sum over n - 1",
        "A mean shares the total among all the values.",
        lambda v: v.sum() / (len(v) - 1),
    ),
)

NOT_THE_SD = (
    Substitute("variance for SD", "the variance", "The variance is the SD squared.", np.var),
    Substitute("mean for SD", "the mean", _SD, np.mean),
    Substitute(
        "root taken twice",
        "the root of the SD",
        "An SD has had its root taken already.",
        lambda v: np.sqrt(v.std()),
    ),
    Substitute(
        "mean distance for SD",
        "the average distance from the mean",
        _STEPS,
        lambda v: np.abs(v - v.mean()).mean(),
    ),
    Substitute("SD not centred", "the root mean square of the values themselves", _STEPS, rms),
)

MISCOUNTED_SD = (
    Substitute("n - 1 for n", "the SD that divides by n - 1", SAMPLE_SD, lambda v: v.std(ddof=1)),
    Substitute("halves instead of root", "half the variance", HALF_POWER, lambda v: v.var() / 2),
    Substitute(
        "sum for mean",
        "the root of the sum of squared deviations",
        _STEPS,
        lambda v: np.sqrt(len(v) * v.var()),
    ),
    Substitute(
        "sum of squares for SD", "the sum of squared deviations", _STEPS, lambda v: len(v) * v.var()
    ),
    Substitute(
        "extra root of n",
        "the SD over the root of n",
        "That is a standard error, or an SD whose root was taken before dividing by n. " + _SD,
        lambda v: v.std() / np.sqrt(len(v)),
    ),
)
"""Substitutes that cancel, or look alike, when a formula holds two SDs."""
