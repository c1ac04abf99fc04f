"""Practice for Labs 1 and 2: standard units, r and strips."""

from itertools import permutations

from .kind import Kind, slip

ABOUT_X = "Their {x} has a mean of {mean_x} {x_units} and an SD of {sd_x} {x_units}. "
ABOUT_Y = "Their {y} has a mean of {mean_y} {y_units} and an SD of {sd_y} {y_units}. "
FIVE_SDS = (-1.5, -0.5, 0, 0.5, 1.5)
"""Five values whose mean is 0 and whose SD is 1."""

LAB_1 = (
    Kind(
        "Into standard units",
        ABOUT_X + "For one {one} it is {at} {x_units}. What is that in standard units?",
        steps={
            "gap = at - mean_x": "Subtract the mean",
            "gap / sd_x": "Divide by the SD",
        },
        mistakes=(
            slip("gap", "is the gap from the mean, still in {x_units}", "How many SDs is that?"),
            slip("-gap / sd_x", "has the wrong sign", "Is {at} above the mean, or below it?"),
            slip("at / sd_x", "counts SDs from zero", "Standard units count from the mean."),
            slip("at - mean_x / sd_x", "divides only the mean by the SD", "Use brackets."),
        ),
    ),
    Kind(
        "Out of standard units",
        ABOUT_Y + "For one {one} it is {z} in standard units. What is that in {y_units}?",
        steps={
            "gap = z * sd_y": "Turn the SDs into {y_units}",
            "mean_y + gap": "Add that to the mean",
        },
        mistakes=(
            slip("gap", "is only the gap from the mean", "Where do standard units count from?"),
            slip("mean_y - gap", "is on the wrong side of the mean", "Look at the sign of {z}."),
            slip("mean_y + z", "adds SDs to {y_units}", "How many {y_units} is one SD?"),
            slip("(z - mean_y) / sd_y", "converts the wrong way", "{z} is already in SDs."),
        ),
    ),
    Kind(
        "Find the SD",
        "Their mean {x} is {mean_x} {x_units}. A value of {at} {x_units} is {z} in standard "
        "units. What is the SD?",
        steps={
            "gap = at - mean_x": "Find the gap from the mean",
            "gap / z": "Divide it by the number of SDs",
        },
        mistakes=(
            slip("gap", "is the whole gap from the mean", "How many SDs make that gap?"),
            slip("gap * z", "multiplies the gap by {z}", "The gap is already {z} SDs long."),
            slip("at / z", "counts from zero", "Standard units count from the mean."),
            slip("-gap / z", "is negative, and an SD never is", "Check each sign."),
        ),
    ),
    Kind(
        "r from five rows",
        "For five of them, the {x} is {xs} (mean {mean_x}, SD {sd_x}). In the same order, the {y} "
        "is {ys} (mean {mean_y}, SD {sd_y}). What is r for these five?",
        choices={"z_x": [FIVE_SDS], "z_y": list(permutations(FIVE_SDS))},
        derived=("xs = mean_x + sd_x * z_x", "ys = mean_y + sd_y * z_y"),
        only_if="r * np.mean(z_x * z_y) > 0",
        steps={
            "z_x = (xs - mean_x) / sd_x": "Put x in standard units",
            "z_y = (ys - mean_y) / sd_y": "Put y in standard units",
            "np.mean(z_x * z_y)": "Take the mean of the products",
        },
        mistakes=(
            slip("np.sum(z_x * z_y)", "is the sum of the products", "r is their mean."),
            slip("np.sum(z_x * z_y) / 4", "divides by n - 1", "These SDs go with dividing by n."),
            slip("np.mean(xs * ys)", "multiplies the original values", "Convert them first."),
            slip(
                "np.mean(z_x * z_y) * sd_x * sd_y",
                "multiplies gaps that still have their units",
                "Divide each gap by its SD.",
            ),
        ),
    ),
)

