"""Errors that come from mixing up tables, labels and columns."""

from .families import error

NO_COLUMN = r"""(?:The column "|The table has no column '|label "(?=.*" not in labels))"""
_COLUMN = "`t.column(label)` gives a column as an array. `t.select` gives another table."
_ORDER = "Functions such as `correlation` take the table first, and then two labels."

QUOTED = error(
    "quoted parameter name",
    rf"(?:{NO_COLUMN}|KeyError: ')" r"""(?P<label>label_?[xy]|[xy]_?label)["']""",
    'It asks for a column that is really called "{label}".',
    "Quotes make text. To use the label that `{label}` holds, leave them off.",
)

TABLE_ERRORS = (
    QUOTED,
    error(
        "no such column",
        NO_COLUMN + r"""(?P<label>.*?)["'](?: is not|\. Its| not in)""",
        'It asks for a column called "{label}", and that table has none.',
        "Check the spelling and the capitals, and that it is the table that you mean.",
    ),
    error(
        "function for a label",
        r"<function .* is not a label or index",
        "A function is given where a column's label is needed.",
        "`apply` takes the function first, and then the label. To use a function's result, call "
        "it: that needs no `t.column`.",
    ),
    error(
        "column for its label",
        r"(?s)is not a label or index|A label is a column's name|unhashable type: 'numpy.ndarray'",
        "Something else, such as a column's values, is given where its label is needed.",
        "Pass the label itself, and check that its name has not been reused for the column. An "
        "array that you already have needs no `t.column`.",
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
        "Table without brackets",
        r"Use Table\(\)\.with_columns",
        "`Table` is used with no brackets after it.",
        "`Table()` makes an empty table, to which columns can be added.",
    ),
    error(
        "table for a count",
        r"'(?:Table|Rows)' object cannot be interpreted as an integer|'Rows' and 'int'",
        "A table, or its rows, is used where a count is needed.",
        "`t.num_rows` is the number of rows.",
    ),
    error(
        "row for the table",
        r"Attribute \((?P<unknown>\w+)\) not found in row",
        "One row of a table has no `.{unknown}`.",
        "`row.item(label)` gives one of its values. Or work on whole columns, with no loop.",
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
