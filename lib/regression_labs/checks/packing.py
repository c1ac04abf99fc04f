"""Carries values, checks and functions as one string, which any version of Python can open.

Unpacking runs code, so never unpack anything that a student sent.
"""

import sys
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache, partial, reduce
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
from datascience import Table

from ..squeezing import squeeze, unsqueeze
from .function_source import remembered, source_of
from .plain_values import table_of

_PUBLIC = "regression_labs", "regression_labs.checks", "datascience", "numpy"
_COLLECTIONS: dict[str, Any] = {"list": list, "tuple": tuple, "set": set}


@dataclass(frozen=True)
class Call:
    """Unpacks as `function(*arguments, **options)`."""

    function: Any
    arguments: tuple[Any, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)

    def made(self) -> Any:
        return self.function(*self.arguments, **self.options)


@dataclass(frozen=True)
class Later:
    """Unpacks as a function that gives `value`, which is not unpacked until then."""

    value: Any


def pack(value: Any) -> str:
    packer = _Packer()
    return squeeze([packer.tree(value), packer.shared])


@cache
def unpack(text: str) -> Any:
    tree, shared = unsqueeze(text)
    return _Unpacker(shared).value(tree)


class _Packer:
    """Makes JSON trees. Anything but a plain number or text is a list that starts with its kind."""

    def __init__(self) -> None:
        self.shared: list[Any] = []
        self._seen: dict[int, tuple[int, Any]] = {}

    def tree(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            value = value.item()
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if type(value) in _COLLECTIONS.values():
            items = sorted(value) if isinstance(value, set) else value
            return [type(value).__name__, *map(self.tree, items)]
        if isinstance(value, Later):
            return ["later", self.tree(value.value)]
        if isinstance(value, Call):
            arguments = [self.tree(argument) for argument in value.arguments]
            return ["call", self.tree(value.function), arguments, self._named(value.options)]
        if is_dataclass(value) and not isinstance(value, type):
            options = {
                f.name: v for f in fields(value) if (v := getattr(value, f.name)) is not f.default
            }
            return self.tree(Call(type(value), options=options))
        if id(value) not in self._seen:  # Each variant of a question may use the same table.
            self.shared.append(self._large(value))
            self._seen[id(value)] = len(self.shared) - 1, value
        return ["shared", self._seen[id(value)][0]]

    def _named(self, values: dict[str, Any]) -> dict[str, Any]:
        return {name: self.tree(value) for name, value in values.items()}

    def _large(self, value: Any) -> list[Any]:
        if isinstance(value, Table):
            return ["table", self._named({label: value.column(label) for label in value.labels})]
        if isinstance(value, dict):
            return ["dict", *map(self.tree, value.items())]
        if isinstance(value, ModuleType):
            return ["import", value.__name__]
        if address := _address(value):
            return ["import", *address]
        if isinstance(value, FunctionType | type):
            return self._code(value)
        if isinstance(value, range) or np.ndim(value) == 1 or isinstance(value, np.ndarray):
            return ["array", np.asarray(value).tolist()]
        raise ValueError(f"A {type(value).__name__} cannot go into a test.")

    def _code(self, thing: Any) -> list[Any]:
        """Its source, after that of the functions which it calls, and the values that they use."""
        sources: dict[Any, str] = {}
        values = {}

        def gather(current: Any) -> None:
            sources[current] = ""
            source, needs = source_of(current)
            for name, needed in needs.items():
                defined = isinstance(needed, FunctionType | type) and needed.__name__ == name
                if not defined or _address(needed):
                    values[name] = needed
                elif needed not in sources:
                    gather(needed)
            del sources[current]
            sources[current] = f"_lambda = {source}" if current.__name__ == "<lambda>" else source

        gather(thing)
        name = "_lambda" if thing.__name__ == "<lambda>" else thing.__name__
        return ["code", "\n".join(sources.values()), name, self._named(values)]


def _address(thing: Any) -> list[str]:
    """The module and attributes by which something can be imported, if it can.

    A public address is preferred, because the tests of earlier editions are never packed again.
    """
    path = getattr(thing, "__qualname__", getattr(thing, "__name__", "")).split(".")
    for module in *_PUBLIC, getattr(thing, "__module__", ""):
        start = sys.modules.get(module)
        found = reduce(lambda owner, name: getattr(owner, name, None), path, start)
        if found is thing and module != "__main__":
            return [module, *path]
    return []


class _Unpacker:
    def __init__(self, shared: list[Any]) -> None:
        self._shared = cache(lambda number: self.value(shared[number]))

    def value(self, tree: Any) -> Any:
        match tree:
            case ["shared", number]:
                return self._shared(number)
            case ["later", inner]:
                return cache(partial(self.value, inner))
            case ["call", function, arguments, options]:
                return self.value(function)(*map(self.value, arguments), **self._named(options))
            case ["import", module, *path]:
                return reduce(getattr, path, import_module(module))
            case ["code", source, name, values]:
                scope = {"__name__": "__packed__", **self._named(values)}
                exec(compile(source, remembered(source), "exec"), scope)
                return scope[name]
            case ["table", columns]:
                return table_of(self._named(columns))
            case ["array", items]:
                return np.array(items)
            case ["dict", *items]:
                return dict(map(self.value, items))
            case [kind, *items]:
                return _COLLECTIONS[kind](map(self.value, items))
        return tree

    def _named(self, trees: dict[str, Any]) -> dict[str, Any]:
        return {name: self.value(tree) for name, tree in trees.items()}
