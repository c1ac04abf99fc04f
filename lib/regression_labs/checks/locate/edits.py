"""The edits that swap or move what is there: an operator, a name, a statistic or a bracket."""

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from . import sheets
from .machine import Expression, Operation, constant, variable
from .operations import (
    ARITHMETIC,
    ATTRIBUTES,
    COMPARISONS,
    FUNCTIONS,
    LIBRARY,
    centred,
    item,
    mean,
    root,
    sd,
    square,
    standardised,
    times,
    total,
    variance,
)
from .program import Program
from .source import names_set

Change = Callable[[Expression], Expression]
"""Makes a new expression, given the one that it replaces."""

OPERATORS = tuple(ARITHMETIC.values())


def _functions(names: str) -> list[Operation]:
    return [FUNCTIONS[name] for name in names.split()]


_ALIKE: list[list[Operation]] = [
    [mean, total, sd, variance, len, *_functions("numpy.median numpy.min numpy.max")],
    [root, square, abs, *_functions("numpy.exp numpy.log")],
    [*COMPARISONS.values()],
    [operator.and_, operator.or_],
    [*sheets.ONE_SIDED.values()],
    [*sheets.TWO_SIDED.values()],
    [
        LIBRARY[name]
        for name in ("correlation", "slope", "intercept", "slope_se", "fit", "residuals")
    ],
    [ATTRIBUTES[name] for name in ("slope", "intercept", "rvalue", "pvalue", "stderr")],
    _functions("scipy.stats.t.ppf scipy.stats.t.isf scipy.stats.t.cdf scipy.stats.t.pdf"),
    _functions("scipy.stats.norm.ppf scipy.stats.norm.cdf"),
]
_MISTAKEN: list[tuple[Iterable[Operation], Iterable[Operation]]] = [
    *((family, family) for family in _ALIKE),
    (OPERATORS, [operator.add, operator.sub, times, operator.truediv, ARITHMETIC[ast.Pow]]),
    (_functions("statistics.stdev statistics.variance"), [sd, variance]),
    ([len], [sheets.num_rows]),
    ([LIBRARY["standard_units"], standardised], [centred, sd]),
    ([sd, centred], [standardised]),
]
"""Each operation on the left may have been written for one on the right."""


@dataclass(slots=True, eq=False)
class Edit:
    """`adds` says that it puts something in. Such an edit can often be made in several lines."""

    changes: list[tuple[Expression, Change]]
    adds: bool = False


def replaced(site: Expression, other: Expression) -> Edit:
    return Edit([(site, lambda _old: other)])


def kind_of(value: Any) -> str:
    if isinstance(value, np.ndarray | list):
        return "numbers" if np.asarray(value[:1]).dtype.kind in "iuf" else ""
    if isinstance(value, int | float | np.number):
        return "number"
    return "text" if isinstance(value, str) else "table" if type(value) is sheets.Sheet else ""


class Sites:
    """The expressions of a program that has been run once, and so knows their values."""

    def __init__(self, program: Program) -> None:
        self.applied = program.machine.applied
        self.name, self.notebook = program.name, program.notebook
        self.all = [site for site in program.editable if site.scope is not None]
        self.parents = {part: site for site in self.all for part in site.parts}
        self.uses: dict[tuple[Any, str], dict[str, list[Expression]]] = defaultdict(dict)
        """For each line and kind of value, where each variable or constant stands."""
        for site in self.all:
            if (site.name or site.is_typed) and (kind := kind_of(site.value)):
                word = site.name or ("" if kind in ("table", "numbers") else repr(site.value))
                self.uses[site.statement, kind].setdefault(word, []).append(site)
        self._words = {
            statement: {word for name in names_set(statement) for word in name.split("_")}
            for statement in {site.statement for site in self.all}
        }

    def suits_its_line(self, site: Expression) -> bool:
        """As `label_x` does in `sd_x = ...`. Such a name is seldom the slip."""
        return "_" in site.name and site.name.rpartition("_")[2] in self._words[site.statement]


