"""The small edits that the search tries: those that undo the slips that beginners make."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from . import sheets
from .machine import Expression, Operation, Scope, constant, variable
from .operations import (
    ARITHMETIC,
    ATTRIBUTES,
    COMPARISONS,
    FUNCTIONS,
    LIBRARY,
    centred,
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

_SUMS = (operator.add, operator.sub)
_PRODUCTS = (times, operator.truediv)
_OPERATORS = tuple(ARITHMETIC.values())
_SUMMARIES = (mean, total, sd, variance)


def _functions(names: str) -> list[Operation]:
    return [FUNCTIONS[name] for name in names.split()]


_FAMILIES: list[tuple[Iterable[Operation], Iterable[Operation]]] = [
    (_OPERATORS, _OPERATORS[:5]),
    *(
        (family, family)
        for family in (
            [*_SUMMARIES, len, *_functions("numpy.median numpy.min numpy.max")],
            [root, square, abs, *_functions("numpy.exp numpy.log")],
            [*COMPARISONS.values()],
            [operator.and_, operator.or_],
            [*sheets.ONE_SIDED.values()],
            [*sheets.TWO_SIDED.values()],
            [LIBRARY[name] for name in ("correlation", "slope", "intercept", "slope_se")],
            [LIBRARY["fit"], LIBRARY["residuals"]],
            [ATTRIBUTES[name] for name in ("slope", "intercept", "rvalue", "pvalue", "stderr")],
            _functions("scipy.stats.t.ppf scipy.stats.t.isf scipy.stats.t.cdf scipy.stats.t.pdf"),
            _functions("scipy.stats.norm.ppf scipy.stats.norm.cdf"),
        )
    ),
    (_functions("statistics.stdev statistics.variance"), [sd, variance]),
    ([len], [sheets.num_rows]),
    ([LIBRARY["standard_units"], standardised], [centred, sd]),
]
"""Each operation on the left may have been written for one on the right."""


@dataclass(slots=True, eq=False)
class Edit:
    changes: list[tuple[Expression, Change]]


def replaced(site: Expression, other: Expression) -> Edit:
    return Edit([(site, lambda _old: other)])


def kind_of(value: Any) -> str:
    if isinstance(value, np.ndarray | list):
        return "numbers" if np.asarray(value[:1]).dtype.kind in "iuf" else ""
    if isinstance(value, int | float | np.number):
        return "number"
    return "text" if isinstance(value, str) else "table" if type(value) is sheets.Sheet else ""


class Edits:
    """The edits to a program whose expressions have been run once, and so know their values."""

    def __init__(self, program: Program) -> None:
        self._its_answer = LIBRARY.get(program.name)  # Calling that would mend anything.
        self.applied = program.machine.applied
        self.sites = [site for site in program.editable if site.scope is not None]
        self.parents = {part: site for site in self.sites for part in site.parts}
        self._targets = {
            statement: {word for name in names_set(statement) for word in name.split("_")}
            for statement in {site.statement for site in self.sites}
        }

    def plain(self) -> Iterator[Edit]:
        """Swap an operator, a name or a statistic; move brackets; add or drop a wrapper."""
        for site in self.sites:
            for other in (*self._reshaped(site), *self._renamed(site, against_its_name=False)):
                yield replaced(site, other)
        yield from self._exchanges()
        for site in self.sites:
            for change in self._wrappers(site):
                yield Edit([(site, change)])

    def bolder(self) -> Iterator[Edit]:
        """Put in a quantity that was left out, or put one in place of another."""
        atoms: dict[Any, list[tuple[Expression, str]]] = {}
        for site in self.sites:
            yield from (replaced(site, new) for new in self._renamed(site, against_its_name=True))
            if (kind := kind_of(site.value)) not in ("number", "numbers"):
                continue
            assert site.scope is not None
            if (key := tuple(site.scope)) not in atoms:
                atoms[key] = list(self._quantities(site.scope, self._tables(site.scope)))
            operations = self._joins(site)
            for atom, its_kind in atoms[key]:
                if its_kind == kind and site.operation not in _OPERATORS:
                    yield replaced(site, atom)
                for join in operations:
                    yield Edit([(site, partial(self._joined, join, atom))])
                if operator.sub in operations and its_kind == kind:
                    yield Edit([(site, partial(self.applied, operator.sub, atom))])

    def _joined(self, operation: Operation, other: Expression, old: Expression) -> Expression:
        return self.applied(operation, old, other)

    def _joins(self, site: Expression) -> list[Operation]:
        """The operators that could add a term. Inside a sum, one more term is the whole sum's."""
        parent = self.parents.get(site)
        if not (
            parent or site.operation in _OPERATORS or site.statement is self.sites[-1].statement
        ):
            return []  # `r = correlation(...)` is complete: a term belongs where `r` is used.
        above = parent.operation if parent else None
        return [op for ops in (_SUMS, _PRODUCTS) if above not in ops for op in ops]

    def _reshaped(self, site: Expression) -> Iterator[Expression]:
        operation, parts, applied = site.operation, site.parts, self.applied
        if operation is None:
            return
        for written, meant in _FAMILIES:
            if operation in written:
                others = (other for other in meant if other not in (operation, self._its_answer))
                yield from (applied(other, *parts) for other in others)
        is_numeric = kind_of(site.value).startswith("number")
        for part in parts:
            if kind_of(part.value) == kind_of(site.value) or (is_numeric and len(parts) < 3):
                yield part
        for i, j in combinations(range(len(parts)), 2):
            if operation not in (operator.add, times) and (
                operation in _OPERATORS or kind_of(parts[i].value) == kind_of(parts[j].value)
            ):
                order = list(parts)
                order[i], order[j] = order[j], order[i]
                yield applied(operation, *order)
        if operation in _OPERATORS:
            yield from self._regrouped(operation, *parts)
        elif len(parts) == 1 and (inner := parts[0].operation):
            if inner in _OPERATORS:  # f(a + b) for f(a) + b, and so on.
                a, b = parts[0].parts
                f_a, f_b = applied(operation, a), applied(operation, b)
                yield from (applied(inner, *pair) for pair in ((f_a, b), (a, f_b), (f_a, f_b)))
            elif len(parts[0].parts) == 1:
                yield applied(inner, applied(operation, *parts[0].parts))

    def _regrouped(self, op: Operation, a: Expression, b: Expression) -> Iterator[Expression]:
        """`a op b`, with a bracket of `a` or of `b` moved."""
        applied = self.applied
        if a.operation in _OPERATORS:
            yield applied(a.operation, a.parts[0], applied(op, a.parts[1], b))
            yield applied(a.operation, applied(op, a.parts[0], b), a.parts[1])
        elif a.operation and len(a.parts) == 1:
            yield applied(a.operation, applied(op, a.parts[0], b))
        if b.operation in _OPERATORS:
            yield applied(b.operation, applied(op, a, b.parts[0]), b.parts[1])
        elif b.operation and len(b.parts) == 1:
            yield applied(b.operation, applied(op, a, b.parts[0]))
            if a.operation is b.operation:
                yield applied(b.operation, applied(op, a.parts[0], b.parts[0]))

    def _renamed(self, site: Expression, against_its_name: bool) -> Iterator[Expression]:
        """Other variables, labels or small numbers, in place of a variable or a constant."""
        kind = kind_of(site.value)
        if site.operation or not kind or self._suits_its_line(site) != against_its_name:
            return
        assert site.scope is not None
        for name, value in site.scope.items():
            if name != site.name and kind_of(value) == kind:
                yield variable(name)
        if site.name:
            return
        if kind == "number":
            for number in dict.fromkeys([site.value - 1, site.value + 1, 0, 1, 2, 0.5]):
                yield constant(number)
        elif kind == "text" and (parent := self.parents.get(site)):
            yield from map(constant, _texts_of(parent.parts[0].value))

    def _suits_its_line(self, site: Expression) -> bool:
        """As `label_x` does in `sd_x = ...`. Such a name is seldom the slip."""
        target = self._targets[site.statement]
        return "_" in site.name and site.name.rpartition("_")[2] in target

    def _exchanges(self) -> Iterator[Edit]:
        """Two names or labels change places all through a line, or one takes the other's place."""
        groups: dict[Any, dict[str, list[Expression]]] = defaultdict(lambda: defaultdict(list))
        for site in self.sites:
            if not site.parts and (kind := kind_of(site.value)):
                word = site.name or repr(site.value) if kind != "table" else site.name
                groups[site.statement, kind][word].append(site)
                if kind == "text" and not self._suits_its_line(site):
                    groups[None, kind][word].append(site)
        seen = set()
        for uses in groups.values():
            for a, b in combinations(uses.values(), 2):
                if (key := (*a, *b)) not in seen:
                    seen.add(key)
                    yield Edit([*_all_become(a, b[0]), *_all_become(b, a[0])])
        for (statement, _), uses in groups.items():
            for sites in uses.values():
                if statement and len(sites) > 1:
                    for other in self._renamed(sites[0], against_its_name=False):
                        yield Edit(_all_become(sites, other))

    def _wrappers(self, site: Expression) -> Iterator[Change]:
        kind = kind_of(site.value)
        if not kind.startswith("number") or not (site.parts or site.name):
            return
        wrappers: list[Operation] = [root, square, operator.neg, abs]
        if kind == "numbers":
            wrappers += [mean, total, sd, centred, standardised]
        yield from (partial(self.applied, wrapper) for wrapper in wrappers)
        if kind == "number" and isinstance(site.value, int):
            yield from (partial(self._joined, operator.sub, constant(n)) for n in (1, 2))

    def _tables(self, scope: Scope) -> list[tuple[Expression, list[Expression]]]:
        """Each table that the code uses, with the labels that it has for that table."""
        used = {site.name for site in self.sites}
        texts = {site.value: constant(site.value) for site in self.sites if type(site.value) is str}
        named = {value: variable(name) for name, value in scope.items() if type(value) is str}
        tables = [name for name, value in scope.items() if kind_of(value) == "table"]
        return [
            (
                variable(name),
                [label for text, label in (named | texts | named).items() if text in scope[name]],
            )
            for name in tables
            if name in used or len(tables) == 1
        ]

    def _quantities(
        self, scope: Scope, tables: list[tuple[Expression, list[Expression]]]
    ) -> Iterator[tuple[Expression, str]]:
        applied = self.applied
        yield from ((constant(number), "number") for number in (1, 2, 100))
        arrays, counts = [], []
        for name, value in scope.items():
            if (kind := kind_of(value)) == "numbers":
                arrays.append(variable(name))
            elif kind == "number":
                yield variable(name), kind
        for table, labels in tables:
            arrays += [applied(sheets.column, table, label) for label in labels[:2]]
            counts.append(applied(sheets.num_rows, table))
            for name in ("correlation", "slope", "intercept") if len(labels) > 1 else ():
                if LIBRARY[name] is not self._its_answer:
                    yield applied(LIBRARY[name], table, *labels[:2]), "number"
        for count in counts or [applied(len, array) for array in arrays[:1]]:
            yield count, "number"
            yield applied(root, count), "number"
            yield applied(operator.sub, count, constant(2)), "number"
        for array in arrays:
            yield array, "numbers"
            yield applied(mean, array), "number"
            yield applied(sd, array), "number"


def _all_become(sites: list[Expression], other: Expression) -> list[tuple[Expression, Change]]:
    unedited = Expression(other.run)
    return [(site, lambda _old: unedited) for site in sites]


def _texts_of(table: Any) -> list[str]:
    """A table's labels, and the names of its groups, such as "female"."""
    if type(table) is not sheets.Sheet:
        return []
    groups = [dict.fromkeys(c[:200].tolist()) for c in table.values() if c.dtype.kind == "U"]
    return [*table, *(name for names in groups if len(names) < 8 for name in names)]
