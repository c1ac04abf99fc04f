"""Which of a student's own data files go with a notebook, from `hand_in` to the grader."""

import ast
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from . import about
from .lab import Lab
from .reading import givens, read_code
from .records import Cell

SUFFIXES = (".csv", ".tsv", ".txt")
MOST_BYTES = 5_000_000
NO_DATA = "no data"
"""The mistake of an answer that cannot be judged without the student's table, and its note."""
_MOST_FILES = 10


def takes_own_data(lab: Lab) -> bool:
    return about.LOADER in givens(lab).functions


def file_name(path: str) -> str:
    """The last part of a path from any system: `C:\\data\\cars.csv` gives `cars.csv`."""
    return unicodedata.normalize("NFC", PureWindowsPath(path).name)


def is_data_file(path: str) -> bool:
    return PureWindowsPath(path).suffix.lower() in SUFFIXES and path.isprintable()


def named_files(lab: Lab, cells: Sequence[Cell]) -> list[str]:
    """The paths of data files that stand in quotes in the code, if the lab takes any."""
    code = [c.source for c in cells if c.kind == "code"] if takes_own_data(lab) else []
    texts = [
        node.value
        for source in code
        for statement in read_code(source).statements
        for node in statement.walk()
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    paths = (text for text in texts if is_data_file(text) and text not in lab.files)
    return list(dict.fromkeys(paths))[:_MOST_FILES]


def content_of(path: str, folder: Path) -> bytes | None:
    """The file at `path`, or else the one of that name in `folder`, which is where the grader
    puts it. Reading stops just past the size limit.
    """
    for place in folder / path, folder / file_name(path):
        with suppress(OSError), place.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    return None


def files_beside(lab: Lab, cells: Sequence[Cell], folder: Path) -> dict[str, bytes]:
    """The files that a notebook in `folder` names and finds, by their names alone."""
    found = ((file_name(path), content_of(path, folder)) for path in named_files(lab, cells))
    return {name: data for name, data in found if data is not None and len(data) <= MOST_BYTES}
