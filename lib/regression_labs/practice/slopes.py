"""Practice for Labs 5 and 6: what a slope says, and the regression effect."""

from .correlation import ABOUT_X, ABOUT_Y
from .kind import Kind, slip
from .line import ON_TOP, RISE, ROUND_LINE, SLOPE, SUMMARIES
from .studies import STUDIES

TWICE = (
    "The {y} of each is measured twice, with some noise. Both times the mean is {mean_y} "
    "{y_units} and the SD is {sd_y}, and the scatter plot is an oval. "
)
NOISY = [study for study in STUDIES if study.noisy]
RISE_AND_RUN = "Write the rise and the run in the new units, and then divide."
TOWARDS = "A prediction keeps the fraction r of the distance from the mean."

LAB_5 = (
    Kind(
        "Predict from five summaries",
        SUMMARIES + "Predict the {y}, in {y_units}, when the {x} is {at} {x_units}.",
        steps={
            "slope = r * sd_y / sd_x": "Find the slope",
            "run = at - mean_x": "Find the run from the point of averages",
            "mean_y + slope * run": "Start at the mean of y, and add the rise",
        },
        mistakes=(
            slip("slope * run", "is only the gap from the mean of y", "Where do you start?"),
            slip("mean_y + slope * at", "measures x from 0", "Measure it from the mean of x."),
            slip("mean_y + z * sd_y", "leaves out r", RISE),
            slip("mean_y + r * sd_x / sd_y * run", "swaps the two SDs", ON_TOP),
            slip("mean_y + r * run", "uses r as the slope", "That is so only in standard units."),
        ),
    ),
    Kind(
        "A slope in new units",
        SLOPE + "Take one {x_unit} as {x_factor} {x_other}s, and one {y_unit} as {y_factor} "
        "{y_other}s. What is the slope in {y_other}s per {x_other}?",
        derived=ROUND_LINE,
        steps={
            "rise = slope * y_factor": "Put the rise over one {x_unit} in {y_other}s",
            "rise / x_factor": "Divide by that run, in {x_other}s",
        },
        mistakes=(
            slip("rise", "is in {y_other}s per {x_unit}", "Convert the run too."),
            slip("slope / x_factor", "is in {y_units} per {x_other}", "Convert the rise too."),
            slip("slope * x_factor / y_factor", "converts both the wrong way", RISE_AND_RUN),
            slip("rise * x_factor", "multiplies by both factors", RISE_AND_RUN),
            slip("slope", "is the old slope", "r has no units, but a slope has."),
        ),
    ),
    Kind(
        "From the slope to r",
        ABOUT_X + ABOUT_Y + SLOPE + "What is r?",
        derived=ROUND_LINE,
        steps={
            "rise = slope * sd_x": "Find the rise over one SD of x",
            "rise / sd_y": "Put that rise in SDs of y",
        },
        mistakes=(
            slip("slope * sd_y / sd_x", "swaps the two SDs", "That ratio turns r into a slope."),
            slip("rise", "is the rise in {y_units} over one SD of x", "Put it in SDs too."),
            slip("slope / sd_y", "is the rise in SDs over one {x_unit}", "Go a whole SD of x."),
            slip("slope", "is the slope, which has units", "Use the SDs to remove them."),
        ),
    ),
    Kind(
        "A group, not one row",
        SLOPE + "Of those whose {x} is {mean_x} {x_units}, the average {y} is {mean_y} {y_units}, "
        "which is on the line. What average does the line give for those at {at} {x_units}?",
        derived=ROUND_LINE,
        steps={
            "run = at - mean_x": "Find the difference in x between the groups",
            "mean_y + slope * run": "Add the line's rise over that run to the first average",
        },
        mistakes=(
            slip("slope * run", "is only the gap between the groups", "Add it to the first."),
            slip("slope * at", "reads the slope as a ratio", "A slope links two differences."),
            slip("mean_y + slope * at", "measures x from 0", "How far apart are the groups?"),
            slip("mean_y - slope * run", "moves the wrong way along the line", "Check the signs."),
        ),
    ),
)

