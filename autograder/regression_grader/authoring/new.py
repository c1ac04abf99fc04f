"""`regression-labs new`: a small master that builds as it is."""

import re
from pathlib import Path

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ..course import MASTERS
from ..errors import UserError
from .assign import METADATA, as_bytes
from .build import refuse_an_installed_copy

_STARTER = Path(__file__).with_name("starter.txt")


def start_master(root: Path, lab: str) -> Path:
    """A name without a number gets the next free one."""
    refuse_an_installed_copy(root)
    named = re.fullmatch(
        r"(?:(\d{1,2})[_ -])?([a-z][a-z0-9_ -]*)", lab.lower().removesuffix(".ipynb")
    )
    if not named:
        raise UserError(f"{lab!r} cannot name a lab. Use a number and plain words, as in 09_bikes.")
    others = [path.stem.partition("_") for path in (root / MASTERS).glob("*.ipynb")]
    taken = [int(number) for number, _, _ in others if number.isdigit()]
    number, words = int(named[1] or max(taken, default=0) + 1), re.sub("[ -]", "_", named[2])
    for other in others:
        if other[0] == f"{number:02}" or other[2] == words:
            raise UserError(f"There is a lab {''.join(other)}. Give another number and name.")
    title = f"Lab {number}: {words.replace('_', ' ').capitalize()}"
    parts = re.split(r"^--- (\w+)\n", _STARTER.read_text().replace("TITLE", title), flags=re.M)
    cells = [
        new_code_cell(text.strip()) if kind == "code" else new_markdown_cell(text.strip())
        for kind, text in zip(parts[1::2], parts[2::2], strict=True)
    ]
    cells[-1].metadata["tags"] = ["nbval-skip"]
    master = root / MASTERS / f"{number:02}_{words}.ipynb"
    master.parent.mkdir(parents=True, exist_ok=True)
    master.write_bytes(as_bytes(new_notebook(cells=cells, metadata=METADATA)))
    return master
