"""Errors that beginners meet in any question, told by their text. The first match is the hint.

Each must be true of a single statement as well as of a function, on Python 3.11 to 3.14.
"""

from ..mistake import Mistake
from .arithmetic_errors import ARITHMETIC_ERRORS, NUMBER
from .families import error
from .table_errors import TABLE_ERRORS

_FUNCTION = r"(?:function|method|builtin_function_or_method|[\w.]*_ArrayFunctionDispatcher)"
NOT_CALLED = (
    rf"(?:operand type|instances of|not|convert).*'{_FUNCTION}'"
    rf"|'{_FUNCTION}' (?:object (?:is not iter|has no|cannot)|has no)|of type {_FUNCTION} "
    rf"|not a function\."
)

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
        "result hides its function",
        r"local variable '(?P<unknown>standard_units|correlation|slope|intercept|fit|residuals"
        r"|slope_se)'",
        "The code sets a name `{unknown}` of its own. That hides the function `{unknown}`, even on "
        "the line that sets it.",
        "Give your result another name, and set it before you use it.",
    ),
    error(
        "name used before it is set",
        r"(?:local|free) variable '(?P<unknown>\w+)'",
        "`{unknown}` is set inside the function, and is used before that has happened.",
        "If `{unknown}` is also a function that you call, give your result another name. If it is "
        "a total, start it before the loop. If it is set under an `if`, what happens when the "
        "condition is false?",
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
        "Check the spelling, and that it belongs to that module. Type the module's name and a "
        "dot, then press Tab, to see what it has.",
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
        r"^TypeError.*(?:rv_continuous_frozen|'t_gen')",
        "A whole curve is used where a number is needed.",
        "Which of the curve's methods turns an area into the point that cuts it off?",
    ),
    error(
        "degrees of freedom left out",
        r"_parse_args\w*\(\) missing",
        "One of SciPy's curves was not told all that it needs.",
        "The t curve, `stats.t`, needs its degrees of freedom. Pass them after the area.",
    ),
    error(
        "p not passed first",
        r"\.ppf\(\) missing 1 required positional argument: 'q'",
        "`ppf` did not get its first argument, which the lab calls `p` and SciPy calls `q`.",
        "Pass `p` and then the degrees of freedom, with no `p=` in front.",
    ),
    error(
        "table or label left out",
        r"TypeError: (?P<called>correlation|slope|intercept|fit|residuals|slope_se|slope_ci)\(\) "
        r"missing .*'label_y'$",
        "`{called}` takes a table and two labels, and was given too few arguments.",
        "Pass the table first, and then the labels of x and y, not the columns themselves. Python "
        "names the last places as missing, whichever you left out.",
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
        "Look at what it takes, and pass exactly those, in order.",
    ),
    error(
        "unknown keyword",
        r"unexpected keyword argument '(?P<keyword>\w+)'",
        "The function that is called has no parameter named `{keyword}`.",
        "Check the name, or pass the arguments in order without names.",
    ),
    error(
        "number called like a function",
        rf"'{NUMBER}' object is not callable",
        "A number is followed by round brackets, as if it were a function.",
        "To multiply, write `*`. `t.num_rows` and `.slope` take no brackets. And a name that "
        "holds a number hides any function of that name, such as `sum`.",
    ),
    error(
        "array called like a function",
        r"'(?:numpy\.ndarray|list|tuple)' object is not callable",
        "An array or list is used as if it were a function.",
        "To multiply, write `*`. For one item, use square brackets. `apply` takes a function, not "
        "its result. And a name that holds an array hides any function of that name.",
    ),
    error(
        "function not called",
        NOT_CALLED,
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
        "`np.array` takes one list, `np.array([a, b])`, and `np.zeros` one size. `make_array` "
        "takes separate values.",
    ),
    error(
        "number as a second argument",
        r"^AxisError",
        "A NumPy function is told to work along an axis that the array does not have.",
        "The second argument of `np.mean`, `np.std` and `np.sum` is an axis. For one column, pass "
        "only the array.",
    ),
    error(
        "number as a second argument",
        r"return arrays must be of ArrayType",
        "A NumPy function is given one argument more than it works on.",
        "`np.sqrt` and `np.square` take one thing each, so look for a comma.",
    ),
    error(
        "label as a second argument",
        r"'str' object cannot be interpreted as an integer",
        "Text, such as a label, is used where a whole number is needed.",
        "`np.mean` and `np.std` take one array, not a table and a label. `range` takes a count.",
    ),
    error(
        "result for its function",
        r"has no attribute '__code__'",
        "Something else is given where a function is needed.",
        "`minimize` takes a function's name, with no brackets after it.",
    ),
    error(
        "array as a second argument",
        r"only integer scalar arrays can be converted to a scalar index|'numpy\.(?:float64"
        r"|ndarray)' object cannot be interpreted as an integer|integer argument expected",
        "An array or a decimal is used where one whole number is needed.",
        "`np.mean` and `np.std` take one array, so look for a comma. `range` takes a count, and a "
        "position is a whole number.",
    ),
)

_OWN_DATA = error(
    "unusable data",
    r"^DataError: ",
    "Your data cannot be used yet.",
    "The message under that cell says what to change.",
)

ERRORS: tuple[Mistake, ...] = (_OWN_DATA, *TABLE_ERRORS, *_NAMES, *_CALLS, *ARITHMETIC_ERRORS)
