"""Errors that come from arithmetic on the wrong kind of value, or from picking out items."""

from .families import error

NUMBER = r"(?:numpy\.)?(?:float|int)\d*"
LENGTHS_DIFFER = error(
    "lengths differ",
    r"could not be broadcast together|shapes .* not aligned|same length|Column length mismatch",
    "Two arrays that should line up have different lengths.",
    "Print the length of each. Do both come from the same table, with every row?",
)

ARITHMETIC_ERRORS = (
    error("^ for a power", r"bitwise_xor|for \^", "In Python, `^` is not a power.", "Use `**`."),
    error(
        "uses a missing result",
        r"NoneType",
        "Something that it uses is `None`.",
        "That comes from a function with no `return`, from `print`, or from a method such as "
        "`.append` or `.sort`, which gives nothing back.",
    ),
    error(
        "one number expected",
        r"only (?:length-1|size-1|0-dimensional) arrays can be converted"
        r"|can only convert an array of size 1|doesn't define __round__",
        "A whole array is given to something that takes one number.",
        "`math.sqrt`, `float` and `round` take one number, and `.item` needs a position. If you "
        "meant one number, is a sum or a mean missing? If not, NumPy's functions work on arrays.",
    ),
    error(
        "array for one item",
        r"setting an array element with a sequence",
        "Several values are put where an array has room for one.",
        "Inside a loop, use one row's value, not the whole column. Outside one, check that the "
        "items are all single numbers.",
    ),
    error(
        "root of a negative number",
        r"math domain error|expected a nonnegative input",
        "A `math` function was given a number that it cannot take, such as a negative one for a "
        "root.",
        "Print what goes in. Check the brackets, and that squares come before sums.",
    ),
    error(
        "divides by zero",
        r"^ZeroDivisionError",
        "Something is divided by 0.",
        "Print the bottom of each fraction. If it is a count, is a list still empty? `len(t)` "
        "counts a table's columns, not its rows.",
    ),
    LENGTHS_DIFFER,
    error(
        "decimals into whole numbers",
        r"Cannot cast ufunc",
        "`-=`, `/=` and the like change an array in place, and an array of whole numbers cannot "
        "hold decimals.",
        "Make a new array instead: `a = a - b`.",
    ),
    error(
        "list for an array",
        r"operand type.*'list'|can only concatenate list",
        "Arithmetic is tried on a list, which does not work on each item as it does in an array.",
        "`np.array` turns a list into an array. To add an item to a list, use `.append`.",
    ),
    error(
        "label or list for an array",
        r"operand type.*'tuple'|can't multiply sequence|can only concatenate tuple",
        "Arithmetic is tried on a label, a list, a pair or a table's row, which does not work as "
        "it does on an array.",
        "Print it. If it is a label, get its column with `t.column`. If it is a list, convert it "
        "with `np.array`. If it is several results, pick one. `t.rows`, and `apply` with no "
        "label, give whole rows.",
    ),
    error(
        "label or table for a column",
        r"dtype\('[<>]U\d+'\)|flexible type|operand type.*'str'|concatenate str"
        r"|convert string to float|ufunc '\w+' not supported for the input types|string indices",
        "Arithmetic is tried on something that is not numbers, such as a label or a whole table.",
        "`t.column(label)` gives a column's numbers. A label is only its name, and `t.select` "
        "gives another table.",
    ),
    error(
        "array in a condition",
        r"truth value of an array",
        "A whole array is used where one True or False is needed.",
        "`if`, `and` and `or` take one value at a time.",
    ),
    error(
        "number used as an array",
        rf"'{NUMBER}' (?:object is not (?:iterable|subscriptable)|has no len)"
        rf"|invalid index to scalar|non-iterable {NUMBER}|over a 0-d array",
        "A single number is used as if it held several.",
        "Print it. To loop n times, use `range(n)`. Has a sum or a mean been taken too early?",
    ),
    error(
        "name used as a position",
        r"(?:tuple|list) indices must be integers or slices, not str",
        "Text in square brackets is used to pick from a row, a list or a group of results.",
        "Those go by position. For a table's row, use `row.item(label)`. SciPy's results have "
        "names, which go after a dot, with no quotes.",
    ),
    error(
        "no such key",
        r"^KeyError",
        "It looks something up, as in a dictionary, and that entry is not there.",
        "Check the spelling. If it is a list of cases that you typed in, find a rule that covers "
        "them all.",
    ),
    error(
        "value used as a position",
        r"only integers, slices|indices must be integers|arrays used as indices",
        "Something that is not a whole number is used as a position.",
        "Print what is used. `for v in values` gives the values themselves, not their positions. "
        "A label picks a table's column, not a row or an item of an array.",
    ),
    error(
        "position out of range",
        r"out of bounds|index out of range",
        "It asks for a position that is not there.",
        "Positions run from 0 to one less than the length. An empty array or list has none: if it "
        "is empty, find out why. To fill one, append to it.",
    ),
    error(
        "wrong number of results",
        r"values to unpack",
        "The names on the left of `=` do not match the number of results on the right.",
        "Print the results, and count them.",
    ),
    error(
        "append on an array",
        r"'numpy\.ndarray' object has no attribute 'append'",
        "An array has no `.append`.",
        "`np.append(array, value)` gives a longer array, which you must then name.",
    ),
    error(
        "no such method",
        r"'(?P<kind>[\w.]+)' object has no attribute '(?P<unknown>\w+)'",
        "A value of type `{kind}` has no `.{unknown}`.",
        "Check the spelling, and print what comes before the dot: is it what you expect?",
    ),
)
