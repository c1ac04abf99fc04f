"""What beginners put in place of the t multiplier in `slope_ci`.

The hints keep to Lab 7's words: `p` is the fraction of the bell below the multiplier.
"""

from scipy.special import ndtri, stdtr, stdtrit

from ..mistake import Mistake
from .families import Formula, inherited, only, slip, together
from .se_parts import FREEDOM
from .statistics import ROWS_NOT_COLUMNS

TAILS = (
    "The level is the middle of the bell, and the rest is shared between two tails. `p` is all "
    "that lies below the upper tail. Does your rule turn 0.95 into 0.975, and 0.80 into 0.90?"
)
_T_CURVE = "The SE is itself an estimate, so the multiplier comes from the t distribution."
_PPF = "The multiplier is the value that has the fraction `p` below it. Which method gives that?"
_LEVEL = "Work the multiplier out from the level that is passed in."


def _for_fixed_rows(rows: int) -> Mistake:
    return slip(
        "typed-in number",
        f"when the degrees of freedom are always {rows - 2}, as for a table of {rows} rows",
        "Count the rows of the table that is passed in.",
        lambda c: stdtrit(rows - 2, c.area),
    )


def _with(freedom: str, name: str, advice: str, count: Formula) -> Mistake:
    how = f"with {freedom} degrees of freedom"
    return slip(name, how, advice, lambda c: stdtrit(count(c), c.area))


_AREAS = (
    slip("ignores the level", "when `p` is 0.975, whatever the level", _LEVEL, lambda c: 0.975),
    slip("one tail", "when `p` is the level itself", TAILS, lambda c: c.level),
    slip("one tail", "when `p` is 1 minus the level", TAILS, lambda c: 1 - c.level),
    slip("one tail", "when `p` is 0.95, whatever the level", TAILS, lambda c: 0.95),
    slip("wrong tail area", "when `p` is half the level", TAILS, lambda c: c.level / 2),
    slip("wrong tail area", "when `p` is 1 minus half the level", TAILS, lambda c: 1 - c.level / 2),
    slip(
        "level as a percentage",
        "when the level is taken as a percentage",
        "The level comes as a proportion: 0.95 means 95%.",
        lambda c: (1 + c.level / 100) / 2,
    ),
)
_CURVES = (
    slip("normal for t", "from the normal curve", _T_CURVE, lambda c: ndtri(c.area)),
    _with("n", "n for n - 2", FREEDOM, lambda c: c.n),
    _with("n - 1", "n - 1 for n - 2", FREEDOM, lambda c: c.n - 1),
    slip("cdf for ppf", "from `cdf`", _PPF, lambda c: stdtr(c.freedom, c.area)),
)

WRONG_MULTIPLIER = (
    *_CURVES,
    *inherited("", _AREAS, lambda c, area: stdtrit(c.freedom, area)),
    *together("area", _AREAS[:2], _CURVES),
    _with(
        "the number of columns, less 2, as the",
        "columns for rows",
        ROWS_NOT_COLUMNS,
        lambda c: c.columns - 2,
    ),
    slip("fixed multiplier", "when it is always 1.96", f"{_T_CURVE} {_LEVEL}", lambda c: 1.96),
    slip("fixed multiplier", "when it is always 2", f"{_T_CURVE} {_LEVEL}", lambda c: 2),
    slip(
        "multiplier left out",
        "by going just one SE each way",
        "How many SEs does this level need?",
        lambda c: 1,
    ),
    slip("level for multiplier", "with the level as the multiplier", _PPF, lambda c: c.level),
    slip("level for multiplier", "with `p` itself as the multiplier", _PPF, lambda c: c.area),
    *map(_for_fixed_rows, (6, 20, 934, 2649)),  # The sizes of the labs' own tables.
)
COMMON_MULTIPLIERS = (
    *WRONG_MULTIPLIER[:3],
    *only(WRONG_MULTIPLIER, "ignores the level")[:1],
    *only(WRONG_MULTIPLIER, "fixed multiplier"),
)
"""Those that are also looked for together with a second slip."""
