"""Plain values as JSON. What a student's process sends is only ever parsed, never unpickled."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, fields
from typing import Any, cast

import numpy as np
from datascience import Table

from ..checks.failure import Failure
from ..checks.plain_values import LONGEST, Other, Routine, table_of
from ..checks.probe import Reading


@dataclass(frozen=True)
class Packed:
    """A right function, on its way to stand in for a student's. Only a kernel unpacks one."""

    text: str


_RECORDS = {record.__name__: record for record in (Reading, Failure, Routine, Other, Packed)}
_FIELDS = {record: fields(record) for record in _RECORDS.values()}
_TEXTS = tuple[str, ...]
_DEEPEST = 12


class BadMessage(ValueError):
    """Bytes that `pack` did not make."""


def pack(value: Any) -> bytes:
    """One line of JSON for a plain value, or a `Reading` of one."""
    return json.dumps(_encode(value), separators=(",", ":")).encode() + b"\n"


def unpack(line: bytes) -> Any:
    try:
        return _decode(json.loads(line), _DEEPEST)
    except (ValueError, TypeError, RecursionError, OverflowError) as error:
        raise BadMessage(str(error)) from error


def _encode(value: Any) -> Any:
    """Scalars stand for themselves. All else is a list that starts with its kind."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, np.ndarray):
        return ["array", value.dtype.str, value.shape, b64encode(value.tobytes()).decode()]
    if isinstance(value, list | tuple):
        return ["list" if isinstance(value, list) else "tuple", *map(_encode, value)]
    if isinstance(value, Table):
        return ["table", {label: _column(value.column(label)) for label in value.labels}]
    if isinstance(value, dict):
        return ["dict", {key: _encode(item) for key, item in value.items()}]
    if value is Ellipsis:
        return ["..."]
    items = [(getattr(value, field.name), field.default) for field in _FIELDS[type(value)]]
    while items and items[-1][0] is items[-1][1]:  # Defaults at the end go without saying.
        items.pop()
    return [type(value).__name__, *(_encode(item) for item, _ in items)]


def _column(values: Any) -> Any:
    return _encode(values if values.dtype.kind in "biuf" else values.tolist())


def _decode(data: Any, depth: int) -> Any:
    if depth == 0:
        raise ValueError("nested too deeply")
    match data:
        case None | str() | float():
            return data
        case int() if data.bit_length() < 64:
            return data
        case ["array", str(dtype), list(shape), str(content)] if _is_number_type(dtype):
            if max(shape, default=0) > LONGEST:
                raise ValueError("too long an array")
            return np.frombuffer(b64decode(content), dtype).reshape(shape).copy()
        case ["list" | "tuple" as kind, *items]:
            decoded = [_decode(item, depth - 1) for item in items]
            return decoded if kind == "list" else tuple(decoded)
        case ["dict" | "table" as kind, dict(entries)]:
            named = {key: _decode(item, depth - 1) for key, item in entries.items()}
            return named if kind == "dict" else table_of(named)
        case ["..."]:
            return ...
        case [str(kind), *items] if kind in _RECORDS:
            return _record(_RECORDS[kind], [_decode(item, depth - 1) for item in items])
    raise ValueError("not a plain value")


def _is_number_type(dtype: str) -> bool:
    return dtype[:1] in "<>|" and dtype[1:2] in "biuf" and dtype[2:].isdecimal()


def _record(record: Any, values: list[Any]) -> Any:
    for field, value in zip(_FIELDS[record], values, strict=False):
        if field.type == _TEXTS:
            fits = isinstance(value, tuple) and all(isinstance(item, str) for item in value)
        else:
            fits = field.type is Any or isinstance(value, cast(type, field.type))
        if not fits:
            raise TypeError(f"{field.name} is of the wrong type")
    return record(*values)
