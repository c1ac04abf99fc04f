"""Practice for Labs 3 and 4: the line and its residuals."""

from itertools import product

from .correlation import ABOUT_X, ABOUT_Y
from .kind import Kind, slip

SUMMARIES = ABOUT_X + ABOUT_Y + "The correlation is {r}. "
SLOPE = "The line that predicts {y} from {x} has a slope of {slope} {y_units} per {x_unit}. "
LINE = SLOPE + "Its intercept is {intercept} {y_units}. "
ROUND_LINE = ("slope = round(r * sd_y / sd_x, 2)", "intercept = round(mean_y - slope * mean_x)")
ON_TOP = "A slope is in units of y per unit of x: which SD belongs on top?"
RISE = "For each SD of x, how many SDs of y does the line rise?"
EQUATION = "What else is in the equation of the line?"

LAB_3 = (
    Kind(
        "Predict in standard units",
        ABOUT_X + "Its correlation with {y} is {r}. For one {one} the {x} is {at} {x_units}. "
        "Predict the {y}, in standard units.",
        steps={
            "z = (at - mean_x) / sd_x": "Put x in standard units",
            "r * z": "Multiply by r, the slope in standard units",
        },
        mistakes=(
            slip("z", "is on the 45-degree line", "What is the regression line's slope?"),
            slip("z / r", "divides by r", "A prediction is less extreme than x."),
            slip("r * (at - mean_x)", "leaves x in {x_units}", "Convert it to SDs first."),
            slip("-r * z", "has the wrong sign", "Look at the signs of r and of x in SDs."),
        ),
    ),
    Kind(
        "The slope",
        SUMMARIES + "What is the slope of the line that predicts {y} from {x}?",
        steps={
            "rise = r * sd_y": "Find the rise over one SD of x, which is r SDs of y",
            "rise / sd_x": "Divide the rise by the run",
        },
        mistakes=(
            slip("r * sd_x / sd_y", "is the slope for predicting x from y", ON_TOP),
            slip("sd_y / sd_x", "leaves out r", RISE),
            slip("r", "is r, the slope in standard units only", "Use the two SDs."),
            slip("rise", "is the rise over a whole SD of x", "Find it over one {x_unit}."),
        ),
    ),
    Kind(
        "The intercept",
        "Their mean {x} is {mean_x} {x_units}, and their mean {y} is {mean_y} {y_units}. "
        + SLOPE
        + "What is its intercept?",
        derived=ROUND_LINE,
        steps={
            "rise = slope * mean_x": "Find the rise from x = 0 to the point of averages",
            "mean_y - rise": "Subtract it from the line's height at that point",
        },
        mistakes=(
            slip("mean_y + rise", "moves the wrong way along the line", "Which way is x = 0?"),
            slip("mean_x - slope * mean_y", "swaps the two means", "Which variable is x?"),
            slip("mean_y", "is the line's height at the mean of x", "Find its height at 0."),
            slip("rise - mean_y", "has the wrong sign", "Check the order of the subtraction."),
        ),
    ),
    Kind(
        "Predict with the line",
        LINE + "Predict the {y}, in {y_units}, when the {x} is {at} {x_units}.",
        derived=ROUND_LINE,
        steps={"slope * at + intercept": "Put x into the equation of the line"},
        mistakes=(
            slip("slope * at", "leaves out the intercept", EQUATION),
            slip("slope + at * intercept", "swaps the slope and intercept", "Which multiplies x?"),
            slip("slope * (at + intercept)", "multiplies the intercept too", "Check the brackets."),
            slip("(at - intercept) / slope", "solves the equation for x", "Here you know x."),
        ),
    ),
    Kind(
        "A gap between predictions",
        LINE + "The {x} of {one} A is {gap} {x_units} more than that of {one} B. What is A's "
        "predicted {y} minus B's?",
        choices={"gap": range(3, 9)},
        derived=ROUND_LINE,
        steps={"slope * gap": "The intercept cancels, so find only the rise over the gap in x"},
        mistakes=(
            slip("slope * gap + intercept", "is the prediction at x = {gap}", "Find a gap."),
            slip("slope", "is the gap for one {x_unit}", "These are {gap} apart."),
            slip("gap / slope", "divides by the slope", "The slope is the rise per {x_unit}."),
            slip("-slope * gap", "is B's minus A's", "Check the order of the subtraction."),
        ),
    ),
)

