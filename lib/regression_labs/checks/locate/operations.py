"""All that the search can do: functions that change nothing, and whose results have a bound.

Each takes only the arguments listed here, so NumPy's `out` cannot be reached.
"""

import ast
import operator
import pkgutil
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np
from scipy import special, stats

import regression_labs

from ...usage import note_use
from . import sheets
from .machine import LONGEST, Operation, Refused
from .sheets import Row, Sheet


def _numbers(value: Any) -> Any:
    """Refuses text, and turns a list into an array: `[0] * 10**9` must not be built."""
    if isinstance(value, float | int | np.number):
        return value
    if (array := np.asarray(value)).dtype.kind not in "biuf":
        raise Refused
    return array


def _at_most(limit: int, number: Any) -> Any:
    if not abs(number) <= limit:
        raise Refused
    return number


def times(a: Any, b: Any) -> Any:
    return _numbers(a) * _numbers(b)


def power(a: Any, b: Any) -> Any:
    return (1.0 * _numbers(a)) ** _numbers(b)  # As floats: `9 ** 9 ** 9` overflows at once.


def square(values: Any) -> Any:
    return times(values, values)


def root(values: Any) -> Any:
    return np.sqrt(values)


def total(values: Any) -> Any:
    return np.add.reduce(values, None)


def mean(values: Any) -> Any:
    return total(values) / np.size(values)


def centred(values: Any) -> Any:
    return values - mean(values)


def variance(values: Any, ddof: int = 0) -> Any:
    return total(square(centred(values))) / (np.size(values) - ddof)


def sd(values: Any, ddof: int = 0) -> Any:
    return np.sqrt(variance(values, ddof))


def standardised(values: Any, ddof: int = 0) -> Any:
    note_use()
    return centred(values) / sd(values, ddof)


def item(values: Any, position: Any = 0) -> Any:
    return sheets.column(values, position) if isinstance(values, Sheet | Row) else values[position]


def with_item(values: Any, position: Any, value: Any) -> Any:
    changed = values.copy()
    changed[position] = value
    return changed


def listed(*items: Any) -> list[Any]:
    return list(items)


def first(kept: Any, _dropped: Any) -> Any:
    return kept


def _range(*ends: Any) -> Any:
    start, stop, step = (0, *ends, 1) if len(ends) == 1 else (*ends, 1)[:3]
    _at_most(LONGEST, (stop - start) / step)
    return np.arange(start, stop, step)


def _polyfit(x: Any, y: Any, deg: int) -> Any:
    _at_most(10**12, np.abs(x).max() + np.abs(y).max())  # LAPACK prints if it meets `nan`.
    return np.polyfit(x, y, _at_most(3, deg)) if np.ptp(x) > 1e-12 else None


def _one(function: Operation) -> Operation:
    return lambda values: function(values)


def _t_ppf(q: Any, df: Any) -> Any:
    return special.stdtrit(df, q)


def _t_interval(confidence: Any, df: Any, loc: Any = 0, scale: Any = 1) -> Any:
    return loc + scale * _t_ppf((1 + np.array([-1, 1]) * confidence) / 2, df)


def _of_library(function: Operation) -> Operation:
    def operation(*values: Any) -> Any:
        return function(*(value.table if isinstance(value, Sheet) else value for value in values))

    vars(operation)["__wrapped__"] = function  # So that arguments can be passed by name.
    return operation


