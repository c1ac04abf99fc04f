"""Model-written answers to the nine functions, and a notebook for them to run in.

In `answers/<function>.txt` an answer starts at the margin with the name of the mistake that it
should get, or `right`, or `located` for a hint that points at its last line, and a colon. Its code
follows on that line and on indented lines. Code with no `def` of the function is its body, and
may use `x`, `y` and `n` without setting them.
"""

import math
import re
import statistics
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

import numpy as np
import pandas as pd
from datascience import Table, are, make_array, minimize, percentile
from scipy import stats

import regression_labs
from regression_labs import datasets
from regression_labs.checks import course_function
from regression_labs.checks.probe import Namespace
from regression_labs.checks.question import COURSE_FUNCTIONS

TOOLS = {
    **{tool.__name__: tool for tool in (math, statistics, Table, make_array, minimize, percentile)},
    "np": np,
    "pd": pd,
    "stats": stats,
    "are": are,
}
EXTRA_PARAMETERS = {"rmse": ", slope, intercept", "slope_ci": ", level=0.95"}


@dataclass(frozen=True)
class Answer:
    function: str
    expected: str
    code: str
    line: int

    def __str__(self):
        return f"{self.function}.txt:{self.line}"


def definition(function, body):
    if re.search(rf"^(def {function}\(|{function} = lambda)", body, re.MULTILINE):
        return body
    if function == "standard_units":
        return "def standard_units(values):\n" + indent(
            f"x, n = values, len(values)\n{body}", "    "
        )
    start = "x, y, n = t.column(label_x), t.column(label_y), t.num_rows"
    header = f"def {function}(t, label_x, label_y{EXTRA_PARAMETERS.get(function, '')}):\n"
    return header + indent(f"{start}\n{body}", "    ")


def read(path):
    text = path.read_text(encoding="utf-8")
    for found in re.finditer(r"^([^\s#][^:\n]*): ?(.*)\n((?: .*\n)*)", text, re.MULTILINE):
        body = f"{found[2]}\n{found[3]}".replace("\n    ", "\n").strip()
        line = text.count("\n", 0, found.start()) + 1
        yield Answer(path.stem, found[1], definition(path.stem, body), line)


ANSWERS = [
    answer
    for function in COURSE_FUNCTIONS
    for answer in read(Path(__file__).parent / "answers" / f"{function}.txt")
]


def notebook(*cells):
    """A probe of a notebook that has run these cells. As in Jupyter, a cell may fail."""
    heights = datasets.heights()
    env = {**TOOLS, "__name__": "__main__", "heights": heights, "_ih": [""]}
    env |= {name: getattr(regression_labs, name) for name in COURSE_FUNCTIONS}
    for cell in map(dedent, cells):
        env["_ih"].append(cell)
        code = compile(cell, "<cell>", "exec")
        try:
            exec(code, env)
        except Exception as error:
            env["_error"] = error
    return Namespace(env)


def judged(function, body, *earlier_cells, seed=0):
    probe = notebook(*earlier_cells, definition(function, dedent(body).strip()))
    return course_function(function, seed).judge(probe)
