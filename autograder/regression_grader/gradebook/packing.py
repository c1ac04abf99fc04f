"""Records as the gradebook stores them: a checksum, then JSON."""

import json
import re
import zlib
from functools import cache
from hashlib import sha256
from typing import Any

import msgspec

_SURROGATE = re.compile("[\ud800-\udfff]")
# NumPy's numbers are the only values in a record that JSON does not know.
_ENCODER = msgspec.json.Encoder(enc_hook=float)


class Damaged(Exception):
    """What was read is not what was stored."""


def to_json(record: object) -> bytes:
    """Notebooks and file names can hold lone surrogates, which UTF-8 cannot: spell them out."""
    try:
        return _ENCODER.encode(record)
    except UnicodeEncodeError:
        text = json.dumps(msgspec.to_builtins(record, enc_hook=float), ensure_ascii=False)
        return _SURROGATE.sub(lambda half: "\\" + ascii(half[0])[1:-1], text).encode()


def from_json(data: bytes, kind: Any) -> Any:
    return _decoder(kind).decode(data)


def pack(record: object) -> bytes:
    data = to_json(record)
    return zlib.crc32(data).to_bytes(4) + data


def unpack(packed: object, kind: Any) -> Any:
    if not isinstance(packed, bytes) or zlib.crc32(packed[4:]).to_bytes(4) != packed[:4]:
        raise Damaged
    return from_json(packed[4:], kind)


def digest(*values: object) -> str:
    """Of strings, numbers, and lists of them."""
    return sha256(to_json(values)).hexdigest()[:24]


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, strict=False)
