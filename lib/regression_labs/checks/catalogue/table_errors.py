"""Errors that come from mixing up tables, labels and columns."""

import re
from collections.abc import Collection, Iterable

from ..mistake import Mistake
from .families import error

_NO_COLUMN = r"""(?:The column "|The table has no column '|KeyError: ')"""
_COLUMN = "`t.column(label)` gives a column as an array. `t.select` gives another table."
_ORDER = "Functions such as `correlation` take the table first, and then two labels."

_QUOTED = error(
    "quoted parameter name",
    _NO_COLUMN + r"""(?P<label>label_?[xy]|[xy]_?label)["']""",
    'It asks for a column that is really called "{label}".',
    "Quotes make text. To use the label that `{label}` holds, leave them off.",
)

TABLE_ERRORS = (
    _QUOTED,
    error(
        "no such column",
        r"""(?:The column "|The table has no column ')(?P<label>.*?)["'](?: is not|\. Its)""",
        'It asks for a column called "{label}", and that table has none.',
        "Check the spelling and the capitals, and that it is the table that you mean.",
    ),
    error(
        "column for its label",
        r"(?s)is not a label or index|A label is a column's name|unhashable type: 'numpy.ndarray'",
        "Something else, such as a column's values, is given where its label is needed.",
        "Pass the label itself. Has its name been reused for the column?",
    ),
    error(
        "no column at that position",
        r"The index -?\d+ is not in the table",
        "It asks for a column by a position that the table does not have.",
        "Ask for columns by label. Square brackets on a table pick a column, not a row.",
    ),
    error(
        "number for the table",
        r"must be a Table, not (?:float|int)"
        r"|'(?:numpy\.)?(?:float|int)\d*' object has no attribute '(?:column|select|num_rows)'",
        "A number is used where a table is needed.",
        "Has the table's name, such as `t`, been reused for a number? Give that number a name of "
        "its own. " + _ORDER,
    ),
    error(
        "table expected",
        r"The first argument must be a Table|'(?:numpy\.ndarray"
        r"|str)' object has no attribute '(?:column|select|num_rows|apply)'",
        "An array, a label or something else is used where a table is needed.",
        "An array is already a column, and `len` counts its values. " + _ORDER,
    ),
    error(
        "t is the table",
        r"'Table' object has no attribute '(?:ppf|interval|isf|cdf|pdf)'",
        "The name before the dot holds a table, not the t curve.",
        "A table called `t` hides SciPy's `t`. Write `stats.t` for the curve.",
    ),
    error(
        "table for its column",
        r"needs an array, not a whole table|operand type.*'Table'"
        r"|'Table' object has no attribute '(?:mean|std|sum|item|var)'",
        "A table is used where an array is needed.",
        _COLUMN,
    ),
    error(
        "table called like a function",
        r"'Table' object is not callable",
        "A table is followed by round brackets, as if it were a function.",
        "`t.column(label)` gives a column. A table called `t` also hides SciPy's `t`.",
    ),
    error(
        "no such table method",
        r"'Table' object has no attribute '(?P<unknown>\w+)'",
        "A table has no `.{unknown}`.",
        "`t.column(label)` gives a column, and `t.num_rows` the number of rows.",
    ),
    error(
        "not one column",
        r"must be one row of numbers",
        "Something other than one column of numbers, such as a label, one number or two columns "
        "at once, is given where a column is needed.",
        "`t.column(label)` gives a column as an array. `apply` passes one value at a time.",
    ),
    error(
        "label or table for a column",
        r"'str' object has no attribute '(?:mean|std|sum|item|var)'",
        "A piece of text, such as a label, is used as if it held numbers.",
        "A label is only a column's name. `t.column(label)` gives its numbers. A loop over a "
        "table itself gives its labels, not its rows.",
    ),
)


_NO_ROWS = error(
    "no rows match",
    r"out of bounds for axis 0 with size 0",
    "It asks for an item of an empty array, as when `where` finds no rows.",
    "If it comes from `where`, a table need not have a row with the value that you look for. Can "
    "the result be worked out without that row?",
)
_NOT_KEPT = error(
    "new column not kept",
    _NO_COLUMN + r"""(?!(?:MidParent|Child)["'])(?P<label>.*?)["']""",
    'It asks for "{label}", which is not there.',
    "If that is a column that you add, check its spelling, and that you look in the new table: "
    "`with_column` leaves the old one as it was. If not, use the labels that are passed in.",
)


def function_errors(name: str, labels: Iterable[str], mentions: Collection[str]) -> list[Mistake]:
    """What an error means when it stops the function `name`.

    It was passed `labels`, and its code has the names in `mentions`.
    """
    adds_columns = "with_column" in mentions or "with_columns" in mentions
    passed = "|".join(map(re.escape, labels)) or "(?!)"
    return [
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
            rf"""{_NO_COLUMN}(?:{passed})["'](?: is not|\. Its)""",
            "It looks for a label that was passed in, but in some other table.",
            "Use the table that is passed in, not one from the notebook or one that has lost the "
            "column.",
        ),
        _QUOTED,
        *([_NO_ROWS] if "where" in mentions else []),
        *([_NOT_KEPT] if adds_columns else []),
        error(
            "fixed column label",
            _NO_COLUMN + r"""(?P<label>.*?)["']""",
            'It asks for "{label}", which is not one of the labels passed in.',
            "For x and y, use the labels that are passed in, with no quotes round their names. "
            "Anything else must be made inside the function first, under exactly the name that "
            "you ask for.",
        ),
    ]
