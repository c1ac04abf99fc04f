"""Lets a right function take the place of a student's, however the student reaches and calls it."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import wraps
from types import CodeType, FunctionType
from typing import Any


def called_like(theirs: Any, right: Any) -> Any:
    """`right`, which also accepts the names that `theirs` gives to the same parameters."""
    try:
        own, course = (list(inspect.signature(f).parameters) for f in (theirs, right))
    except (TypeError, ValueError):
        return right
    renamed = {old: new for old, new in zip(own, course, strict=False) if old not in course}
    if not renamed:
        return right

    @wraps(right)
    def stand_in(*arguments: Any, **options: Any) -> Any:
        return right(*arguments, **{renamed.get(k, k): value for k, value in options.items()})

    return stand_in


def names_for(name: str, env: Mapping[str, Any]) -> list[str]:
    """`name` and, if it holds a function of the notebook's, the other names of that function."""
    function = env.get(name)
    if not any(codes_of(function, env)):
        return [name]
    return [other for other, value in env.items() if value is function]


def codes_of(function: Any, env: Mapping[str, Any]) -> Iterator[CodeType]:
    """The notebook's code in a function or class, and in what it wraps, as a decorator does."""
    waiting, seen = [function], set()
    while waiting:
        current = waiting.pop()
        if not callable(current) or id(current) in seen:
            continue
        seen.add(id(current))
        if isinstance(current, FunctionType):
            waiting.append(vars(current).get("__wrapped__"))
            if current.__globals__ is env:
                yield current.__code__
            for cell in current.__closure__ or ():
                with suppress(ValueError):  # The variable has no value yet.
                    waiting.append(cell.cell_contents)
        elif isinstance(current, type):
            if current.__module__ == env.get("__name__"):
                waiting += vars(current).values()
        else:
            waiting.append(inspect.getattr_static(current, "__wrapped__", None))
