"""Synthetic answers: model-written right styles, and slips made by editing the solution."""

import re
from random import Random

from regression_labs.records import Question

_XY = "    x, y = t.column(label_x), t.column(label_y)\n"
_OTHER_STYLES = {
    "standard_units": [
        "    mean, sd = np.mean(values), np.std(values)\n"
        "    return np.array([(value - mean) / sd for value in values])",
    ],
    "correlation": [
        f"{_XY}    return np.corrcoef(x, y)[0, 1]",
        "    return t.to_df()[label_x].corr(t.to_df()[label_y])",
    ],
    "slope": [
        f"{_XY}    return np.polyfit(x, y, 1)[0]",
        f"{_XY}    top = bottom = 0\n    for a, b in zip(x - x.mean(), y - y.mean()):\n"
        "        top += a * b\n        bottom += a * a\n    print(top)\n    return top / bottom",
    ],
    "intercept": [f"{_XY}    return np.mean(y - slope(t, label_x, label_y) * x)"],
    "fit": [f"{_XY}    return np.polyval(np.polyfit(x, y, 1), x)"],
    "residuals": [f"{_XY}    return y - y.mean() - slope(t, label_x, label_y) * (x - x.mean())"],
    "rmse": [f"{_XY}    return np.linalg.norm(y - slope * x - intercept) / len(x) ** 0.5"],
    "slope_se": [f"{_XY}    return stats.linregress(x, y).stderr"],
}
_SLIPS = [
    (r"np\.std\(", "np.var("),
    (r"np\.mean\(", "np.median("),
    (r"np\.mean\(", "np.sum("),
    (r"column\(label_y\)", "column(label_x)"),
    (r"column\(label_x\)", "column('MidParent')"),
    (r'(\(\w+), ("[^"]+"), ("[^"]+")', r"\1, \3, \2"),
    (r" - ", " + "),
    (r" \+ ", " - "),
    (r" / ", " * "),
    (r" \* ", " / "),
    (r"\*\*", "^"),
    (r" [-+*] [\w.]+$", ""),
    (r"return (.+)", r"print(\1)"),
    (r"return (.+)", r"return np.round(\1, 2)"),
]
_WEAK_ANSWERS = ["I am not sure.", "Because of the correlation.", "The data show it."]


def right(question: Question, solution: str, luck: Random) -> str:
    if question.written:
        sentences = solution.split(". ")
        return ". ".join(sentences[: luck.randint(min(2, len(sentences)), len(sentences))])
    header = solution.partition("\n")[0]
    styles = [f"{header}\n{body}" for body in _OTHER_STYLES.get(question.name, ())]
    return luck.choice([solution, solution, *styles])


def wrong(question: Question, solution: str, luck: Random) -> str:
    """Some slips come up far more often than others, as they do in a class."""
    if question.written:
        return luck.choice(_WEAK_ANSWERS)
    options = re.findall(r"^(\d)\. ", question.prompt, re.MULTILINE)
    choices = [f"{question.name} = {option}" for option in options]
    if solution not in choices:
        head, quotes, body = solution.rpartition('"""')
        once_or_throughout = [re.sub(*slip, body, count=n) for slip in _SLIPS for n in (1, 0)]
        choices = [head + quotes + edited for edited in dict.fromkeys(once_or_throughout)]
    choices = [choice for choice in choices if choice != solution] or [f"{question.name} = 0.5"]
    Random(question.name).shuffle(choices)
    return luck.choices(choices, [1 / rank for rank in range(1, len(choices) + 1)])[0]
