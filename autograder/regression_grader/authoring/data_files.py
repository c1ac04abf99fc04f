"""The data that goes with a lab: what today's code reads, and what earlier notebooks still do."""

import ast
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from regression_labs.reading import read_code

from ..course import MANIFEST, NOTEBOOKS, TESTS
from ..errors import UserError


def last_built(root: Path, lab: str) -> dict[str, Path]:
    """The files that the last build put beside a lab, by name."""
    with suppress(OSError, ValueError, KeyError):  # A damaged manifest is about to be replaced.
        names = json.loads((root / TESTS / lab / MANIFEST).read_bytes())["files"]
        return {name: path for name in names if (path := root / NOTEBOOKS / lab / name).exists()}
    return {}


def quoted_in(sources: Iterable[str]) -> Iterator[str]:
    """The strings in some code, each spelt as a path."""
    for source in sources:
        for statement in read_code(source).statements:
            for node in statement.walk():
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield Path(node.value).as_posix()


def named_in(sources: Iterable[str], folder: Path) -> Iterator[str]:
    """The files in a folder whose names stand in quotes in some code."""
    for name in quoted_in(sources):
        with suppress(OSError, ValueError):  # Most strings are no names of files.
            if (folder / name).is_file() and not name.endswith(".ipynb"):
                yield name


def contents(folder: Path, name: str) -> bytes:
    path = Path(name)
    if path.is_absolute() or ".." in path.parts or path.parts[0] == "tests":
        raise UserError(f"Students will not have {name}. Put it in {folder}, and name it alone.")
    if not (folder / name).is_file():
        raise UserError(f"`files:` lists {name}, which is not in {folder}.")
    return (folder / name).read_bytes()
