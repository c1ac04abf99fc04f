"""Mistakes in `rmse`."""

import numpy as np

from ..mistake import Mistake
from .facts import rms, rmse
from .families import error, inherited, on_other_data, only, slip, together, typed_in, wrong_total
from .gaps import WRONG_GAPS
from .predictions import COMMON_LINES
from .statistics import HALF_POWER, ROWS_NOT_COLUMNS

_NAME = "Read the name backwards for the steps: error, square, mean, root."
_SLIPS = (
    error(
        "number called like a function",
        r"'(?:int|float)' object is not callable",
        "A number is followed by round brackets, as if it were a function.",
        "To multiply, write `*`. `t.num_rows` takes no brackets. And a name that holds a number "
        "hides any function of that name: inside `rmse`, `slope` and `intercept` are the numbers "
        "that are passed in, not your earlier functions.",
    ),
    slip(
        "root left out",
        "by stopping at the mean squared error",
        "A mean squared error is in squared units. " + _NAME,
        lambda c: rmse(c) ** 2,
    ),
    slip(
        "halves instead of root",
        "by halving the mean squared error",
        HALF_POWER,
        lambda c: rmse(c) ** 2 / 2,
    ),
    slip(
        "sum for mean",
        "by adding up the squared errors without averaging them",
        "More rows should not make a line look worse. " + _NAME,
        lambda c: rmse(c) * np.sqrt(c.n),
    ),
    slip(
        "sum of squares only",
        "by stopping at the sum of the squared errors",
        _NAME,
        lambda c: c.errors @ c.errors,
    ),
    slip(
        "root before mean",
        "by averaging the sizes of the errors, as with `abs`, or a root taken before the mean",
        _NAME,
        lambda c: np.abs(c.errors).mean(),
    ),
    slip(
        "root before dividing",
        "by taking the root of the sum, then dividing by n, or by dividing by n twice",
        "Check what is inside the root. " + _NAME,
        lambda c: rmse(c) / np.sqrt(c.n),
    ),
    slip(
        "mean before square",
        "by averaging the errors before squaring them",
        "Errors above and below the line then cancel. " + _NAME,
        lambda c: abs(c.errors.mean()),
    ),
    slip(
        "not squared",
        "from the mean error, with no square or root",
        _NAME,
        lambda c: c.errors.mean(),
    ),
    slip(
        "not squared",
        "from the mean of prediction minus y, with no square or root",
        _NAME,
        lambda c: -c.errors.mean(),
    ),
    slip(
        "not squared",
        "from the root of the mean error, with no square",
        _NAME,
        lambda c: np.sqrt(c.errors.mean()),
    ),
    slip(
        "not squared",
        "from the root of the mean of prediction minus y, with no square",
        _NAME,
        lambda c: np.sqrt(-c.errors.mean()),
    ),
    slip(
        "doubles instead of squares",
        "by doubling the errors",
        "`* 2` doubles. `** 2` squares.",
        lambda c: np.sqrt(2 * c.errors.mean()),
    ),
    slip(
        "doubles instead of squares",
        "by doubling prediction minus y",
        "`* 2` doubles. `** 2` squares.",
        lambda c: np.sqrt(-2 * c.errors.mean()),
    ),
    Mistake(
        "root of a negative number",
        "Every result is `nan`, as from the root of a negative number or the mean of an empty "
        "array.",
        "Print what is averaged. Is it empty? Is any of it negative? If so, put the whole error "
        "in brackets before it is squared.",
        when=lambda got, c: got.ndim == 0 and np.isnan(got),
        clue=True,
    ),
    slip(
        "SD of the errors",
        "from the SD of the errors",
        "An SD takes off the mean first, so it misses a line that is too high or too low "
        "everywhere.",
        lambda c: c.errors.std(),
    ),
    slip(
        "n - 1 for n",
        "by dividing by n - 1",
        "This is a plain mean of the squared errors.",
        lambda c: np.sqrt(c.errors @ c.errors / (c.n - 1)),
    ),
    slip(
        "n - 2 for n",
        "by dividing by n - 2",
        "This is a plain mean of the squared errors.",
        lambda c: np.sqrt(c.errors @ c.errors / c.freedom),
    ),
    slip(
        "columns for rows",
        "by dividing by the number of columns",
        ROWS_NOT_COLUMNS,
        lambda c: np.sqrt(c.errors @ c.errors / c.columns),
    ),
    slip(
        "mean left out",
        "from the size of each error, with no mean",
        _NAME,
        lambda c: np.abs(c.errors),
    ),
    slip("mean left out", "by stopping at the squared errors", _NAME, lambda c: c.errors**2),
    slip("returns the errors", "by stopping at the errors", _NAME, lambda c: c.errors),
    slip(
        "stops after one row",
        "from the first row's error alone",
        "Is `return` inside a loop?",
        lambda c: abs(c.errors[0]),
    ),
    slip(
        "keeps only the last row",
        "from the last row's error alone",
        "Does the loop keep every error?",
        lambda c: abs(c.errors[-1]),
    ),
    *inherited("errors", WRONG_GAPS, lambda c, errors: rms(errors)),
    *wrong_total(lambda c, total: np.sqrt(total / c.n), lambda c: c.errors**2, "squared errors"),
    *on_other_data(rmse, "swapped", "standard", "no first", "no last"),
    typed_in("the number of rows", lambda c, k: k[0] * rmse(c) * np.sqrt(c.n)),
)
_COMMON_STEPS = only(
    _SLIPS, "root left out", "sum for mean", "root before mean", "mean before square"
)

RMSE = (
    *_SLIPS,
    *together("errors", only(WRONG_GAPS, *COMMON_LINES), _COMMON_STEPS),
    *together("errors", WRONG_GAPS[:1], _COMMON_STEPS[:2]),
)
