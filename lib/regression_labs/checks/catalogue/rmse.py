"""Mistakes in `rmse`."""

from typing import Any

import numpy as np

from ..mistake import Mistake
from .facts import Facts, rms, rmse
from .families import StandIn, in_place_of, inherited, on_other_data, slip, typed_in, wrong_total
from .statistics import HALF_POWER, ROWS_NOT_COLUMNS

_NAME = "Read the name backwards for the steps: error, square, mean, root."
_GIVEN = "Judge the line that is passed in, which may be a poor one."
_EQUATION = "Write down the equation of the line, and compare your code with it, piece by piece."
_ERROR = "An error is the gap between a row's y and the line's prediction for it."


def _off(c: Facts, slope: Any, intercept: Any) -> Any:
    return c.y - slope * c.x - intercept


_ERRORS = (
    StandIn(
        "ignores the given line", "the regression line's residuals", _GIVEN, lambda c: c.residuals
    ),
    StandIn(
        "ignores the given line",
        "errors from the regression line's slope",
        _GIVEN,
        lambda c: _off(c, c.slope, c.line[1]),
    ),
    StandIn(
        "ignores the given line",
        "errors from the regression line's intercept",
        _GIVEN,
        lambda c: _off(c, c.line[0], c.intercept),
    ),
    StandIn(
        "slope and intercept swapped",
        "errors from a line with its slope and intercept swapped",
        "The slope is passed first. Which of the two multiplies x?",
        lambda c: _off(c, *c.line[::-1]),
    ),
    StandIn(
        "forgets the intercept",
        "errors from a line with no intercept",
        _EQUATION,
        lambda c: _off(c, c.line[0], 0),
    ),
    StandIn(
        "forgets the slope",
        "errors from a line whose slope is 1",
        _EQUATION,
        lambda c: _off(c, 1, c.line[1]),
    ),
    StandIn(
        "subtracts the intercept",
        "errors in which the intercept has the wrong sign",
        "A minus in front of a prediction needs brackets round the whole prediction. " + _EQUATION,
        lambda c: _off(c, c.line[0], -c.line[1]),
    ),
    StandIn(
        "subtracts the slope",
        "errors in which the slope has the wrong sign",
        _EQUATION,
        lambda c: _off(c, -c.line[0], c.line[1]),
    ),
    StandIn(
        "misplaced brackets",
        "errors in which the slope multiplies the intercept too",
        _EQUATION,
        lambda c: _off(c, c.line[0], c.line.prod()),
    ),
    StandIn(
        "leaves out x",
        "errors from predictions that leave out x",
        _EQUATION,
        lambda c: _off(c, 0, c.line.sum()),
    ),
    StandIn("plus for minus", "y plus its prediction", _ERROR, lambda c: 2 * c.y - c.errors),
    StandIn(
        "y for x",
        "errors from putting y into the line",
        "The line predicts from x.",
        lambda c: c.y - np.polyval(c.line, c.y),
    ),
    StandIn("x for y", "x minus each prediction", _ERROR, lambda c: c.x - c.y + c.errors),
    StandIn("predictions for errors", "the predictions", _ERROR, lambda c: c.y - c.errors),
    StandIn("mean for prediction", "the deviations of y from its mean", _GIVEN, lambda c: c.dy),
    StandIn(
        "mean for y",
        "the gaps between the predictions and the mean of y",
        _ERROR,
        lambda c: c.errors - c.dy,
    ),
    StandIn(
        "fitted values for y",
        "the gaps between the given line and the regression line",
        _ERROR,
        lambda c: c.errors - c.residuals,
    ),
    StandIn("x for prediction", "y minus x", _ERROR, lambda c: c.y - c.x),
)

_WRONG_LINES = in_place_of(
    "the errors",
    lambda c, errors: errors,
    [
        each
        for each in _ERRORS
        if each.name
        in ("subtracts the intercept", "slope and intercept swapped", "forgets the intercept")
    ],
)

RMSE = (
    slip(
        "root left out",
        "by stopping at the mean squared error",
        "That is in squared units. " + _NAME,
        lambda c: rmse(c) ** 2,
    ),
    slip(
        "halves instead of root",
        "by halving the mean squared error",
        HALF_POWER,
        lambda c: rmse(c) ** 2 / 2,
    ),
    slip(
        "squares instead of root",
        "by squaring the mean squared error",
        _NAME,
        lambda c: rmse(c) ** 4,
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
        "root before mean",
        "by adding up the sizes of the errors",
        _NAME,
        lambda c: np.abs(c.errors).sum(),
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
        "sum before square",
        "by adding up the errors before squaring them",
        "Errors above and below the line then cancel. " + _NAME,
        lambda c: abs(c.errors.sum()) / np.sqrt(c.n),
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
        "not squared",
        "from the root of the errors' mean size, with no square",
        _NAME,
        lambda c: np.sqrt(np.abs(c.errors).mean()),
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
        "Every result is `nan`, as from the root of a negative number.",
        "A mean of squares is never negative. Is the whole error in brackets before it is squared?",
        when=lambda got, c: got.ndim == 0 and np.isnan(got),
    ),
    slip(
        "squares before subtracting",
        "by squaring y and the prediction separately",
        _NAME,
        lambda c: np.sqrt(np.mean(c.y**2 - (c.y - c.errors) ** 2)),
    ),
    slip(
        "SD of the errors",
        "from the SD of the errors",
        "An SD takes off the mean first, so it misses a line that is too high or too low "
        "everywhere.",
        lambda c: c.errors.std(),
    ),
    slip(
        "median for mean",
        "from the median of the squared errors",
        _NAME,
        lambda c: np.sqrt(np.median(c.errors**2)),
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
    slip(
        "mean left out",
        "by dividing each squared error by n without adding them up",
        _NAME,
        lambda c: np.abs(c.errors) / np.sqrt(c.n),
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
    slip(
        "ignores the given line",
        "from the regression line's mean squared error, with no root",
        f"{_GIVEN} {_NAME}",
        lambda c: c.sse / c.n,
    ),
    *in_place_of("the errors", lambda c, errors: rms(errors), _ERRORS),
    *inherited(
        "prediction", _WRONG_LINES, lambda c, errors: rms(errors) ** 2, "Also, the root is missing."
    ),
    *inherited(
        "prediction",
        _WRONG_LINES,
        lambda c, errors: abs(errors.mean()),
        "Also, the errors are averaged before they are squared.",
    ),
    *wrong_total(lambda c, total: np.sqrt(total / c.n), lambda c: c.errors**2, "squared errors"),
    *on_other_data(
        rmse, "swapped", "standard", "sorted", "x sorted", "y sorted", "no first", "no last"
    ),
    typed_in("the number of rows", lambda c, k: k[0] * rmse(c) * np.sqrt(c.n)),
)
