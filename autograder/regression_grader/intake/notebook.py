"""From a file's bytes to cells, or to the reason why it is no notebook."""

import json
import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

import filetype

from regression_labs.reading.document import DAMAGED, cells_of, raw_cells
from regression_labs.records import Cell, Note

from ..limits import Limits
from ..records import Status
from .hand_in import Problem
from .names import named_as_notebook

# Each list or object costs some 30 times its bytes in memory.
_MOST_BRACKETS = 10_000_000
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


class OtherFile(Problem):
    """A file that is no notebook, and does not claim to be one. A data file keeps its `data`."""

    data: bytes | None = None
    upload = 0

    def __init__(self, text: str, name: str) -> None:
        super().__init__(text, Status.NO_NOTEBOOK)
        self.name = name
        self.is_code_or_data = name.lower().endswith((".py", ".csv"))


def not_a_notebook(name: str, cause: str, claims_to_be: bool = False) -> Problem:
    text = f"Cannot read {name} as a notebook: {cause}. Ask for the .ipynb file"
    if claims_to_be or named_as_notebook(name):
        return Problem(f"{text}, saved again from Jupyter.")
    return OtherFile(f"{text}.", name)


def parse(data: bytes, name: str, upload: int, limits: Limits) -> Notebook:
    """The notebook in `data`, whatever the file is called. Raises `Problem` if there is none."""
    document = _json(data, name)
    if (raw := raw_cells(document)) is None:
        raise not_a_notebook(name, "it is JSON, but has no list of cells")
    if len(raw) > limits.cells:
        raise Problem(
            f"Refused {name}: it has {len(raw):,} cells, and the limit is {limits.cells:,}. "
            "Ask for a shorter notebook, or raise --cells."
        )
    cells = cells_of(document)
    notes = [
        Note(
            f"Skipped cell {position + 1} of {name}: it is damaged.",
            attention=True,
            kind="damaged cell",
            cells=(position,),
            for_student=f"Cell {position + 1} is damaged, and was skipped.",
        )
        for position, cell in enumerate(cells)
        if cell.id == DAMAGED
    ]
    notes += [
        Note(f"Replaced characters that are not text in cell {n + 1}.", kind="bad text", cells=(n,))
        for n, cell in enumerate(cells)
        if "\ufffd" in cell.source
    ]
    return Notebook(name, upload, cells, tuple(notes[:5]))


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
