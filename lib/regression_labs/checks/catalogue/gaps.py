"""Slips in the errors that `rmse` starts from. Each formula gives one error for each row."""

from typing import Any

import numpy as np

from .facts import Facts
from .families import slip
from .predictions import EQUATION

GIVEN = "Judge the line that is passed in, which may be a poor one."
_ERROR = "An error is the gap between a row's y and the line's prediction for it."


def _off(c: Facts, slope: Any, intercept: Any) -> Any:
    return c.y - slope * c.x - intercept


WRONG_GAPS = (
    slip(
        "ignores the given line",
        "with the regression line's residuals in place of the errors",
        GIVEN,
        lambda c: c.residuals,
    ),
    slip(
        "ignores the given line",
        "with errors from the regression line's slope",
        GIVEN,
        lambda c: _off(c, c.slope, c.line[1]),
    ),
    slip(
        "ignores the given line",
        "with errors from the regression line's intercept",
        GIVEN,
        lambda c: _off(c, c.line[0], c.intercept),
    ),
    slip(
        "slope and intercept swapped",
        "with errors from a line with its slope and intercept swapped",
        "The slope is passed first. Which of the two multiplies x?",
        lambda c: _off(c, *c.line[::-1]),
    ),
    slip(
        "forgets the intercept",
        "with errors from a line with no intercept",
        EQUATION,
        lambda c: _off(c, c.line[0], 0),
    ),
    slip(
        "forgets the slope",
        "with errors from a line whose slope is 1",
        EQUATION,
        lambda c: _off(c, 1, c.line[1]),
    ),
    slip(
        "subtracts the intercept",
        "with errors in which the intercept has the wrong sign",
        "A minus in front of a prediction needs brackets round the whole prediction. " + EQUATION,
        lambda c: _off(c, c.line[0], -c.line[1]),
    ),
    slip(
        "subtracts the slope",
        "with errors in which the slope has the wrong sign",
        EQUATION,
        lambda c: _off(c, -c.line[0], c.line[1]),
    ),
    slip(
        "misplaced brackets",
        "with errors in which the slope multiplies the intercept too",
        EQUATION,
        lambda c: _off(c, c.line[0], c.line.prod()),
    ),
    slip(
        "leaves out x",
        "with errors from predictions that leave out x",
        EQUATION,
        lambda c: _off(c, 0, c.line.sum()),
    ),
    slip(
        "plus for minus",
        "with y plus its prediction in place of the errors",
        _ERROR,
        lambda c: 2 * c.y - c.errors,
    ),
    slip(
        "y for x",
        "with errors from putting y into the line",
        "The line predicts from x.",
        lambda c: c.y - np.polyval(c.line, c.y),
    ),
    slip(
        "x for y",
        "with x minus each prediction in place of the errors",
        _ERROR,
        lambda c: c.x - c.y + c.errors,
    ),
    slip(
        "predictions for errors",
        "with the predictions in place of the errors",
        _ERROR,
        lambda c: c.y - c.errors,
    ),
    slip(
        "mean for prediction",
        "with the deviations of y from its mean in place of the errors",
        GIVEN,
        lambda c: c.dy,
    ),
    slip(
        "mean for y",
        "with the gaps between the predictions and the mean of y in place of the errors",
        _ERROR,
        lambda c: c.errors - c.dy,
    ),
    slip(
        "fitted values for y",
        "with the gaps between the given line and the regression line in place of the errors",
        _ERROR,
        lambda c: c.errors - c.residuals,
    ),
    slip("x for prediction", "with y minus x in place of the errors", _ERROR, lambda c: c.y - c.x),
)

COMMON_GAPS = [
    mistake
    for mistake in WRONG_GAPS
    if mistake.name
    in (
        "subtracts the intercept",
        "slope and intercept swapped",
        "forgets the intercept",
        "y for x",
    )
]
"""Those that are also looked for together with a second slip."""
