"""Synthetic code: model-written right styles, and slips made by editing the solution."""

import re
from collections.abc import Collection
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
_NAMES = [
    "a",
    "b",
    "res",
    "val",
    "temp",
    "out",
    "num",
    "top",
    "m",
    "s",
    "result",
    "value",
    "answer",
    "my_var",
    "step1",
    "first",
    "total",
    "n",
]
_SET = re.compile(r"^ *(\w+(?:, \w+)*) = ", re.MULTILINE)
_NAME = re.compile(r"""\"[^"]*"|'[^']*'|(?<![.\w])\w+\b(?!=[^=]|\()""")
_TRIED = [
    "{table}.show({rows})",
    "{table}.num_rows",
    "{table}.labels",
    "{table}.sort({column}, descending=True).show({rows})",
    "np.mean({table}.column({column}))",
    "{name} = {table}.column({column})\nprint(np.mean({name}), np.std({name}))",
    "{name} = {table}.column({column})\nprint(min({name}), max({name}))",
    "{table}.take(np.arange({rows}))",
    "for {name} in {table}.labels:\n    print({name}, {table}.column({name})[:{rows}])",
    "{name} = make_array(1, 2, {rows})\n({name} - np.mean({name})) / np.std({name})",
]
_COMMENTS = [
    "from the formula above",
    "same as in lecture",
    "not sure about this one",
    "TODO check the units",
    "this took me a while",
    "use the earlier answer",
    "the check passes now",
    "asked about this in office hours",
]


def right(question: Question, solution: str, luck: Random) -> str:
    header = solution.partition("\n")[0]
    styles = [f"{header}\n{body}" for body in _OTHER_STYLES.get(question.name, ())]
    return luck.choice([solution, solution, *styles])


def wrong(question: Question, solution: str, luck: Random) -> str:
    """Some slips come up far more often than others, as they do in a class."""
    options = re.findall(r"^(\d)\. ", question.prompt, re.MULTILINE)
    choices = [f"{question.name} = {option}" for option in options]
    if solution not in choices:
        head, quotes, body = solution.rpartition('"""')
        once_or_throughout = [re.sub(*slip, body, count=n) for slip in _SLIPS for n in (1, 0)]
        choices = [head + quotes + edited for edited in dict.fromkeys(once_or_throughout)]
    choices = [choice for choice in choices if choice != solution] or [f"{question.name} = 0.5"]
    Random(question.name).shuffle(choices)
    return luck.choices(choices, [1 / rank for rank in range(1, len(choices) + 1)])[0]


def renamed(code: str, keep: Collection[str], luck: Random) -> str:
    """With other names for the variables that it sets, but for those to `keep`."""
    names = dict.fromkeys(name for names in _SET.findall(code) for name in names.split(", "))
    free = [name for name in _NAMES if name not in keep and not re.search(rf"\b{name}\b", code)]
    luck.shuffle(free)
    new = dict(zip((name for name in names if name not in keep), free, strict=False))
    return _NAME.sub(lambda found: new.get(found[0], found[0]), code)


def commented(code: str, luck: Random) -> str:
    return f"# {luck.choice(_COMMENTS)}\n{code}"


def tried(table: str, luck: Random) -> str:
    """A scratch cell that looks at a table, and changes nothing that the lab uses."""
    name, rows = f"try_{luck.choice(_NAMES)}", luck.choice([3, 5, 5, 10, 10, 20])
    return luck.choice(_TRIED).format(table=table, name=name, rows=rows, column=luck.randrange(2))
