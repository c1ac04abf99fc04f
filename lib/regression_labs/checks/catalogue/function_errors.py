"""What an error means in a function, given its name, its arguments and the names in its code."""

import re
from collections.abc import Collection, Iterable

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
    "`with_column` leaves the old one as it was. If not, use the labels that are passed in.",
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


def function_errors(name: str, labels: Iterable[str], mentions: Collection[str]) -> list[Mistake]:
    """What an error means when it stops the function `name`.

    It was passed `labels`, and its code has the names in `mentions`.
    """

    def if_it_uses(mistake: Mistake, *names: str) -> list[Mistake]:
        return [mistake] if any(each in mentions for each in names) else []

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
        *([] if "linregress" in mentions else if_it_uses(own_name, name)),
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
            rf"""{NO_COLUMN}(?:{passed})["'](?: is not|\. Its)""",
            "It looks for a label that was passed in, but in some other table.",
            "Use the table that is passed in, not one from the notebook or one that has lost the "
            "column.",
        ),
        QUOTED,
        *if_it_uses(_NO_ROWS, "where"),
        *if_it_uses(_NOT_KEPT, "with_column", "with_columns"),
        *if_it_uses(_COLUMNS, "columns"),
        *if_it_uses(_MINIMIZE, "minimize"),
        *(if_it_uses(_SELECT, "select") or [_LABEL_FOR_COLUMN]),
        *(if_it_uses(_APPLY, "apply") or [_NO_COLUMN_TAKEN]),
        error(
            "fixed column label",
            no_column + r"""(?P<label>.*?)["']""",
            'It asks for "{label}", which is not one of the labels passed in.',
            "For x and y, use the labels that are passed in, with no quotes round their names. "
            "Anything else must be made inside the function first, under exactly the name that "
            "you ask for.",
        ),
    ]
