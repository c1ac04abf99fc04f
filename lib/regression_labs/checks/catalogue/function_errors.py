"""What an error means, given the code that raised it."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from ..mistake import Mistake
from .errors import NOT_CALLED
from .families import error
from .table_errors import NO_COLUMN, QUOTED

_TEXT = r"dtype\('[<>]U\d+'\)"
_NOT_ONE_COLUMN = r"must be one row of numbers"
_LABEL = "A label is only a column's name. `t.column(label)` gives its numbers."

_NO_ROWS = error(
    "no rows match",
    r"out of bounds for axis 0 with size 0",
    "It asks for an item of an empty array, as when `where` finds no rows.",
    "If it comes from `where`, a table need not have a row with the value that you look for. Can "
    "the result be worked out without that row?",
)
_NOT_KEPT = error(
    "new column not kept",
    NO_COLUMN + r"""(?!(?:MidParent|Child)["'])(?P<label>.*?)["']""",
    'It asks for "{label}", which is not there.',
    "If that is a column that you add, check its spelling, and that you look in the new table: "
    "`with_column` leaves the old one as it was. If not, check the label itself.",
)
_SELECT = error(
    "select for column",
    _TEXT,
    "Arithmetic is tried on something that is not numbers, and its code uses `select`.",
    "`t.select` gives another table. `t.column(label)` gives a column's numbers.",
)
_LABEL_FOR_COLUMN = error(
    "label for its column",
    _TEXT,
    "Arithmetic is tried on text, such as a label, or on a whole table.",
    _LABEL,
)
_BESIDE_A_STAR = r"""\*\s*(?:\w*label\w*|"[^"]*"|'[^']*')(?![\w(.])|(?:label\w*|["'])\s*\*"""
_LABEL_MULTIPLIED = error(
    "label for its column",
    rf"can't multiply sequence|{_TEXT}",
    "A label is multiplied, where its column is needed.",
    _LABEL,
)
_APPLY = error(
    "apply for a whole column",
    _NOT_ONE_COLUMN,
    "A function that needs a whole column is given something else, and the code uses `apply`.",
    "`apply` passes one value at a time. `t.column(label)` gives the whole column at once.",
)
_NO_COLUMN_TAKEN = error(
    "not one column",
    _NOT_ONE_COLUMN,
    "A function that needs a column's numbers is given something else, such as its label.",
    _LABEL,
)
_COLUMNS = error(
    "columns for column",
    r"'tuple' object is not callable",
    "A group of values is used as if it were a function, and its code uses `.columns`.",
    "`t.columns`, with an s, holds all the columns. `t.column(label)` gives one.",
)
_MINIMIZE = error(
    "minimize passes numbers",
    r"must be a Table, not float|'(?:numpy\.)?float\d*' object has no attribute 'column'",
    "A number is used where a table is needed, and its code uses `minimize`.",
    "`minimize` passes a number for every parameter, so it needs a function of numbers alone.",
)


def code_errors(mentions: Collection[str], line: str, texts: Iterable[str] = ()) -> list[Mistake]:
    """What an error at `line` means, in a function or a value whose code has `mentions`.

    `texts` are names that hold text, and so may be meant where they stand in quotes.
    """
    in_line = set(re.findall(r"\w+", line)) if line else mentions

    def if_in(names: Collection[str], mistake: Mistake, *wanted: str) -> list[Mistake]:
        return [mistake] if any(each in names for each in wanted) else []

    quoted = "|".join(map(re.escape, texts)) or "(?!)"
    return [
        QUOTED,
        replace(QUOTED, raises=rf"""{NO_COLUMN}(?P<label>{quoted})["']"""),
        *([_LABEL_MULTIPLIED] if re.search(_BESIDE_A_STAR, line) else []),
        *if_in(mentions, _NO_ROWS, "where"),
        *if_in(mentions, _NOT_KEPT, "with_column", "with_columns"),
        *if_in(in_line, _COLUMNS, "columns"),
        *if_in(mentions, _MINIMIZE, "minimize"),
        *if_in(mentions, _SELECT, "select"),
        *if_in(mentions, _APPLY, "apply"),
    ]


def function_errors(
    name: str, labels: Iterable[str], mentions: Collection[str], line: str
) -> list[Mistake]:
    """What an error means when it stops the function `name`, which was passed `labels`."""
    passed = "|".join(map(re.escape, labels)) or "(?!)"
    # A pandas table reports a missing column as a dictionary reports a missing key.
    uses_pandas = "to_df" in mentions or "DataFrame" in mentions
    no_column = rf"(?:{NO_COLUMN}|KeyError: ')" if uses_pandas else NO_COLUMN
    own_name = error(
        "uses its own name",
        rf"TypeError: {name}\(\) (?:takes|missing)|{NOT_CALLED}",
        "Its code uses the name `{name}`, which there means this very function.",
        "A function cannot use its own result: work that out from the arguments. Any other "
        "function needs round brackets, with its arguments, after its name.",
    )
    return [
        # SciPy's results have a `.slope` and an `.intercept`, which are not these functions.
        *([own_name] if name in mentions and "linregress" not in mentions else []),
        error(
            "missing default",
            rf"TypeError: {name}\(\) missing 1 required positional argument: '(?P<left>level"
            rf"|conf\w*)'",
            "It cannot be called without `{left}`.",
            "Keep the `def` line as it was given, with its default value.",
        ),
        error(
            "wrong parameters",
            rf"TypeError: {name}\(\) (?:takes|missing)",
            "Its `def` line does not match the way that it is called.",
            "Keep the `def` line as it was given, with the same parameters in the same order.",
        ),
        error(
            "looks in another table",
            rf"""{NO_COLUMN}(?:{passed})["'](?: is not|\. Its| not in)""",
            "It looks for a label that was passed in, but in some other table.",
            "Use the table that is passed in, not one from the notebook or one that has lost the "
            "column.",
        ),
        *code_errors(mentions, line),
        _LABEL_FOR_COLUMN,
        _NO_COLUMN_TAKEN,
        error(
            "fixed column label",
            no_column + r"""(?P<label>.*?)["']""",
            'It asks for "{label}", which is not one of the labels passed in.',
            "For x and y, use the labels that are passed in, with no quotes round their names. "
            "Anything else must be made inside the function first, under exactly the name that "
            "you ask for.",
        ),
    ]
