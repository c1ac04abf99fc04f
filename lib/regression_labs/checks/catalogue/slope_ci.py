"""Mistakes in `slope_ci`."""

from typing import Any

import numpy as np

from ..mistake import Mistake
from .facts import Facts, around, slope_ci, slope_se
from .families import Substitute, in_place_of, inherited, on_other_data, slip, together, typed_in
from .multipliers import COMMON_MULTIPLIERS, TAILS, WRONG_MULTIPLIER
from .se_parts import WRONG_FREEDOM, WRONG_SE

_SHAPE = "The interval is the slope, give or take some number of SEs."
_NEGATIVE = "Print the multiplier: it is negative if `p` is below 0.5."
_ENDS = "Return the two ends, the lower one first."


def _margin(c: Facts) -> Any:
    return c.multiplier * c.se


def _arguments_swapped(got: Any, c: Facts) -> bool:
    """Taken as `p`, n - 2 gives `nan`, except on three rows: there it is 1, and gives `inf`."""
    return got.shape == (2,) and bool((np.isinf if c.n == 3 else np.isnan)(got).all())


def _right_for_listed_levels(got: Any, c: Facts) -> bool:
    return got.shape == (2,) and np.allclose(got, slope_ci(c)) == (c.level in (0.8, 0.9, 0.95))


_REVERSED = slip(
    "ends reversed",
    "with the two ends the wrong way round",
    "The lower end comes first. " + _NEGATIVE,
    lambda c: slope_ci(c)[::-1],
)

SLOPE_CI = (
    _REVERSED,
    Mistake(
        "ppf's arguments swapped",
        "That is what you get when the two arguments of `ppf` change places.",
        "`p` comes first, and then the degrees of freedom.",
        when=_arguments_swapped,
    ),
    Mistake(
        "impossible area",
        "Both ends are always `nan` or `inf`, as when `p` is not between 0 and 1.",
        "Print `p`: a level of 0.95 should give 0.975. If it does not, check your brackets. If it "
        "does, print the degrees of freedom and the SE.",
        when=lambda got, c: got.shape == (2,) and not np.isfinite(got).any(),
        clue=True,
    ),
    *inherited("multiplier", WRONG_MULTIPLIER, lambda c, k: slope_ci(c.but(multiplier=k))),
    slip(
        "SE left out",
        "when the multiplier is not multiplied by the SE",
        _SHAPE,
        lambda c: around(c.slope, c.multiplier),
    ),
    slip(
        "extra root of n",
        "by dividing the SE by the root of n",
        "The SE already allows for the number of rows.",
        lambda c: around(c.slope, _margin(c) / np.sqrt(c.n)),
    ),
    slip(
        "margin halved",
        "by going only half as far as you should each way",
        "The multiplier already says how far to go on each side.",
        lambda c: around(c.slope, _margin(c) / 2),
    ),
    slip(
        "same end twice",
        "with the lower end in both places",
        "One end is below the slope, and one above. " + _NEGATIVE,
        lambda c: slope_ci(c)[[0, 0]],
    ),
    slip(
        "same end twice",
        "with the upper end in both places",
        "One end is below the slope, and one above. " + _NEGATIVE,
        lambda c: slope_ci(c)[[1, 1]],
    ),
    slip("margin for ends", "by returning only the multiplier times the SE", _ENDS, _margin),
    slip("width for ends", "by returning the interval's width", _ENDS, lambda c: 2 * _margin(c)),
    slip(
        "margin for ends",
        "by returning the slope, and the multiplier times the SE",
        _ENDS,
        lambda c: [c.slope, _margin(c)],
    ),
    slip(
        "one end only",
        "by returning the lower end alone",
        "Work out each end, and put both in `make_array`. `np.array(a, b)` keeps only the first, "
        "and `+-` only subtracts.",
        lambda c: slope_ci(c)[0],
    ),
    slip(
        "one end only",
        "by returning the upper end alone",
        "Work out each end, and put both in `make_array`. `and` keeps only one.",
        lambda c: slope_ci(c)[1],
    ),
    slip(
        "both cuts for each end",
        "when the multiplier is a pair of numbers",
        "`interval` gives two numbers. Use one, or use the pair just once.",
        lambda c: [slope_ci(c)[::-1], slope_ci(c)],
    ),
    *together("multiplier", COMMON_MULTIPLIERS, [_REVERSED]),
    *on_other_data(slope_ci, "swapped"),
    *in_place_of(
        "the slope at the centre",
        lambda c, centre: slope_ci(c.but(slope=centre)),
        (
            Substitute("not centred on the slope", "0", _SHAPE, lambda c: 0),
            Substitute("not centred on the slope", "r", _SHAPE, lambda c: c.r),
            Substitute(
                "labels swapped",
                "the slope for predicting x from y",
                "The label of x comes before the label of y, in every call.",
                lambda c: c.turned.slope,
            ),
        ),
    ),
    *inherited("SE", WRONG_SE, lambda c, se: slope_ci(c.but(se=se))),
    *in_place_of(
        "the SE's n - 2 degrees of freedom",
        lambda c, df: slope_ci(c.but(se=slope_se(c.but(freedom=df)))),
        WRONG_FREEDOM[:2],
    ),
    Mistake(
        "fixed multiplier",
        "It goes the same number of SEs each way, whatever the table and the level.",
        "The multiplier depends on both. Work it out from the t distribution.",
        fixed=lambda c, k: around(c.slope, k[0] * c.se),
    ),
    typed_in("the SE", lambda c, k: around(c.slope, c.multiplier * k[0])),
    typed_in("the slope", lambda c, k: around(k[0], _margin(c))),
    Mistake(
        "wrong default level",
        "It is right when a level is passed in, and wrong when none is.",
        "Look at the `def` line: the level should be 0.95 unless the caller says otherwise.",
        when=lambda got, c: got.shape == (2,) and np.allclose(got, slope_ci(c)) == bool(c.extra),
    ),
    Mistake(
        "misreads the level",
        "It is right at the default level, and wrong at the others.",
        "The level comes as a proportion, such as 0.80. " + TAILS,
        when=lambda got, c: got.shape == (2,) and np.allclose(got, slope_ci(c)) != bool(c.extra),
        clue=True,
    ),
    Mistake(
        "only some levels",
        "It is right at the levels that the question mentions, and wrong at another.",
        "It must work for any level. Find one rule that turns a level into `p`, with no `if`.",
        when=_right_for_listed_levels,
    ),
)
