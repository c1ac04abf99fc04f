"""Turns the student's expressions into ones that the search can run. Python never runs them.

Whatever is not listed here or in `operations.py` is refused.
"""

import ast
import builtins
import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from . import operations, sheets
from .machine import Expression, Machine, Operation, Refused, Scope, constant, variable
from .operations import ATTRIBUTES, FUNCTIONS, OPERATORS, full_name
from .source import Source

_MOST_EXPRESSIONS = 300


class Expressions(ABC):
    """The code of the answer `name`. `editable` lists what may hold the fault.

    `swaps` are the right earlier answers, which stand in for the student's and are not edited.
    """

    def __init__(self, source: Source, name: str, swaps: Mapping[str, Any]) -> None:
        self.source, self.name, self.swaps = source, name, swaps
        self.machine = Machine(operations.COSTS)
        self.editable: list[Expression] = []
        self.notebook: set[str] = set()
        """The variables that a cell has from the rest of the notebook."""
        self.loops: list[ast.AST] = []
        self._made: list[Expression] = []
        self._variables: set[str] = set()
        self._imported: dict[str, str] = {}
        self._inner: dict[str, ast.FunctionDef | ast.Lambda] = {}
        self._within: tuple[str, ...] = ()
        self._statement: ast.stmt = ast.Pass()

    @abstractmethod
    def _function(self, node: ast.expr) -> Callable[[Scope, Sequence[Any], Scope], Any]:
        """What calls a function of the student's, given the caller's scope and the arguments."""

    def _store(self, target: ast.expr) -> Callable[[Scope, Any], None]:
        call = self.machine.call
        match target:
            case ast.Name(name):
                return lambda scope, value: scope.__setitem__(name, value)
            case ast.Subscript(ast.Name(name), node):
                at = self._expression(node)
                return lambda scope, value: scope.__setitem__(
                    name, call(operations.with_item, scope[name], at.run(scope), value)
                )
            case ast.Tuple(targets):
                stores = [self._store(each) for each in targets]

                def unpack(scope: Scope, values: Any) -> None:
                    for store, value in zip(stores, call(list, values), strict=True):
                        store(scope, value)

                return unpack
        raise Refused

    def _each(self, target: ast.expr, node: ast.expr) -> Callable[[Scope], Any]:
        """What sets `target` to each item of `node` in turn."""
        items, store = self._expression(node), self._store(target)
        self.loops.append(node)

        def each(scope: Scope) -> Any:
            for value in self.machine.call(list, items.run(scope)):
                self.machine.spend(len(self._made) // 4 + 2)
                yield store(scope, value)

        return each

    def _expression(self, node: ast.expr) -> Expression:
        return self._noted(self._translated(node), node)

    def _noted(self, made: Expression, node: ast.expr) -> Expression:
        made.node, made.statement = node, self._statement
        self._made.append(made)
        if len(self._made) > _MOST_EXPRESSIONS:
            raise Refused
        if self.swaps.keys().isdisjoint(self._within):
            self.editable.append(made)
        return made

    def _applied(self, operation: Operation, *nodes: ast.expr) -> Expression:
        return self.machine.applied(operation, *map(self._expression, nodes))

    def _translated(self, node: ast.expr) -> Expression:
        match node:
            case ast.Constant(value):
                return constant(sheets.copy_of(value))
            case ast.Name(name):
                return variable(name) if name in self._variables else self._global(name)
            case ast.BinOp(a, op, b) | ast.BoolOp(op, [a, b]) | ast.Compare(a, [op], [b]) if (
                type(op) in OPERATORS
            ):
                return self._applied(OPERATORS[type(op)], a, b)
            case ast.Compare(a, [op, next_op], [b, c]):
                both = [ast.Compare(a, [op], [b]), ast.Compare(b, [next_op], [c])]
                return self._applied(
                    OPERATORS[ast.And], *(ast.copy_location(n, node) for n in both)
                )
            case ast.UnaryOp(sign, a) if type(sign) in OPERATORS:
                return self._applied(OPERATORS[type(sign)], a)
            case ast.List(items) | ast.Tuple(items):
                return self._applied(operations.listed, *items)
            case ast.Subscript(a, ast.Tuple([row, column])):
                one_row = self._applied(operations.item, a, row)
                return self.machine.applied(operations.item, one_row, self._expression(column))
            case ast.Subscript(a, b):
                return self._applied(operations.item, a, b)
            case ast.Slice(low, high, step):
                ends = (self._expression(n) if n else constant(None) for n in (low, high, step))
                return self.machine.applied(slice, *ends)
            case ast.Attribute(a, name) if name in ATTRIBUTES:
                return self._applied(ATTRIBUTES[name], a)
            case ast.ListComp(a, [loop]) | ast.GeneratorExp(a, [loop]):
                return self._comprehension(a, loop)
            case ast.Call():
                return self._call(node)
        raise Refused

    def _comprehension(self, node: ast.expr, loop: ast.comprehension) -> Expression:
        each, item = self._each(loop.target, loop.iter), self._expression(node)
        tests = [self._expression(test) for test in loop.ifs]

        def run(outer: Scope) -> Any:
            scope = dict(outer)
            items = [item.run(scope) for _ in each(scope) if all(t.run(scope) for t in tests)]
            return self.machine.call(operations.listed, *items)

        return Expression(run)

    def _held_by(self, name: str) -> Any:
        return self.swaps.get(name, self.source.env.get(name, vars(builtins).get(name)))

    def _global(self, name: str) -> Expression:
        return constant(sheets.copy_of(self._held_by(name)))

    def _full_name(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name) if name in self._imported:
                return self._imported[name]
            case ast.Name(name) if name not in self._variables:
                return full_name(self._held_by(name))
            case ast.Attribute(owner, name) if owner_name := self._full_name(owner):
                return f"{owner_name}.{name}"
        return ""

    def _call(self, node: ast.Call) -> Expression:
        name, given = self._full_name(node.func), list(node.args)
        if not name and isinstance(node.func, ast.Attribute):
            name, given = f".{node.func.attr}", [node.func.value, *given]
        if name == ".apply" and len(given) > 2:
            return self._apply(*given)
        parts = [self._expression(each) for each in given]
        named = {str(each.arg): self._expression(each.value) for each in node.keywords}
        if name in FUNCTIONS:
            return self.machine.applied(FUNCTIONS[name], *_in_position(name, parts, named))
        called = self._function(node.func)
        return Expression(
            lambda scope: called(
                scope, [p.run(scope) for p in parts], {k: p.run(scope) for k, p in named.items()}
            )
        )

    def _apply(self, table: ast.expr, function: ast.expr, *labels: ast.expr) -> Expression:
        columns = [self._applied(sheets.column, table, label) for label in labels]
        called, call = self._function(function), self.machine.call
        self.loops.append(function)

        def run(scope: Scope) -> Any:
            rows = call(FUNCTIONS["builtins.zip"], *(column.run(scope) for column in columns))
            return call(FUNCTIONS["datascience.make_array"], *(called(scope, r, {}) for r in rows))

        return Expression(run)


def _in_position(name: str, parts: list[Expression], named: dict[str, Expression]) -> list[Any]:
    if not named:
        return parts
    try:
        bound = inspect.signature(FUNCTIONS[name]).bind(*parts, **named)
    except (TypeError, ValueError) as error:
        raise Refused from error
    bound.apply_defaults()
    return [part if isinstance(part, Expression) else constant(part) for part in bound.args]
