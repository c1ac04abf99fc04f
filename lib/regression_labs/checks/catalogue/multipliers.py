"""What beginners put in place of the t multiplier in `slope_ci`.

The hints keep to Lab 7's words: `p` is the fraction of the bell below the multiplier.
"""

from typing import Any

import numpy as np
from scipy.special import beta, ndtri, stdtr, stdtrit

from .facts import Facts
from .families import StandIn
from .se_parts import FREEDOM

TAILS = (
    "The level is the middle of the bell, and the rest is shared between two tails. `p` is all "
    "that lies below the upper tail. Does your rule turn 0.95 into 0.975, and 0.80 into 0.90?"
)
_T_CURVE = "The SE is itself an estimate, so the multiplier comes from the t distribution."
_PPF = "The multiplier is the value that has the fraction `p` below it. Which method gives that?"
LEVEL = "Work the multiplier out from the level that is passed in."


def _t(c: Facts, area: Any) -> Any:
    return stdtrit(c.freedom, area)


def _t_height(c: Facts, at: Any) -> Any:
    scale = np.sqrt(c.freedom) * beta(0.5, c.freedom / 2)
    return (1 + at**2 / c.freedom) ** (-(c.freedom + 1) / 2) / scale


def _for_fixed_rows(rows: int) -> StandIn:
    return StandIn(
        "typed-in number",
        f"when the degrees of freedom are always {rows - 2}, as for a table of {rows} rows",
        "Count the rows of the table that is passed in.",
        lambda c: stdtrit(rows - 2, c.area),
    )


# The words of each end "That is what you get ...".
MULTIPLIERS = (
    StandIn(
        "normal for t", "with a multiplier from the normal curve", _T_CURVE, lambda c: ndtri(c.area)
    ),
    StandIn(
        "fixed multiplier",
        "when the multiplier is always 1.96",
        f"{_T_CURVE} {LEVEL}",
        lambda c: 1.96,
    ),
    StandIn(
        "fixed multiplier", "when the multiplier is always 2", f"{_T_CURVE} {LEVEL}", lambda c: 2
    ),
    StandIn(
        "multiplier left out",
        "by going one SE each way, with no multiplier",
        "How many SEs does this level need?",
        lambda c: 1,
    ),
    StandIn(
        "ignores the level", "when `p` is 0.975, whatever the level", LEVEL, lambda c: _t(c, 0.975)
    ),
    StandIn(
        "ignores the level",
        "with the normal curve's multiplier for 95%, whatever the level",
        f"{_T_CURVE} {LEVEL}",
        lambda c: ndtri(0.975),
    ),
    StandIn("one tail", "when `p` is the level itself", TAILS, lambda c: _t(c, c.level)),
    StandIn("one tail", "when `p` is 1 minus the level", TAILS, lambda c: _t(c, 1 - c.level)),
    StandIn("one tail", "when `p` is 0.95, whatever the level", TAILS, lambda c: _t(c, 0.95)),
    StandIn(
        "one tail",
        "from the normal curve, when `p` is the level itself",
        f"{TAILS} {_T_CURVE}",
        lambda c: ndtri(c.level),
    ),
    StandIn("wrong tail area", "when `p` is half the level", TAILS, lambda c: _t(c, c.level / 2)),
    StandIn(
        "wrong tail area",
        "when `p` is 1 minus half the level",
        TAILS,
        lambda c: _t(c, 1 - c.level / 2),
    ),
    StandIn(
        "wrong tail area",
        "when the tails are halved twice",
        TAILS,
        lambda c: _t(c, (1 + c.area) / 2),
    ),
    StandIn(
        "wrong tail area",
        "when `p` is the level plus 0.025, which suits only 0.95",
        TAILS,
        lambda c: _t(c, c.level + 0.025),
    ),
    StandIn(
        "level as a percentage",
        "when the level is taken as a percentage",
        "The level comes as a proportion: 0.95 means 95%.",
        lambda c: _t(c, (1 + c.level / 100) / 2),
    ),
    StandIn(
        "cdf for ppf",
        "when the multiplier comes from `cdf`",
        _PPF,
        lambda c: stdtr(c.freedom, c.area),
    ),
    StandIn(
        "cdf for ppf",
        "when the multiplier is the `cdf` of the level",
        _PPF,
        lambda c: stdtr(c.freedom, c.level),
    ),
    StandIn(
        "pdf for ppf", "when the multiplier comes from `pdf`", _PPF, lambda c: _t_height(c, c.area)
    ),
    StandIn(
        "level for multiplier", "with the level itself as the multiplier", _PPF, lambda c: c.level
    ),
    StandIn("level for multiplier", "with `p` itself as the multiplier", _PPF, lambda c: c.area),
    StandIn(
        "wrong degrees of freedom",
        "when the degrees of freedom are always 2",
        FREEDOM,
        lambda c: stdtrit(2, c.area),
    ),
    StandIn(
        "missing brackets",
        "with n degrees of freedom, and 2 taken off the multiplier",
        "Is the `- 2` inside the brackets of the call?",
        lambda c: stdtrit(c.n, c.area) - 2,
    ),
    *map(_for_fixed_rows, (6, 20, 934, 2649)),  # The sizes of the labs' own tables.
)