LAB_2 = (
    Kind(
        "A strip average",
        "For seven of them, the {x} is {xs}. In the same order, the {y} is {ys}. What is the "
        "average {y} in the strip with centre {centre} and half-width {half}? The lower end is "
        "in, and the upper end is out.",
        choices={
            "place": (-1, 0, 1),
            "reach": (1, 2),
            "noise": list(permutations(range(-2, 5, 2))),
        },
        derived=(
            "xs = mean_x + sd_x // 2 * np.arange(-3, 4)",
            "ys = np.round(mean_y + sd_y * (r * np.arange(-3, 4) + np.resize(noise, 7) / 3) / 2)",
            "centre = mean_x + sd_x // 2 * place",
            "half = sd_x // 2 * reach",
        ),
        steps={
            "low = centre - half": "Find the lower end, which is in",
            "high = centre + half": "Find the upper end, which is out",
            "strip = ys[(xs >= low) & (xs < high)]": "Keep y for the rows in the strip",
            "np.mean(strip)": "Average them",
        },
        mistakes=(
            slip("ys[abs(xs - centre) <= half].mean()", "counts both ends", "Which one is out?"),
            slip("ys[abs(xs - centre) < half].mean()", "counts neither end", "Which one is in?"),
            slip("ys[(xs > low) & (xs <= high)].mean()", "counts the wrong end", "Which is in?"),
            slip("xs[(xs >= low) & (xs < high)].mean()", "averages x", "x only picks the rows."),
            slip("strip.sum()", "is the strip's total", "Turn the total into an average."),
        ),
    ),
    Kind(
        "A half-width in standard units",
        ABOUT_X + ABOUT_Y + "To predict the {y}, you use a strip with a half-width of {half} "
        "{x_units}. What is that half-width in standard units?",
        choices={"half": (1.5, 2.5, 3, 3.5)},
        steps={"half / sd_x": "A half-width is a distance along x, so only divide by the SD of x"},
        mistakes=(
            slip("(half - mean_x) / sd_x", "subtracts the mean", "Does a distance depend on it?"),
            slip("half / sd_y", "uses the SD of y", "Along which axis is the width measured?"),
            slip("half * sd_x", "multiplies by the SD", "What fraction of one SD is {half}?"),
            slip("2 * half / sd_x", "is the whole width", "Go from the centre to one end."),
        ),
    ),
    Kind(
        "The end of a strip",
        ABOUT_X + "In standard units, a strip has centre {z} and half-width {half}. Where is its "
        "lower end, in {x_units}?",
        choices={"half": (0.1, 0.2, 0.25, 0.4)},
        steps={
            "low = z - half": "Find the lower end in standard units",
            "mean_x + low * sd_x": "Convert it",
        },
        mistakes=(
            slip("low", "is still in standard units", "Convert it to {x_units}."),
            slip("at", "is the centre", "The lower end is one half-width below it."),
            slip("at + half * sd_x", "is the upper end", "Go down from the centre."),
            slip("at - half", "takes the half-width to be in {x_units}", "It is in SDs."),
            slip("low * sd_x", "is only the gap from the mean", "Count from the mean."),
        ),
    ),
    Kind(
        "Joining two strips",
        "One strip holds {few} of them, with an average {y} of {first} {y_units}. The next strip "
        "holds {more}, with an average of {second} {y_units}. You join the two into one wide "
        "strip. What is its strip average?",
        choices={"few": (4, 5, 8, 10), "more": (12, 15, 20, 30, 40)},
        derived=("first = mean_y - np.sign(r) * sd_y", "second = round(mean_y - r * sd_y / 3)"),
        steps={
            "total = few * first + more * second": "Turn each average into a total, and add",
            "total / (few + more)": "Divide by the number of rows",
        },
        mistakes=(
            slip(
                "(first + second) / 2",
                "gives the two strips equal weight",
                "Each row counts once, and one strip has more rows.",
            ),
            slip("total", "is the wide strip's total", "Turn the total into an average."),
            slip(
                "(more * first + few * second) / (few + more)",
                "pairs each average with the other strip's count",
                "Which strip holds {more}?",
            ),
        ),
    ),
)
