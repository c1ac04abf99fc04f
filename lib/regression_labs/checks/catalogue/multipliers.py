"""What beginners put in place of the t multiplier in `slope_ci`."""

from typing import Any

import numpy as np
from scipy.special import beta, ndtri, stdtr, stdtrit

from .facts import Facts
from .families import StandIn
from .se_parts import FREEDOM

_TAILS = (
    "The level is the area in the middle, and the rest is split between two tails. "
    "How much lies to the left of the upper cut?"
)
_T_CURVE = "The SE is itself an estimate, so small tables need a wider curve than the normal one."
_PPF = "You have an area, and want the point that cuts it off. Which method goes that way?"
LEVEL = "Work the multiplier out from the level that is passed in."


def _t(c: Facts, area: Any) -> Any:
    return stdtrit(c.freedom, area)


def _t_height(c: Facts, at: Any) -> Any:
    scale = np.sqrt(c.freedom) * beta(0.5, c.freedom / 2)
    return (1 + at**2 / c.freedom) ** (-(c.freedom + 1) / 2) / scale


MULTIPLIERS = (
    StandIn("normal for t", "the normal curve's multiplier", _T_CURVE, lambda c: ndtri(c.area)),
    StandIn("fixed multiplier", "1.96", f"{_T_CURVE} {LEVEL}", lambda c: 1.96),
    StandIn("fixed multiplier", "2", f"{_T_CURVE} {LEVEL}", lambda c: 2),
    StandIn("multiplier left out", "1", "How many SEs does this level need?", lambda c: 1),
    StandIn(
        "ignores the level",
        "the multiplier for 95%, at every level,",
        LEVEL,
        lambda c: _t(c, 0.975),
    ),
    StandIn(
        "ignores the level",
        "the normal curve's multiplier for 95%, at every level,",
        f"{_T_CURVE} {LEVEL}",
        lambda c: ndtri(0.975),
    ),
    StandIn(
        "one tail", "the cut that leaves everything in one tail", _TAILS, lambda c: _t(c, c.level)
    ),
    StandIn(
        "one tail",
        "the lower cut that leaves everything in one tail",
        _TAILS,
        lambda c: _t(c, 1 - c.level),
    ),
    StandIn(
        "one tail",
        "the cut with 95% below it, at every level,",
        f"{_TAILS} {LEVEL}",
        lambda c: _t(c, 0.95),
    ),
    StandIn(
        "one tail",
        "the normal curve's cut for one tail",
        f"{_TAILS} {_T_CURVE}",
        lambda c: ndtri(c.level),
    ),
    StandIn(
        "wrong tail area",
        "the cut with half the level below it",
        _TAILS,
        lambda c: _t(c, c.level / 2),
    ),
    StandIn(
        "wrong tail area",
        "the cut with half the level above it",
        _TAILS,
        lambda c: _t(c, 1 - c.level / 2),
    ),
    StandIn(
        "wrong tail area",
        "the cut for tails that were halved twice",
        _TAILS,
        lambda c: _t(c, (1 + c.area) / 2),
    ),
    StandIn(
        "wrong tail area",
        "the cut with the level plus 0.025 below it",
        _TAILS,
        lambda c: _t(c, c.level + 0.025),
    ),
    StandIn(
        "level as a percentage",
        "the multiplier for a level 100 times too small",
        "The level comes as a proportion: 0.95 means 95%.",
        lambda c: _t(c, (1 + c.level / 100) / 2),
    ),
    StandIn(
        "cdf for ppf",
        "an area under the t curve, as from `cdf`,",
        _PPF,
        lambda c: stdtr(c.freedom, c.area),
    ),
    StandIn(
        "cdf for ppf",
        "the area to the left of the level, as from `cdf`,",
        _PPF,
        lambda c: stdtr(c.freedom, c.level),
    ),
    StandIn(
        "pdf for ppf",
        "a height of the t curve, as from `pdf`,",
        _PPF,
        lambda c: _t_height(c, c.area),
    ),
    StandIn("level for multiplier", "the level itself", _PPF, lambda c: c.level),
    StandIn("level for multiplier", "the area below the upper cut", _PPF, lambda c: c.area),
    StandIn(
        "typed-in number",
        "the multiplier for Galton's 932 degrees of freedom",
        "Count the rows of the table that is passed in.",
        lambda c: stdtrit(932, c.area),
    ),
    StandIn(
        "wrong degrees of freedom",
        "the multiplier for 2 degrees of freedom",
        FREEDOM,
        lambda c: stdtrit(2, c.area),
    ),
    StandIn(
        "missing brackets",
        "a multiplier for n degrees of freedom, minus 2,",
        "Is the `- 2` inside the brackets of the call?",
        lambda c: stdtrit(c.n, c.area) - 2,
    ),
)