LAB_6 = (
    Kind(
        "Regression to the mean",
        SUMMARIES + "For one {one}, the {x} is {at} {x_units}. How many SDs nearer to the average "
        "is its predicted {y} than its {x}?",
        steps={
            "far = abs(at - mean_x) / sd_x": "Find how many SDs x is from its mean",
            "near = abs(r) * far": "Find how many SDs the prediction is from its mean",
            "far - near": "Subtract",
        },
        mistakes=(
            slip("near", "is how far the prediction is from its mean", "Compare that with x."),
            slip("far", "is the whole distance of x from its mean", TOWARDS),
            slip("near - far", "has the wrong sign", "Take the smaller distance from the larger."),
            slip("far + near", "adds the two distances", "Compare their sizes, without signs."),
        ),
    ),
    Kind(
        "The effect runs backwards",
        SUMMARIES + "For one {one}, the {y} is {known} {y_units}. Predict its {x}, in {x_units}.",
        derived=("known = mean_y + z * sd_y",),
        steps={
            "z = (known - mean_y) / sd_y": "Put the known value in standard units",
            "predicted = r * z": "Predict in SDs, with the same r in both directions",
            "mean_x + predicted * sd_x": "Convert it to {x_units}",
        },
        mistakes=(
            slip("mean_x + z / r * sd_x", "solves the other line for x", TOWARDS),
            slip("mean_x + z * sd_x", "leaves out r", TOWARDS),
            slip("predicted", "is still in standard units", "Convert it to {x_units}."),
            slip("mean_x + predicted * sd_y", "converts back with the wrong SD", "Whose SD?"),
        ),
    ),
    Kind(
        "r from a group's two averages",
        TWICE + "A large group is chosen by its first measurements, which average {first}. Its "
        "second measurements average {second}. What is r between the two measurements?",
        studies=NOISY,
        derived=("first = mean_y + z * sd_y", "second = mean_y + abs(r) * z * sd_y"),
        steps={
            "before = first - mean_y": "Find the group's first gap from the mean",
            "after = second - mean_y": "Find its second gap",
            "after / before": "The SDs are equal, so find the fraction of the gap that is kept",
        },
        mistakes=(
            slip("1 - after / before", "is the fraction that is lost", TOWARDS),
            slip("before / after", "is more than 1, which r never is", TOWARDS),
            slip("second / first", "measures from 0", "Measure each average from the mean."),
        ),
    ),
    Kind(
        "Why it happens",
        "Their true {y} follows a normal curve with mean {mean_y} {y_units} and SD {sd_y}. A noisy "
        "measurement gives {reading}, which is equally far from {low} and {high}. How many times "
        "as likely is a true value of {low} as one of {high}? At `z` SDs, the curve's height is "
        "proportional to `np.exp(-(z**2) / 2)`.",
        studies=NOISY,
        choices={"z": (1, 1.25, 1.5, 2, 2.25), "noise": (0.25, 0.5, 0.75)},
        derived=(
            "reading = mean_y + z * sd_y",
            "low = reading - noise * sd_y",
            "high = reading + noise * sd_y",
        ),
        steps={
            "near = (low - mean_y) / sd_y": "Put the first true value in standard units",
            "far = (high - mean_y) / sd_y": "Do the same for the second",
            "np.exp(-(near**2) / 2) / np.exp(-(far**2) / 2)": "Divide the two heights",
        },
        mistakes=(
            slip("np.exp((near**2 - far**2) / 2)", "is the ratio upside down", "Which is rarer?"),
            slip("np.exp(far**2 - near**2)", "leaves out the `/ 2`", "It goes inside `np.exp`."),
            slip("np.exp((far - near) / 2)", "does not square z", "Use `**2`."),
            slip("1", "compares only the noise", "Are the two true values equally common?"),
        ),
    ),
)
