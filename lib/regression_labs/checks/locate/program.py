"""Turns the student's statements and functions into steps that the search can run.

Whatever is not listed here is refused. A statement that changes a list or an array is read as one
that names a changed copy, and one that only shows something is left out.
"""

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from . import operations
from .expressions import Expressions
from .machine import Expression, Refused, Scope, variable
from .operations import OPERATORS
from .source import names_read, names_set

Step = Callable[[Scope], Any]
"""Runs a statement. It gives None unless it returns a value."""


class Program(Expressions):
    """A whole answer: a function, or the cell of a value."""

    def function(self) -> Callable[[Sequence[Any]], Any]:
        """What calls the answer, if it is a function, given a list of arguments."""
        called = self._function(ast.Name(self.name))
        return lambda arguments: called({}, arguments, {})

    def cell(self, statements: Sequence[ast.stmt], data: Scope) -> Callable[[], Any]:
        """What works out the answer, if it is a value, from its cell and the notebook's `data`.

        A refused statement is left out, so what it set stays as it is in the notebook.
        """
        self.notebook = set(data).difference(*map(names_set, statements))
        self._variables = set(data).union(*map(names_set, statements))
        steps, needed = [], set(self.notebook)
        worked_out: set[str] = set()
        for statement in statements:
            needed |= names_read(statement) - worked_out
            sets = names_set(statement)
            if not isinstance(statement, ast.FunctionDef) and sets.isdisjoint(self.swaps):
                with suppress(Refused):
                    steps.append(self._step(statement))
                    worked_out |= sets
        start = {name: value for name, value in data.items() if name in needed}
        run = _in_order(steps)

        def value() -> Any:
            run(scope := dict(start))
            return scope[self.name]

        return value

    def _block(self, statements: Sequence[ast.stmt]) -> Step:
        return _in_order([self._step(statement) for statement in statements])

    def _step(self, statement: ast.stmt) -> Step:
        self._statement = statement
        match statement:
            case ast.Return(ast.expr() as node):
                returned = self._expression(node)
                return lambda scope: returned.run(scope)
            case ast.Assign([ast.Name(name)], ast.Lambda() as found) | (
                ast.FunctionDef(name=name) as found
            ):
                self._inner[name] = found
            case ast.Assign([target], node):
                return self._assignment(target, self._expression(node))
            case ast.AugAssign(target, op, node):
                whole = ast.copy_location(ast.BinOp(target, op, node), statement)
                return self._assignment(target, self._expression(whole))
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as target, "append"), [node])):
                more = self.machine.applied(operations.listed, self._expression(node))
                longer = self.machine.applied(OPERATORS[ast.Add], variable(target.id), more)
                return self._assignment(target, longer)
            case ast.For(target, node, body, []):
                each, step = self._each(target, node), self._block(body)
                return lambda scope: next(
                    (value for _ in each(scope) if (value := step(scope)) is not None), None
                )
            case ast.If(node, body, otherwise):
                test, yes, no = self._expression(node), self._block(body), self._block(otherwise)
                return lambda scope: (yes if test.run(scope) else no)(scope)
            case ast.Import(names):
                self._imported |= {a.asname: a.name for a in names if a.asname}
                self._imported |= {a.name: a.name for a in names if not a.asname}
            case ast.ImportFrom(module, names):
                self._imported |= {a.asname or a.name: f"{module}.{a.name}" for a in names}
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as owner), [subject, *_]) as node):
                with suppress(Refused):
                    return self._not_kept(subject if self._full_name(owner) else owner, node)
            case ast.Expr() | ast.Pass() | ast.Assert() | ast.Raise():
                pass
            case _:
                raise Refused
        return _in_order([])

    def _not_kept(self, target: ast.expr, node: ast.expr) -> Step:
        """`t.where(...)` on its own reads as `t = first(t, t.where(...))`, for an edit to keep."""
        if not (isinstance(target, ast.Name) and target.id in self._variables):
            raise Refused
        unchanged = self._applied(operations.first, target, node)
        return self._assignment(target, self._noted(unchanged, node))

    def _assignment(self, target: ast.expr, value: Expression) -> Step:
        store = self._store(target)
        return lambda scope: store(scope, value.run(scope))

    def _function(self, node: ast.expr) -> Callable[[Scope, Sequence[Any], Scope], Any]:
        name = node.id if isinstance(node, ast.Name) else ""
        inner = node if isinstance(node, ast.Lambda) else self._inner.get(name)
        found = inner or self.source.definition(name)
        if not found or name in self._within or found.args.vararg or found.args.kwarg:
            raise Refused
        names = [parameter.arg for parameter in found.args.args]
        reader = copy(self)
        reader._within = (*self._within, name)
        reader._inner = dict(self._inner) if inner else {}
        own = [found.body] if isinstance(found, ast.Lambda) else found.body
        reader._variables = set(names).union(*map(names_set, own), self._variables if inner else ())
        defaults = [reader._translated(each) for each in found.args.defaults]
        if isinstance(found, ast.FunctionDef):
            body = reader._block(found.body)
        else:
            body = reader._step(ast.copy_location(ast.Return(found.body), found.body))

        def call(outer: Scope, arguments: Sequence[Any], named: Scope) -> Any:
            self.machine.spend(len(self._made) // 4 + 2)
            scope = dict(outer) if inner else {}
            for parameter, default in zip(names[::-1], defaults[::-1], strict=False):
                scope[parameter] = default.run(outer)
            scope.update(zip(names, arguments, strict=False), **named)
            return body(scope)

        return call


def _in_order(steps: Sequence[Step]) -> Step:
    def run(scope: Scope) -> Any:
        for step in steps:
            if (returned := step(scope)) is not None:
                return returned
        return None

    return run