class Rearrangements(Sites):
    def likely(self) -> Iterator[Edit]:
        for site in self.all:
            yield from (replaced(site, other) for other in self._reshaped(site))
            if not self.suits_its_line(site):
                yield from (replaced(site, other) for other in self._renamed(site))
        yield from self._exchanges()
        yield from self._throughout()

    def unlikely(self) -> Iterator[Edit]:
        for site in filter(self.suits_its_line, self.all):
            yield from (replaced(site, other) for other in self._renamed(site))

    def _meant_by(self, site: Expression) -> Iterator[Operation]:
        # A call of the library's version of the answer would mend anything.
        unfit = (site.operation, LIBRARY.get(self.name))
        for written, meant in _MISTAKEN:
            if site.operation and site.operation in written:
                yield from (other for other in meant if other not in unfit)

    def _throughout(self) -> Iterator[Edit]:
        """One slip that is made for x and again for y, as `np.var` for both SDs is."""
        calls = defaultdict(list)
        for site in self.all:
            if site.operation and site.operation not in OPERATORS:
                calls[site.operation].append(site)
        for operation, sites in calls.items():
            if len(sites) > 1:
                for other in [mean] if operation is item else self._meant_by(sites[0]):
                    length = 1 if operation is item else None  # One row, for the mean of all.
                    edits = (replaced(s, self.applied(other, *s.parts[:length])) for s in sites)
                    yield Edit([change for edit in edits for change in edit.changes])

    def _reshaped(self, site: Expression) -> Iterator[Expression]:
        operation, parts, applied = site.operation, site.parts, self.applied
        if operation is None:
            return
        yield from (applied(other, *parts) for other in self._meant_by(site))
        if operation is item:
            yield applied(mean, parts[0])
        elif operation in (sd, variance) and len(parts) == 1:
            yield from (applied(operation, *parts, constant(ddof)) for ddof in (1, 2))
        is_numeric = kind_of(site.value).startswith("number")
        for part in parts:
            if kind_of(part.value) == kind_of(site.value) or (is_numeric and len(parts) < 3):
                yield part
        for i, j in combinations(range(len(parts)), 2):
            if operation not in (operator.add, times) and (
                operation in OPERATORS or kind_of(parts[i].value) == kind_of(parts[j].value)
            ):
                order = list(parts)
                order[i], order[j] = order[j], order[i]
                yield applied(operation, *order)
        if operation in OPERATORS:
            yield from self._regrouped(operation, *parts)
        elif len(parts) == 1 and (inner := parts[0].operation):
            if inner in OPERATORS:  # f(a + b) for f(a) + b, and so on.
                a, b = parts[0].parts
                f_a, f_b = applied(operation, a), applied(operation, b)
                yield from (applied(inner, *pair) for pair in ((f_a, b), (a, f_b), (f_a, f_b)))
            elif len(parts[0].parts) == 1:
                yield applied(inner, applied(operation, *parts[0].parts))

    def _regrouped(self, op: Operation, a: Expression, b: Expression) -> Iterator[Expression]:
        """`a op b`, with a bracket of `a` or of `b` moved."""
        applied = self.applied
        if a.operation in OPERATORS:
            yield applied(a.operation, a.parts[0], applied(op, a.parts[1], b))
            yield applied(a.operation, applied(op, a.parts[0], b), a.parts[1])
        elif a.operation and len(a.parts) == 1:
            yield applied(a.operation, applied(op, a.parts[0], b))
        if b.operation in OPERATORS:
            yield applied(b.operation, applied(op, a, b.parts[0]), b.parts[1])
        elif b.operation and len(b.parts) == 1:
            yield applied(b.operation, applied(op, a, b.parts[0]))
            if a.operation is b.operation:
                yield applied(b.operation, applied(op, a.parts[0], b.parts[0]))

    def _renamed(self, site: Expression) -> Iterator[Expression]:
        """Other variables, labels or small numbers, in place of a variable or a constant."""
        kind = kind_of(site.value)
        if not (kind and (site.name or site.is_typed)):
            return
        assert site.scope is not None
        for name, value in site.scope.items():
            if name != site.name and kind_of(value).removesuffix("s") == kind.removesuffix("s"):
                yield variable(name)
        if site.name:
            return
        if kind == "number":
            numbers = [site.value - 1, site.value + 1, 0, 1, 2, 0.5]
            if self.notebook:  # A cell types in its counts and widths.
                numbers += [site.value * 2, site.value / 2]
            yield from map(constant, dict.fromkeys(numbers))
        elif (parent := self.parents.get(site)) and kind_of(t := parent.parts[0].value) == "table":
            yield from map(constant, [*t, *(group for _, group in sheets.groups(t))])

    def _exchanges(self) -> Iterator[Edit]:
        """Two names or labels change places all through a line, or one takes another's place.

        Labels, and a cell's own data, named or typed, also do so all through the code.
        """
        given: dict[str, dict[str, list[Expression]]] = defaultdict(dict)
        for (_, kind), uses in self.uses.items():
            for word, sites in uses.items():
                is_data = word in self.notebook or (self.notebook and sites[0].is_typed)
                if (kind == "text" or is_data) and not self.suits_its_line(sites[0]):
                    given[kind].setdefault(word, []).extend(sites)
        groups = [*self.uses.values(), *given.values()]
        for same in dict.fromkeys(tuple(sites) for uses in groups for sites in uses.values()):
            if len(same) > 1:
                yield from (Edit(_all_become(same, new)) for new in self._renamed(same[0]))
        pairs = (combinations(uses.values(), 2) for uses in groups)
        for a, b in dict.fromkeys((tuple(a), tuple(b)) for some in pairs for a, b in some):
            yield Edit([*_all_become(a, b[0]), *_all_become(b, a[0])])


def _all_become(sites: Iterable[Expression], other: Expression) -> list[tuple[Expression, Change]]:
    unedited = Expression(other.run)
    return [(site, lambda _old: unedited) for site in sites]
