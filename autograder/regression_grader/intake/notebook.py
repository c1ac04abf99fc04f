"""From a file's bytes to cells, or to the reason why it is no notebook."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

import filetype

from regression_labs.records import Cell, Note

from ..course import answer_id, check_id
from ..limits import Limits
from ..records import Status
from ..text import storable
from .hand_in import Problem
from .names import named_as_notebook

# Each list or object costs some 30 times its bytes in memory.
_MOST_BRACKETS = 10_000_000
_PASSED = re.compile(r"(\w{1,80}) results: (All test cases passed!|answered\.)")
_KIND_BY_SUFFIX = {
    ".py": "a Python script",
    ".csv": "a table of data",
    **dict.fromkeys((".lnk", ".url", ".webloc"), "a shortcut to a file"),
}


@dataclass(frozen=True)
class Notebook:
    name: str
    upload: int
    cells: tuple[Cell, ...]
    notes: tuple[Note, ...] = ()
    seen_to_pass: frozenset[str] = frozenset()
    """The questions whose checks passed, by the saved output."""


class OtherFile(Problem):
    """A file that is no notebook, and does not claim to be one."""

    def __init__(self, text: str, name: str) -> None:
        super().__init__(text, Status.NO_NOTEBOOK)
        self.is_code_or_data = name.lower().endswith((".py", ".csv"))


def not_a_notebook(name: str, cause: str, claims_to_be: bool = False) -> Problem:
    text = f"Cannot read {name} as a notebook: {cause}. Ask for the .ipynb file"
    if claims_to_be or named_as_notebook(name):
        return Problem(f"{text}, saved again from Jupyter.")
    return OtherFile(f"{text}.", name)


def parse(data: bytes, name: str, upload: int, limits: Limits) -> Notebook:
    """The notebook in `data`, whatever the file is called. Raises `Problem` if there is none."""
    document = _json(data, name)
    raw = document.get("cells") if isinstance(document, dict) else None
    if not isinstance(raw, list):
        raise not_a_notebook(name, "it is JSON, but has no list of cells")
    if len(raw) > limits.cells:
        raise Problem(
            f"Refused {name}: it has {len(raw):,} cells, and the limit is {limits.cells:,}. "
            "Ask for a shorter notebook, or raise --cells."
        )
    cells, notes = [], []
    for number, item in enumerate(raw, 1):
        source = _source(item)
        if source is None:
            # An empty cell stands in, so that later cells keep their numbers.
            cells.append(Cell("raw", ""))
            notes.append(Note(f"Skipped cell {number} of {name}: it is damaged.", attention=True))
            continue
        cells.append(Cell(_kind(item), storable(source), _id(item)))
        if cells[-1].source != source:
            notes.append(Note(f"Replaced characters that are not text in cell {number}."))
    notes.sort(key=lambda note: not note.attention)
    return Notebook(name, upload, tuple(cells), tuple(notes[:5]), frozenset(_passed_checks(raw)))


def _json(data: bytes, name: str) -> Any:
    if len(data) > _MOST_BRACKETS and data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise not_a_notebook(name, "it holds too much output to load", claims_to_be=True)
    try:
        return json.loads(data, strict=False)
    except json.JSONDecodeError as error:
        cause = f"cut short or damaged at line {error.lineno}"
    except UnicodeDecodeError:
        cause = "cut short, or its text is not UTF-8"
    except (ValueError, RecursionError):
        cause = "damaged"
    if kind := _other_kind(data, name):
        raise not_a_notebook(name, f"it is {kind}")
    raise not_a_notebook(name, f"it is {cause}", claims_to_be=b'"cell_type"' in data[:10_000])


def _other_kind(data: bytes, name: str) -> str:
    """What a file that is not JSON is, unless it may once have been a notebook."""
    if not data.strip():
        return "empty"
    if found := filetype.guess_extension(data):
        return "a PDF" if found == "pdf" else f"a .{found} file"
    if re.search(rb"(?i)<(!doctype html|html|head|body)", data[:100]):
        return "a web page"
    if kind := _KIND_BY_SUFFIX.get(PurePosixPath(name).suffix.lower()):
        return kind
    return "" if b"{" in data[:10] else "not in the notebook format"


def _source(cell: Any) -> str | None:
    if not isinstance(cell, dict) or not isinstance(cell.get("cell_type"), str):
        return None
    source = cell.get("source") or ""
    if isinstance(source, list) and all(isinstance(line, str) for line in source):
        source = "".join(source)
    return source.replace("\r\n", "\n").replace("\r", "\n") if isinstance(source, str) else None


def _passed_checks(cells: list[Any]) -> Iterator[str]:
    for cell in cells:
        outputs = cell.get("outputs") if isinstance(cell, dict) else None
        for output in outputs if isinstance(outputs, list) else ():
            match output:
                case {"data": {"text/plain": str(text) | [str(text), *_]}}:
                    if passed := _PASSED.match(text):
                        yield passed[1]


def _kind(cell: dict[str, Any]) -> str:
    return str(cell["cell_type"]) if cell["cell_type"] in ("code", "markdown") else "raw"


def _id(cell: dict[str, Any]) -> str:
    """Colab keeps a cell's id in its metadata. Jupyter may later add another beside it."""
    metadata = cell.get("metadata")
    found = [cell.get("id"), metadata.get("id") if isinstance(metadata, dict) else None]
    ids = [storable(each) for each in found if each and isinstance(each, str)]
    ours = [each for each in ids if each.startswith((answer_id(""), check_id("")))]
    return next(iter(ours + ids), "")