LAB_4 = (
    Kind(
        "A residual",
        LINE + "For one {one}, the {x} is {at} {x_units} and the {y} is {actual} {y_units}. What "
        "is its residual?",
        choices={"miss": (-0.8, -0.5, -0.3, 0.3, 0.5, 0.8)},
        derived=(*ROUND_LINE, "actual = round(slope * at + intercept + miss * sd_y)"),
        steps={
            "fitted = slope * at + intercept": "Find the fitted value",
            "actual - fitted": "Subtract it from the actual y",
        },
        mistakes=(
            slip("fitted - actual", "has the wrong sign", "Is the point above the line, or below?"),
            slip("fitted", "is the fitted value", "How far is the actual y from it?"),
            slip("actual - slope * at", "leaves out the intercept", EQUATION),
            slip("actual - slope * at + intercept", "adds the intercept", "Use brackets."),
        ),
    ),
    Kind(
        "From a residual to y",
        LINE + "For one {one}, the {x} is {at} {x_units} and the residual is {residual} "
        "{y_units}. What is its actual {y}?",
        choices={"miss": (-0.8, -0.5, 0.5, 0.8)},
        derived=(*ROUND_LINE, "residual = miss * sd_y"),
        steps={
            "fitted = slope * at + intercept": "Find the fitted value",
            "fitted + residual": "Add the residual to it",
        },
        mistakes=(
            slip("fitted - residual", "is on the wrong side of the line", "Check the sign."),
            slip("fitted", "is the fitted value", "The point is not on the line."),
            slip("slope * at + residual", "leaves out the intercept", EQUATION),
        ),
    ),
    Kind(
        "The missing residual",
        "A regression line for {y} is fitted to just five of them. Four of the residuals are "
        "{four}. What is the fifth?",
        choices={"misses": list(product((-0.5, 0.3, 0.8), (-1, 0.5), (-0.2, 0.6), (-0.7, 0.1)))},
        derived=("four = misses * sd_y",),
        steps={
            "total = np.sum(four)": "Add up the four",
            "0 - total": "Find the number that makes all five add up to 0",
        },
        mistakes=(
            slip("total", "is the sum of the other four", "What must all five add up to?"),
            slip("-total / 4", "balances only the mean of the four", "Work with their sum."),
            slip("total / 4", "is the mean of the other four", "What must all five add up to?"),
            slip("0", "is the mean of all five", "Which fifth value gives that mean?"),
        ),
    ),
    Kind(
        "The residuals of two groups",
        "One regression line for {y} is fitted to {everyone} of them. For {few} of these, the "
        "residuals average {miss} {y_units}. What is the average residual of all the others?",
        choices={"few": (10, 20, 30), "times": (1.5, 2, 2.5, 4)},
        derived=("everyone = few + few * times", "miss = z * sd_y / 2"),
        steps={
            "total = few * miss": "Find the total of the first group's residuals",
            "(0 - total) / (everyone - few)": "Share the opposite total among the others",
        },
        mistakes=(
            slip("-miss", "would balance two groups of equal size", "Balance their totals."),
            slip("-total", "is the total for the others", "Turn it into an average."),
            slip("-total / everyone", "divides by all {everyone}", "How many others are there?"),
            slip("miss / times", "has the wrong sign", "What do all the residuals add up to?"),
            slip("0", "is the average of all {everyone}", "The others must balance {miss}."),
        ),
    ),
)
