"""Errors that beginners meet in any question, told by their text. The first match is the hint.

Each must be true of a single statement as well as of a function, on Python 3.11 to 3.14.
"""

from ..mistake import Mistake
from .families import error
from .table_errors import TABLE_ERRORS

_NUMBER = r"(?:numpy\.)?(?:float|int)\d*"
_FUNCTION = r"(?:function|method|builtin_function_or_method|[\w.]*_ArrayFunctionDispatcher)"

_NAMES = (
    error(
        "missing import",
        r"name '(?P<unknown>np|numpy|math|stats|scipy|pd|statistics)' is not defined",
        "Nothing has been imported under the name `{unknown}`.",
        "Run the lab's first cell, and see what it imports. NumPy is called `np` there.",
    ),
    error(
        "missing np.",
        r"name '(?P<unknown>mean|average|std|sqrt|var|median)' is not defined",
        "Nothing is called `{unknown}` at that point.",
        "NumPy's function is `np.{unknown}`. If you meant a number of your own, set it first.",
    ),
    error(
        "unknown name",
        r"NameError: name '(?P<unknown>\w+)' is not defined",
        "Nothing is called `{unknown}` at that point.",
        "Check its spelling, and that it is set before it is used. In a function, the names must "
        "match those in the `def` line.",
    ),
    error(
        "name used before it is set",
        r"(?:local|free) variable '(?P<unknown>\w+)'",
        "`{unknown}` is set inside the function, and is used before that has happened.",
        "If `{unknown}` is also a function that you call, give your result another name. If it is "
        "a total, start it before the loop.",
    ),
    error(
        "calls itself",
        r"^RecursionError",
        "A function keeps calling itself, directly or through another.",
        "Build each function only from the ones that came before it.",
    ),
    error(
        "no such function",
        r"module '(?P<module>[\w.]+)' has no attribute '(?P<unknown>\w+)'",
        "`{module}` has nothing called `{unknown}`.",
        "Check the spelling. NumPy has `np.mean`, `np.std`, `np.sum` and `np.sqrt`.",
    ),
    error(
        "failed import",
        r"^(?:ModuleNotFound|Import)Error",
        "An import names something that is not there.",
        "Check its spelling. The lab's first cell imports all that you need.",
    ),
)

_CALLS = (
    error(
        "curve for its multiplier",
        r"rv_continuous_frozen|'t_gen'",
        "A whole curve is used where a number is needed.",
        "Which of the curve's methods turns an area into the point that cuts it off?",
    ),
    error(
        "degrees of freedom left out",
        r"_parse_args\w*\(\) missing",
        "The t curve was not told its degrees of freedom.",
        "Pass them after the area.",
    ),
    error(
        "too few arguments",
        r"(?P<called>\w+)\(\) missing \d+ required",
        "`{called}` was given too few arguments.",
        "Look at what it takes, and pass each one, in order.",
    ),
    error(
        "too many arguments",
        r"(?P<called>\w+)\(\) takes .* given",
        "`{called}` was given the wrong number of arguments.",
        "Look at what it takes, and pass only those, in order.",
    ),
    error(
        "unknown keyword",
        r"unexpected keyword argument '(?P<keyword>\w+)'",
        "The function that is called has no parameter named `{keyword}`.",
        "Check the name, or pass the arguments in order without names.",
    ),
    error(
        "number called like a function",
        rf"'{_NUMBER}' object is not callable",
        "A number is followed by round brackets, as if it were a function.",
        "To multiply, write `*`. `t.num_rows` takes no brackets. And a name that holds a number "
        "hides any function of that name.",
    ),
    error(
        "array called like a function",
        r"'(?:numpy\.ndarray|list|tuple)' object is not callable",
        "An array or list is followed by round brackets, as if it were a function.",
        "To multiply, write `*`. For one item, use square brackets. And a name that holds an "
        "array hides any function of that name.",
    ),
    error(
        "function not called",
        rf"(?:operand type|instances of|not|convert).*'{_FUNCTION}'"
        rf"|'{_FUNCTION}' (?:object (?:is not iter|has no|cannot)|has no)|of type {_FUNCTION} "
        rf"|not a function\.",
        "A function is used as if it were its own result.",
        "To get the result, call it: put round brackets, with any arguments, after its name.",
    ),
    error(
        "square brackets for a call",
        rf"'{_FUNCTION}' object is not subscriptable",
        "A function is followed by square brackets.",
        "Call it with round ones, as in `t.column(label)`.",
    ),
    error(
        "np.array without a list",
        r"Cannot interpret '.*' as a data type",
        "A value is given where NumPy expects a type, as in `np.array(a, b)`.",
        "`np.array` takes one list: `np.array([a, b])`. `make_array` takes separate values.",
    ),
    error(
        "array as a second argument",
        r"only integer scalar arrays can be converted to a scalar index|'numpy\.(?:float64"
        r"|ndarray)' object cannot be interpreted as an integer",
        "An array or a decimal is used where one whole number is needed.",
        "`np.mean` and `np.std` take one array, so look for a comma. `range` takes a count, and a "
        "position is a whole number.",
    ),
)

_ARITHMETIC = (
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
        "`math.sqrt`, `float` and `round` take one number, and `.item` needs a position. Is a sum "
        "or a mean missing? `np.sqrt` works on arrays.",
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
        "Print the bottom of each fraction. `len(t)` counts a table's columns, not its rows.",
    ),
    error(
        "lengths differ",
        r"could not be broadcast together|shapes .* not aligned|same length|Column length mismatch",
        "Two arrays that should line up have different lengths.",
        "Print the length of each. Do both come from the same table, with every row?",
    ),
    error(
        "decimals into whole numbers",
        r"Cannot cast ufunc",
        "`-=`, `/=` and the like change an array in place, and an array of whole numbers cannot "
        "hold decimals.",
        "Make a new array instead: `a = a - b`.",
    ),
    error(
        "label or list for an array",
        r"operand type.*'(?:list|tuple)'|can't multiply sequence|can only concatenate (?:list"
        r"|tuple)",
        "Arithmetic is tried on a list, a pair or a piece of text, which does not work as it does "
        "on an array.",
        "If it is a label, get its column with `t.column`. If it is a list, convert it with "
        "`np.array`. If a function gave several results, pick one.",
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
        rf"'{_NUMBER}' (?:object is not (?:iterable|subscriptable)|has no len)"
        rf"|invalid index to scalar|non-iterable {_NUMBER}|over a 0-d array",
        "A single number is used as if it held several.",
        "Print it. To loop n times, use `range(n)`. Has a sum or a mean been taken too early?",
    ),
    error(
        "value used as a position",
        r"only integers, slices|indices must be integers|arrays used as indices",
        "Something that is not a whole number is used as a position.",
        "`for v in values` gives the values themselves, not their positions. And only a table has "
        "labels.",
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

ERRORS: tuple[Mistake, ...] = (*TABLE_ERRORS, *_NAMES, *_CALLS, *_ARITHMETIC)
