"""The regression line from r, two means and two SDs, for when the rows are not to hand."""

from .inputs import coefficient, number
from .usage import note_use


def slope_from_summaries(r: float, sd_x: float, sd_y: float) -> float:
    """The slope of the regression line, in units of y per unit of x."""
    note_use()
    r, sd_x, sd_y = coefficient(r), number(sd_x, "The SD of x"), number(sd_y, "The SD of y")
    if sd_x <= 0 or sd_y <= 0:
        raise ValueError(
            f"Both SDs must be more than 0, not {sd_x:g} and {sd_y:g}. "
            "Check the order of the arguments."
        )
    return r * sd_y / sd_x


def predict_from_summaries(
    x: float, r: float, mean_x: float, sd_x: float, mean_y: float, sd_y: float
) -> float:
    """The height of the regression line at `x`."""
    run = number(x, "x") - number(mean_x, "The mean of x")
    return number(mean_y, "The mean of y") + slope_from_summaries(r, sd_x, sd_y) * run
