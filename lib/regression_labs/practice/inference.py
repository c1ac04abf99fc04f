"""Practice for Lab 7: least squares, and how far to trust a slope."""

from itertools import permutations

from .kind import Kind, slip
from .line import LINE, ROUND_LINE, SLOPE

SUM_OF_SQUARES = "An SD squared is the mean of the centred squares. What is their sum?"

LAB_7 = (
    Kind(
        "The RMSE of a line",
        LINE + "For three new ones, the {x} is {xs}. In the same order, the {y} is {ys}. What "
        "is the line's RMSE on these three?",
        choices={"misses": list(permutations((-0.9, -0.4, 0.3, 0.7), 3))},
        derived=(
            *ROUND_LINE,
            "xs = mean_x + sd_x * np.arange(-1, 2)",
            "ys = np.round(slope * xs + intercept + misses * sd_y)",
        ),
        steps={
            "errors = ys - (slope * xs + intercept)": "Find the errors",
            "square = np.mean(errors**2)": "Square them, and take the mean",
            "np.sqrt(square)": "Take the root",
        },
        mistakes=(
            slip("square", "is the mean squared error", "One step is left."),
            slip("np.sqrt(3 * square)", "is the root of the sum", "Average the squares first."),
            slip("np.mean(abs(errors))", "averages the errors' sizes", "Square them first."),
            slip("abs(np.mean(errors))", "lets the errors cancel", "Square before you average."),
        ),
    ),
    Kind(
        "The centred formula",
        "For four of them, the {x} is {xs}. In the same order, the {y} is {ys}. Use the centred "
        "formula to find the least squares slope for predicting {y}.",
        choices={"misses": list(permutations((-0.6, -0.2, 0.2, 0.6)))},
        derived=(
            "xs = mean_x + sd_x * np.array([-2, -1, 1, 2])",
            "ys = np.round(mean_y + sd_y * (r * (xs - mean_x) / sd_x + misses / 2))",
        ),
        steps={
            "across = xs - np.mean(xs)": "Centre x",
            "up = ys - np.mean(ys)": "Centre y",
            "np.sum(across * up) / np.sum(across**2)": "Put the two sums in the formula",
        },
        mistakes=(
            slip("xs @ ys / (xs @ xs)", "comes from values that are not centred", "Centre both."),
            slip("across @ up / (up @ up)", "is the slope for predicting x", "Which is x?"),
            slip("across @ up / np.var(xs)", "divides a sum by a mean", "Use two sums."),
        ),
    ),
    Kind(
        "Estimate sigma",
        "A regression line for {y} is fitted to {n} of them. The sum of the squared residuals is "
        "{squares}. What is the estimate of sigma, in {y_units}?",
        choices={"n": range(6, 20)},
        derived=("squares = round(n * (1 - r**2) * sd_y**2)",),
        steps={
            "freedom = n - 2": "Find the degrees of freedom, after fitting two numbers",
            "np.sqrt(squares / freedom)": "Divide the sum by them, and take the root",
        },
        mistakes=(
            slip("np.sqrt(squares / n)", "divides by n", "How many degrees of freedom are left?"),
            slip("np.sqrt(squares / (n - 1))", "divides by n - 1", "A line fits two numbers."),
            slip("squares / freedom", "estimates sigma squared", "One step is left."),
        ),
    ),
    Kind(
        "The standard error",
        "A line predicts {y} from {x}, for {n} of them. The SD of the {x} is {sd_x} {x_units}, and "
        "the estimate of sigma is {sigma} {y_units}. What is the SE of the slope?",
        choices={"n": (20, 25, 40, 50, 80, 100)},
        derived=("sigma = round(np.sqrt(1 - r**2) * sd_y, 1)",),
        steps={
            "squares = n * sd_x**2": "Find the sum of squares of x, from n and the SD",
            "sigma / np.sqrt(squares)": "Divide sigma by its root",
        },
        mistakes=(
            slip("sigma / sd_x", "leaves out n", SUM_OF_SQUARES),
            slip("sigma / np.sqrt(n)", "leaves out the spread of x", SUM_OF_SQUARES),
            slip("sigma / np.sqrt(n * sd_x)", "does not square the SD", SUM_OF_SQUARES),
            slip("sigma / squares", "leaves out the root", "Look at the bottom of the formula."),
        ),
    ),
    Kind(
        "A margin of error",
        SLOPE + "It comes from {n} rows, and its SE is {se}. How far does a {percent}% confidence "
        "interval reach to each side of the slope? Use `stats.t.ppf`.",
        choices={"n": range(6, 16), "percent": (80, 90, 95)},
        derived=(*ROUND_LINE, "se = round(abs(slope) / 3, 2)"),
        steps={
            "p = (1 + percent / 100) / 2": "Leave half of the rest in each tail",
            "multiplier = stats.t.ppf(p, n - 2)": "Find t, with n - 2 degrees of freedom",
            "multiplier * se": "Multiply by the SE",
        },
        mistakes=(
            slip("1.96 * se", "uses 1.96", "That is for a 95% interval from many rows."),
            slip(
                "stats.t.ppf(percent / 100, n - 2) * se",
                "uses the level as `p`",
                "Share the rest between two tails.",
            ),
            slip("stats.t.ppf(p, n) * se", "uses n degrees of freedom", "A line fits two numbers."),
            slip("multiplier", "is the multiplier, a number of SEs", "How long is one SE?"),
            slip("2 * multiplier * se", "is the whole width", "Go from the slope to one end."),
        ),
    ),
)
