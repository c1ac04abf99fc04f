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
        "subtracts the intercept",
        "with errors in which the intercept has the wrong sign",
        "A minus in front of a prediction needs brackets round the whole prediction. " + EQUATION,
        lambda c: _off(c, c.line[0], -c.line[1]),
    ),
    slip(
        "misplaced brackets",
        "with errors in which the slope multiplies the intercept too",
        EQUATION,
        lambda c: _off(c, c.line[0], c.line.prod()),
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
)
