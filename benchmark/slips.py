"""Changes to a synthetic notebook of Lab 3, given its cells by id and its student's number."""

from collections.abc import Callable
from random import Random
from typing import Any

from regression_grader.course import answer_id

Cells = dict[str, dict[str, Any]]
Change = Callable[[Cells, int], None]

_START = "    x = t.column(label_x)\n    y = t.column(label_y)\n"
_WRONG = {
    "slope": [
        "rise = np.sum((x - np.mean(x)) * (y - np.mean(y)))\n    return rise / np.sum(x**2)",
        "r = correlation(t, label_x, label_y)\n    return r * (max(y) - min(y)) / np.std(x)",
        "r = correlation(t, label_x, label_y)\n    return (r + np.std(y)) / np.std(x)",
        "return np.mean(standard_units(x) * y) / np.mean(x)",
        "return np.cov(x, y)[0, 1] / np.std(x) ** 2",
        "steps = np.diff(y) / (np.diff(x) + 0.001)\n    return np.mean(steps)",
    ],
    "intercept": [
        "m = slope(t, label_x, label_y)\n    return (np.mean(y) - m) * np.mean(x)",
        "m = slope(t, label_x, label_y)\n    return y.item(0) - m * np.mean(x)",
        "m = slope(t, label_x, label_y)\n    return np.mean(y) - abs(m) * np.std(x)",
        "return min(y) - slope(t, label_x, label_y) * min(x) / 2",
    ],
}


def wrong_function(cells: Cells, number: int) -> None:
    """Two in three get one wrong, in ways that the demo does not use. They are model-written."""
    if number % 3:
        luck = Random(number)
        name = luck.choice(list(_WRONG))
        body = f"{_START}    {luck.choice(_WRONG[name])}  # Synthetic {number}"
        cells[answer_id(name)]["source"] = f"def {name}(t, label_x, label_y):\n{body}"


def endless_loop(cells: Cells, number: int) -> None:
    if number % 10 == 5:
        cells[answer_id("child_sds")]["source"] = "while True:\n    child_sds = 1"
