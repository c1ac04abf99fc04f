"""From a notebook's JSON, of format 3 or 4 and however damaged, to cells."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_letters, digits
from typing import Any

from ..lab import answer_id, check_id
from ..records import Cell, Picture
from .preamble import without_preamble

DAMAGED = "damaged"
"""The id of the empty cell that stands in for one that cannot be read."""

_LONGEST_OUTPUT = 5000
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_INLINE_PICTURE = re.compile(r"data:(image/[\w.+-]{1,20});base64,([\w+/=]+)", re.ASCII)
_BASE64 = f"{ascii_letters}{digits}+/=".encode()
_PICTURE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_FORMAT_3_KEYS = {"text": "text/plain", "png": "image/png", "jpeg": "image/jpeg"}
_PASSED = re.compile(r"^(\w{1,80}) results: (?:All test cases passed!|answered\.)", re.MULTILINE)


def raw_cells(document: Any) -> list[Any] | None:
    """The cells as the file has them, or None if it is no notebook."""
    match document:
        case {"cells": list(cells)}:
            return cells
        case {"worksheets": list(sheets)}:
            return [cell for sheet in sheets for cell in _list(_dict(sheet).get("cells"))]
    return None


def cells_of(document: Any) -> tuple[Cell, ...]:
    """The cells of a notebook that `json.loads` has read."""
    return tuple(map(_cell, raw_cells(document) or ()))


def passed_when_saved(cells: Iterable[Cell]) -> set[str]:
    """The questions whose checks passed, going by what Otter printed in the saved output."""
    return {name for cell in cells if cell.output for name in _PASSED.findall(cell.output)}


def storable(text: str) -> str:
    """The text with U+FFFD for each character that UTF-8 or SQLite cannot hold."""
    return text if text.isascii() and "\0" not in text else _UNSTORABLE.sub("\ufffd", text)


def _cell(raw: Any) -> Cell:
    raw = _dict(raw)
    kind, source = raw.get("cell_type"), _text(raw.get("source") or raw.get("input") or "")
    if not isinstance(kind, str) or source is None:
        return Cell("raw", "", DAMAGED)
    if kind == "heading":
        kind, source = "markdown", f"# {source}"
    source = storable(without_preamble(source).replace("\r\n", "\n").replace("\r", "\n"))
    outputs = [_shown(_dict(output)) for output in _list(raw.get("outputs"))]
    pictures = [*_pictures([*_dict(raw.get("attachments")).values(), *outputs])]
    if kind != "code" and "data:image" in source:  # Colab pastes a picture into the text itself.
        pictures += [Picture(*found) for found in _INLINE_PICTURE.findall(source)]
        source = _INLINE_PICTURE.sub("attachment:picture", source)
    texts = (_text(output.get("text/plain")) for output in outputs if "image/png" not in output)
    output = "\n".join(text[:_LONGEST_OUTPUT].rstrip() for text in texts if text)
    return Cell(
        kind if kind in ("code", "markdown") else "raw",
        source,
        _id(raw),
        pictures=tuple(pictures),
        ran_cleanly=bool(raw.get("execution_count") or raw.get("prompt_number"))
        and not any("ename" in _dict(each) for each in _list(raw.get("outputs"))),
        output=storable(_TERMINAL_COLOUR.sub("", output[:_LONGEST_OUTPUT])),
    )


def _shown(output: dict[str, Any]) -> dict[str, Any]:
    """What one output holds, by media type."""
    if "ename" in output:
        return {"text/plain": f"{_text(output['ename'])}: {_text(output.get('evalue'))}"}
    old = {new: output[key] for key, new in _FORMAT_3_KEYS.items() if key in output}
    return _dict(output.get("data")) or old


def _pictures(bundles: Iterable[Any]) -> Iterator[Picture]:
    for bundle in map(_dict, bundles):
        for media_type in _PICTURE_TYPES:
            data = (_text(bundle.get(media_type)) or "").replace("\n", "")
            if data and data.isascii() and not data.encode().translate(None, _BASE64):
                yield Picture(media_type, data)
                break


def _id(raw: dict[str, Any]) -> str:
    """Colab keeps a cell's id in its metadata. Jupyter may later add another beside it."""
    found = [raw.get("id"), _dict(raw.get("metadata")).get("id")]
    ids = [storable(each) for each in found if each and isinstance(each, str)]
    ours = [each for each in ids if each.startswith((answer_id(""), check_id(""))) or each == "me"]
    return next(iter(ours + ids), "")


def _text(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return "".join(value)
    return value if isinstance(value, str) else None


def _dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
