"""Mistakes in `slope_ci`."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from scipy.special import stdtrit

from ..mistake import Mistake
from .facts import Facts, around, slope_ci, slope_se
from .families import StandIn, in_place_of, inherited, on_other_data, slip, typed_in
from .multipliers import LEVEL, MULTIPLIERS
from .se_parts import WRONG_FREEDOM, WRONG_SE

_SHAPE = "An interval is an estimate, give or take some number of SEs."
_ENDS = "Return the two ends, the lower one first."


def _miscounted(multiplier: Any, c: Facts) -> Any:
    return multiplier(c.but(freedom=np.array([c.n, c.n - 1])))


def _margin(c: Facts) -> Any:
    return c.multiplier * c.se


# Each gives two multipliers: with n degrees of freedom, and with n - 1.
_WRONG_AREAS = [
    replace(mistake, gives=partial(_miscounted, mistake.gives))
    for mistake in in_place_of("the t multiplier", lambda c, k: k, MULTIPLIERS)
    if mistake.name in ("ignores the level", "one tail") and "normal" not in mistake.problem
]

SLOPE_CI = (
    slip(
        "ends reversed",
        "with the two ends the wrong way round",
        "The lower end comes first. A cut in the lower tail is negative, which swaps them.",
        lambda c: slope_ci(c)[::-1],
    ),
    Mistake(
        "impossible area",
        "Neither end is ever an ordinary number.",
        "Print the multiplier and the SE. A t multiplier is `nan` unless its area is between 0 "
        "and 1 and its degrees of freedom are above 0. Check their brackets and their order, and "
        "that the level is a proportion such as 0.95.",
        when=lambda got, c: got.shape == (2,) and not np.isfinite(got).any(),
    ),
    *in_place_of("the t multiplier", lambda c, k: slope_ci(c.but(multiplier=k)), MULTIPLIERS),
    *in_place_of(
        "the t curve's n - 2 degrees of freedom",
        lambda c, df: slope_ci(c.but(multiplier=stdtrit(df, c.area))),
        WRONG_FREEDOM,
    ),
    slip(
        "SE left out",
        "by going the multiplier itself each way, with no SE",
        _SHAPE,
        lambda c: around(c.slope, c.multiplier),
    ),
    slip(
        "plus for times",
        "by adding the SE to the multiplier",
        _SHAPE,
        lambda c: around(c.slope, c.multiplier + c.se),
    ),
    slip(
        "divides by the SE",
        "by dividing the multiplier by the SE",
        _SHAPE,
        lambda c: around(c.slope, c.multiplier / c.se),
    ),
    slip(
        "divides by the multiplier",
        "by dividing the SE by the multiplier",
        _SHAPE,
        lambda c: around(c.slope, c.se / c.multiplier),
    ),
    slip(
        "misplaced brackets",
        "when the SE multiplies the slope too",
        "Check your brackets. " + _SHAPE,
        lambda c: around(c.slope, c.multiplier) * c.se,
    ),
    slip(
        "misplaced brackets",
        "when the multiplier multiplies the slope too",
        "Check your brackets. " + _SHAPE,
        lambda c: around(c.slope, c.se) * c.multiplier,
    ),
    slip(
        "extra root of n",
        "by dividing the SE by the root of n",
        "The SE already allows for the number of rows.",
        lambda c: around(c.slope, _margin(c) / np.sqrt(c.n)),
    ),
    slip(
        "extra root of n",
        "by multiplying the SE by the root of n",
        "The SE already allows for the number of rows.",
        lambda c: around(c.slope, _margin(c) * np.sqrt(c.n)),
    ),
    slip(
        "root taken twice",
        "from the root of the SE",
        "The SE has had its root taken already.",
        lambda c: slope_ci(c.but(se=np.sqrt(c.se))),
    ),
    slip(
        "margin halved",
        "by going only half the margin each way",
        "The multiplier already says how far to go on each side.",
        lambda c: around(c.slope, _margin(c) / 2),
    ),
    slip(
        "margin doubled",
        "by going twice the margin each way",
        "The multiplier already says how far to go on each side.",
        lambda c: around(c.slope, _margin(c) * 2),
    ),
    slip(
        "slope and SE swapped",
        "with the slope and the SE changing places",
        _SHAPE,
        lambda c: around(c.se, c.multiplier * c.slope),
    ),
    slip(
        "slope for SE",
        "with the slope in place of its SE",
        _SHAPE,
        lambda c: slope_ci(c.but(se=c.slope)),
    ),
    slip(
        "same end twice",
        "with the lower end in both places",
        "Check the sign of each margin. A cut in the lower tail is already negative.",
        lambda c: slope_ci(c)[[0, 0]],
    ),
    slip(
        "same end twice",
        "with the upper end in both places",
        "Check the sign of each margin. A cut in the lower tail is already negative.",
        lambda c: slope_ci(c)[[1, 1]],
    ),
    slip(
        "one side only",
        "by going up from the slope and not down",
        _SHAPE,
        lambda c: [c.slope, slope_ci(c)[1]],
    ),
    slip(
        "one side only",
        "by going down from the slope and not up",
        _SHAPE,
        lambda c: [slope_ci(c)[0], c.slope],
    ),
    slip("margin for ends", "by returning the margin alone", _ENDS, _margin),
    slip("width for ends", "by returning the interval's width", _ENDS, lambda c: 2 * _margin(c)),
    slip(
        "margin for ends",
        "by returning the slope and the margin",
        _ENDS,
        lambda c: [c.slope, _margin(c)],
    ),
    slip(
        "one end only",
        "by returning the lower end alone",
        "One `return` can give both ends, with a comma between them. `np.array(a, b)` keeps only "
        "the first: it needs square brackets round the pair.",
        lambda c: slope_ci(c)[0],
    ),
    slip(
        "one end only",
        "by returning the upper end alone",
        "One `return` can give both ends, with a comma between them. `and` keeps only one.",
        lambda c: slope_ci(c)[1],
    ),
    slip(
        "slope among the ends",
        "by returning the slope between the ends",
        _ENDS,
        lambda c: np.insert(slope_ci(c), 1, c.slope),
    ),
    slip(
        "both cuts for each end",
        "when each end is worked out from both cuts at once",
        "`interval` gives two numbers. Use one, or use the pair just once.",
        lambda c: [slope_ci(c)[::-1], slope_ci(c)],
    ),
    *inherited(
        "multiplier",
        _WRONG_AREAS,
        lambda c, k: slope_ci(c.but(multiplier=k[0])),
        "Also, its degrees of freedom are n, not n - 2.",
    ),
    *inherited(
        "multiplier",
        _WRONG_AREAS,
        lambda c, k: slope_ci(c.but(multiplier=k[1])),
        "Also, its degrees of freedom are n - 1, not n - 2.",
    ),
    *on_other_data(slope_ci, "swapped"),
    *in_place_of(
        "the slope at the centre",
        lambda c, centre: slope_ci(c.but(slope=centre)),
        (
            StandIn("not centred on the slope", "0", _SHAPE, lambda c: 0),
            StandIn("not centred on the slope", "r", _SHAPE, lambda c: c.r),
            StandIn("not centred on the slope", "the intercept", _SHAPE, lambda c: c.intercept),
            StandIn("not centred on the slope", "the mean of y", _SHAPE, lambda c: c.mean_y),
            StandIn("not centred on the slope", "the mean of x", _SHAPE, lambda c: c.mean_x),
            StandIn(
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
        "The multiplier depends on both. Work it out from the t curve.",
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
        "It is right with no level given, and wrong when one is passed in.",
        "The level comes as a proportion: 0.8 means 80%. " + LEVEL,
        when=lambda got, c: got.shape == (2,) and np.allclose(got, slope_ci(c)) != bool(c.extra),
    ),
)
