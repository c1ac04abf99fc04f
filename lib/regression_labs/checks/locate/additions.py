"""The edits that put in what was left out: a wrapper such as a root, or a whole term."""

import ast
import operator
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import product
from typing import Any

from . import sheets
from .edits import OPERATORS, Edit, Sites, kind_of, replaced
from .machine import Expression, Operation, Scope, constant, variable
from .operations import (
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
)

_SUMS = (operator.add, operator.sub)
_PRODUCTS = (times, operator.truediv)
_T_PPF, _NORMAL_PPF = FUNCTIONS["scipy.stats.t.ppf"], FUNCTIONS["scipy.stats.norm.ppf"]
_OF_TWO_COLUMNS = {
    "number": ("correlation", "slope", "intercept"),
    "numbers": ("fit", "residuals"),
}


def _complement(share: Any) -> Any:
    return 1 - share


class Additions(Sites):
    def likely(self) -> Iterator[Edit]:
        """A wrapper, a part of a line or an interval, or a variable that is never used."""
        read = {site.name for site in self.all}
        unused = [
            (variable(name), kind_of(value))
            for name, value in (self.all[-1].scope or {}).items()
            if name not in read and name not in self.notebook and kind_of(value).startswith("n")
        ]
        unread_columns = [
            self.applied(sheets.column, table, label)
            for table, labels in self._tables(self.all[-1].scope or {})
            for label in labels
            if label.name not in read | self.notebook | {""}
        ]
        calls = {site.operation: site.parts for site in self.all}
        has_half_a_line = LIBRARY["slope"] in calls and LIBRARY["intercept"] not in calls
        if has_half_a_line and self.name != "intercept":
            unused.append((self.applied(LIBRARY["intercept"], *calls[LIBRARY["slope"]]), "number"))
        for site in self._numeric:
            if site.operation is sheets.column:
                yield from (replaced(site, other) for other, _ in unused if other.name)
            elif id(site.value) in self._data:
                yield from (replaced(site, column) for column in unread_columns)
            for wrapper in self._wrappers(site):
                yield Edit([(site, partial(self.applied, wrapper))], adds=True)
            for less in (1, 2) if isinstance(site.value, int) and not site.is_typed else ():
                yield self._joined([site], operator.sub, constant(less))
            yield from self._terms(site, unused)
            match site.statement:  # `total = ...` for `total += ...`
                case ast.Assign([ast.Name(name)], node) if node is site.node:
                    if name in (site.scope or ()) and name not in self.notebook:
                        yield self._joined([site], operator.add, variable(name))
            yield from (replaced(site, other) for other in self._for_an_interval(site))
        for (_, kind), uses in self.uses.items():
            for sites in uses.values():
                for term, _ in unused if kind.startswith("n") and len(sites) > 1 else ():
                    yield self._joined(sites, times, term)
        yield from self._groups()

    def _groups(self) -> Iterator[Edit]:
        """Only one group's rows of a table, such as the sons, in one place or all through."""
        tables = [s for s in self.all if s.name in self.notebook and kind_of(s.value) == "table"]
        for name in dict.fromkeys(site.name for site in tables):
            uses = [site for site in tables if site.name == name]
            choices = [uses, *([site] for site in uses if len(uses) > 1)]
            for (label, group), sites in product(sheets.groups(uses[0].value), choices):
                rows = self.applied(sheets.where, variable(name), constant(label), constant(group))
                yield Edit([change for s in sites for change in replaced(s, rows).changes])

    def unlikely(self, numbers: Sequence[float]) -> Iterator[Edit]:
        """Any quantity that is to hand, or one of `numbers`, as a term or in place of one."""
        typed = [(constant(number), "number") for number in (1, 2, 100, *numbers)]
        by_names: dict[tuple[str, ...], list[tuple[Expression, str]]] = {}
        for site in self._numeric:
            assert site.scope is not None
            if (names := tuple(site.scope)) not in by_names:
                by_names[names] = [*self._quantities(site.scope), *typed]
            yield from self._terms(site, by_names[names])
            # In place of a variable or a helper, it would hide a slip in the lines behind that.
            for other, kind in by_names[names] if site.is_typed or site.parts else ():
                if kind == kind_of(site.value) and site.operation not in OPERATORS:
                    yield Edit(replaced(site, other).changes, adds=True)

    @cached_property
    def _numeric(self) -> list[Expression]:
        return [site for site in self.all if kind_of(site.value).startswith("number")]

    @cached_property
    def _data(self) -> set[int]:
        """The `id` of each array that was given, and not worked out."""
        columns = [site.value for site in self.all if site.operation in (sheets.column, item)]
        return set(map(id, [*columns, *(self.all[0].scope or {}).values()]))

    def _wrappers(self, site: Expression) -> Iterator[Operation]:
        if not site.is_typed:
            yield from (root, square, abs)
        elif self.notebook:  # In a cell, a typed number stands for r or an SD.
            yield from (root, square)
        if site is self.all[-1]:
            yield from (operator.neg, _complement)
        if kind_of(site.value) == "numbers":
            yield from (mean, total, sd)
            if id(site.value) in self._data:  # On a result, these would hide any slip before.
                yield from (centred, standardised)

    def _joined(self, sites: Sequence[Expression], operation: Operation, term: Expression) -> Edit:
        return Edit([(s, lambda old: self.applied(operation, old, term)) for s in sites], adds=True)

    def _terms(self, site: Expression, terms: list[tuple[Expression, str]]) -> Iterator[Edit]:
        parent = self.parents.get(site)
        if not (parent or site.operation in OPERATORS or site is self.all[-1]):
            return  # `r = correlation(...)` is complete: a further term belongs where `r` is used.
        above = parent.operation if parent else None
        # Inside a sum, one more term is the whole sum's.
        joins = [join for family in (_SUMS, _PRODUCTS) if above not in family for join in family]
        for term, kind in terms:
            yield from (self._joined([site], join, term) for join in joins)
            if operator.sub in joins and kind == kind_of(site.value):
                yield Edit([(site, partial(self.applied, operator.sub, term))], adds=True)

    def _for_an_interval(self, site: Expression) -> Iterator[Expression]:
        """The area that a level stands for, or a multiplier from the t curve."""
        applied, scope = self.applied, site.scope or {}
        given = (self.all[0].scope or {}).items()
        areas = [
            applied(mean, applied(FUNCTIONS["datascience.make_array"], variable(name), constant(1)))
            for name, level in given
            if type(level) is float and 0.5 <= level < 1 and name not in self.notebook
        ]
        is_typed = site.is_typed and kind_of(site.value) == "number"
        if site.operation is _NORMAL_PPF or (is_typed and site.value in (1.96, 2)):
            for table, _ in self._tables(scope):
                freedom = applied(operator.sub, applied(sheets.num_rows, table), constant(2))
                yield from (applied(_T_PPF, area, freedom) for area in site.parts or areas)
        # Of `p = ...` and `ppf(p, ...)`, the first is where the area is worked out.
        if site is self._origin_of_the_area:
            yield from areas

    @cached_property
    def _origin_of_the_area(self) -> Expression | None:
        area = next((s.parts[0] for s in self.all if s.operation in (_T_PPF, _NORMAL_PPF)), None)
        return area and next(site for site in self.all if site.value is area.value)

    def _tables(self, scope: Scope) -> list[tuple[Expression, list[Expression]]]:
        """Each table that the code has, with its labels for that table."""
        read = {site.name for site in self.all}
        labels = {site.value: constant(site.value) for site in self.all if type(site.value) is str}
        named = {text: variable(name) for name, text in scope.items() if type(text) is str}
        labels = {**named, **labels, **named}
        return [
            (variable(name), [label for text, label in labels.items() if text in table][:2])
            for name, table in scope.items()
            if kind_of(table) == "table" and (name in read or name not in self.notebook)
        ]

    def _quantities(self, scope: Scope) -> Iterator[tuple[Expression, str]]:
        applied = self.applied
        arrays, counts = [], []
        for name, value in scope.items():
            if (kind := kind_of(value)) == "numbers":
                yield variable(name), kind
                arrays += [variable(name)] if id(value) in self._data else []
            elif kind == "number":
                yield variable(name), kind
        for table, labels in self._tables(scope):
            columns = [applied(sheets.column, table, label) for label in labels]
            yield from ((column, "numbers") for column in columns)
            arrays += columns
            counts.append(applied(sheets.num_rows, table))
            for kind, names in _OF_TWO_COLUMNS.items() if len(labels) == 2 else ():
                functions = (LIBRARY[name] for name in names if name != self.name)
                yield from ((applied(function, table, *labels), kind) for function in functions)
        for count in counts or [applied(len, array) for array in arrays[:1]]:
            yield count, "number"
            yield applied(root, count), "number"
            yield from ((applied(operator.sub, count, constant(n)), "number") for n in (1, 2))
        for array in arrays:
            yield applied(mean, array), "number"
            yield applied(sd, array), "number"