LIBRARY = {
    name: _of_library(getattr(regression_labs, name))
    for name in regression_labs.__all__
    if name != "bootstrap_slopes"
}
_SPELLINGS: dict[str, Operation] = {
    "numpy.mean numpy.average statistics.mean statistics.fmean .mean": mean,
    "numpy.sum builtins.sum math.fsum .sum": total,
    "numpy.std statistics.pstdev .std": sd,
    "numpy.var statistics.pvariance .var": variance,
    "statistics.stdev": lambda values: sd(values, 1),
    "statistics.variance": lambda values: variance(values, 1),
    "numpy.median statistics.median": _one(np.median),
    "numpy.min builtins.min .min": _one(np.min),
    "numpy.max builtins.max .max": _one(np.max),
    "numpy.count_nonzero": _one(np.count_nonzero),
    "builtins.len numpy.size": len,
    "numpy.ptp": _one(np.ptp),
    "numpy.diff": _one(np.diff),
    "numpy.percentile": lambda values, q: np.percentile(values, q),
    "numpy.polyval": lambda line, x: line[0] * x + line[1] if len(line) == 2 else None,
    "scipy.stats.sem": lambda values, ddof=1: sd(values, ddof) / root(len(values)),
    "numpy.sqrt math.sqrt": root,
    "numpy.square": square,
    "numpy.abs builtins.abs math.fabs": abs,
    "numpy.exp math.exp": _one(np.exp),
    "numpy.log math.log": _one(np.log),
    "numpy.sign": _one(np.sign),
    "numpy.sort builtins.sorted": _one(np.sort),
    "numpy.round builtins.round .round": lambda a, decimals=0: np.round(a, _at_most(20, decimals)),
    "builtins.int": _one(int),
    "builtins.float": _one(float),
    "numpy.power builtins.pow math.pow": power,
    "numpy.add": operator.add,
    "numpy.subtract": operator.sub,
    "numpy.multiply": times,
    "numpy.divide": operator.truediv,
    "numpy.dot .dot": lambda a, b: np.dot(a, b),
    "numpy.linalg.norm": lambda values: root(total(square(values))),
    "numpy.array numpy.asarray .copy": _one(np.array),
    "builtins.list builtins.tuple .tolist": _one(list),
    "datascience.make_array": lambda *items: np.array(items),
    "numpy.append": lambda values, more: np.append(values, more),
    "numpy.zeros": lambda count: np.zeros(_at_most(LONGEST, int(count))),
    "numpy.arange builtins.range": _range,
    "builtins.zip": lambda *lists: list(zip(*lists, strict=False)),
    "builtins.enumerate": lambda values: list(enumerate(values)),
    ".item": item,
    "numpy.corrcoef": lambda x, y: np.corrcoef(x, y),
    "numpy.cov": lambda x, y, ddof=1: np.cov(x, y, ddof=ddof),
    "numpy.polyfit": _polyfit,
    "scipy.stats.linregress": lambda x, y: tuple(stats.linregress(x, y)),
    "scipy.stats.zscore": standardised,
    "scipy.stats.t.ppf": _t_ppf,
    "scipy.stats.t.isf": lambda q, df: -_t_ppf(q, df),
    "scipy.stats.t.cdf": lambda x, df: special.stdtr(df, x),
    "scipy.stats.t.pdf": lambda x, df: stats.t.pdf(x, df),
    "scipy.stats.t.interval": _t_interval,
    "scipy.stats.norm.ppf": _one(special.ndtri),
    "scipy.stats.norm.cdf": _one(special.ndtr),
    "datascience.Table": lambda: Sheet(),
}
FUNCTIONS = {
    **{name: operation for names, operation in _SPELLINGS.items() for name in names.split()},
    **{f".{name}": operation for name, operation in sheets.METHODS.items()},
    **{f"datascience.are.{name}": op for name, op in (sheets.ONE_SIDED | sheets.TWO_SIDED).items()},
    **{f"regression_labs.{name}": operation for name, operation in LIBRARY.items()},
}
"""By full name. A name that starts with a dot is a method."""
ATTRIBUTES: dict[str, Operation] = {
    "num_rows": sheets.num_rows,
    "num_columns": len,
    "rows": sheets.rows,
    "size": len,
    "shape": _one(np.shape),
    **{
        name: operator.itemgetter(position)
        for position, name in enumerate(["slope", "intercept", "rvalue", "pvalue", "stderr"])
    },
}
COMPARISONS: dict[type, Operation] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
ARITHMETIC: dict[type, Operation] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: times,
    ast.Div: operator.truediv,
    ast.Pow: power,
    ast.FloorDiv: operator.floordiv,
    ast.BitXor: operator.xor,
}
OPERATORS: dict[type, Operation] = {
    **ARITHMETIC,
    **COMPARISONS,
    ast.MatMult: operator.matmul,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.And: lambda a, b: a and b,
    ast.Or: lambda a, b: a or b,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
COSTS = {
    **dict.fromkeys(LIBRARY.values(), 80),
    **dict.fromkeys([sd, variance, standardised, _t_ppf, _t_interval], 15),
    **dict.fromkeys([sheets.where, FUNCTIONS["numpy.median"]], 30),
    **{FUNCTIONS[f"numpy.{name}"]: 100 for name in ("corrcoef", "cov", "polyfit", "percentile")},
    FUNCTIONS["scipy.stats.t.pdf"]: 100,
    FUNCTIONS["scipy.stats.linregress"]: 600,
}


def full_name(value: Any) -> str:
    """Such as "numpy.mean", for a module, a function above, or what holds one. Otherwise empty."""
    return value.__name__ if type(value) is ModuleType else _full_names().get(id(value), "")


@cache
def _full_names() -> dict[int, str]:
    holders = ["datascience.are", "scipy.stats.t", "scipy.stats.norm"]
    # Python makes a method afresh each time, so it has no lasting `id`. Its holder has.
    names = [name for name in FUNCTIONS if name.rpartition(".")[0] not in ("", *holders)]
    return {id(pkgutil.resolve_name(name)): name for name in [*names, *holders]}


_full_names()  # Before the class grader forks.
