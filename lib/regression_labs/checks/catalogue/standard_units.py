"""Mistakes in `standard_units`."""

import numpy as np

from ..mistake import Mistake
from .facts import standard_units
from .families import slip, statistic_swapped, typed_in
from .statistics import MISCOUNTED_SD, NOT_THE_MEAN, NOT_THE_SD

_MEANING = "Standard units say how many SDs each value is above the mean."
_CENTRE = "In standard units an average value is 0. Which step makes it so?"
_ORDER = "Python divides before it subtracts. Use brackets to say what comes first."
_ONE_EACH = "Give one number for each value: work on the whole array."

STANDARD_UNITS = (
    slip(
        "not centred",
        "by dividing by the SD without taking off the mean",
        _CENTRE,
        lambda c: c.x / c.sd_x,
    ),
    slip(
        "not scaled",
        "by taking off the mean and no more",
        "Those distances are in the original units. How many SDs is each?",
        lambda c: c.dx,
    ),
    slip(
        "returns its input",
        "by returning the values unchanged",
        "Does `return` name the new array? Changing a loop's variable does not change the array.",
        lambda c: c.x,
    ),
    slip(
        "missing brackets",
        "when only the mean is divided by the SD",
        _ORDER,
        lambda c: c.x - c.mean_x / c.sd_x,
    ),
    slip(
        "steps in the wrong order",
        "by dividing by the SD first, then taking off the original mean",
        "The mean is in the original units. Which step must come first?",
        lambda c: c.x / c.sd_x - c.mean_x,
    ),
    slip(
        "sign flipped",
        "by taking each value from the mean",
        "A value above the mean should come out positive.",
        lambda c: -c.zx,
    ),
    slip(
        "multiplies by the SD",
        "by multiplying the deviations by the SD",
        "How many SDs of 2 fit into a distance of 6?",
        lambda c: c.dx * c.sd_x,
    ),
    slip(
        "converts the wrong way",
        "by multiplying by the SD and adding the mean",
        "That goes from standard units to the original ones. Undo it.",
        lambda c: c.x * c.sd_x + c.mean_x,
    ),
    slip(
        "scales from 0 to 1",
        "by putting the smallest value at 0 and the largest at 1",
        _MEANING,
        lambda c: (c.x - c.x.min()) / np.ptp(c.x),
    ),
    slip(
        "positions for values",
        "from the positions 0, 1, 2, ... in place of the values",
        "A loop over a range gives positions. Look up the value at each.",
        lambda c: (np.arange(c.n) - c.mean_x) / c.sd_x,
    ),
    slip(
        "one number for all",
        "by adding up or averaging the results, which always gives 0",
        _ONE_EACH,
        lambda c: 0,
    ),
    slip("returns the SD", "by returning the SD", _ONE_EACH, lambda c: c.sd_x),
    *statistic_swapped("mean", standard_units, NOT_THE_MEAN),
    *statistic_swapped("SD", standard_units, NOT_THE_SD + MISCOUNTED_SD),
    Mistake(
        "one value at a time",
        "Every result is `nan` or `inf`, as when the SD comes out as 0, or not as a number.",
        "Print the SD that it uses. The SD of a single value is 0, and so is the total of the "
        "deviations. Is it the SD of the whole array?",
        when=lambda got, c: got.size > 0 and not np.isfinite(got).any(),
        clue=True,
    ),
    Mistake(
        "SD comes out as 0",
        "Results are enormous or `inf`, as when the SD comes out as almost 0.",
        "Print what it divides by. The deviations add up to 0 unless each is squared first.",
        when=lambda got, c: not (np.abs(got) < 1e6).all(),
        clue=True,
    ),
    typed_in("the mean", lambda c, k: (c.x - k[0]) / c.sd_x),
    typed_in("the SD", lambda c, k: c.dx * k[0]),
    typed_in("the mean and the SD", lambda c, k: c.x * k[0] + k[1]),
)
