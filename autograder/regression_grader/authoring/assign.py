"""Runs Otter Assign on a master in the long form, and makes its output the same on every run."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
import yaml
from otter import assign

from regression_labs.lab import answer_id, check_id

from ..errors import UserError
from .master import Block

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_CONFIG = {
    "init_cell": False,
    "check_all_cell": False,
    "export_cell": False,
    "generate": False,
    "tests": {"ok_format": False, "files": True},
}
_EXPLORER = re.compile(r"^\s*(explorers\.\w+)\(", re.MULTILINE)


@dataclass(frozen=True)
class Assigned:
    """The blank notebook, and the text of each question's public and full test file."""

    notebook: Any
    public: dict[str, str]
    full: dict[str, str]


def assigned(cells: list[Any], blocks: list[Block]) -> Assigned:
    config = nbformat.v4.new_raw_cell(f"# ASSIGNMENT CONFIG\n{yaml.safe_dump(_CONFIG)}")
    rubrics = {id(block.rubric) for block in blocks}
    kept = [cell for cell in cells if id(cell) not in rubrics]
    master = nbformat.v4.new_notebook(cells=[config, *kept], metadata=METADATA)
    with TemporaryDirectory() as scratch:
        path, out = Path(scratch, "master.ipynb"), Path(scratch, "out")
        path.write_bytes(as_bytes(master))
        assign.main(str(path), str(out), no_pdfs=True, no_run_tests=True)
        public, full = (
            {test.stem: _ascii(test) for test in sorted((out / view / "tests").glob("*.py"))}
            for view in ("student", "autograder")
        )
        notebook = nbformat.read(out / "student" / path.name, as_version=4)
    _settle(notebook, master, blocks)
    return Assigned(notebook, public, full)


def _ascii(test: Path) -> str:
    """Otter opens a test in the system's encoding, and all of them read ASCII."""
    return test.read_text().encode("ascii", "backslashreplace").decode()


def _settle(notebook: Any, master: Any, blocks: list[Block]) -> None:
    """Give cells lasting ids, which the grader finds them by, and keep the explorers' stills."""
    originals = {cell.id: cell for cell in master.cells}
    answers = iter(blocks)
    # Otter's markers for cutting up a PDF, which the labs do not make, leave empty cells.
    for cell in notebook.cells:
        cell.source = re.sub(r"\A(\s*<!-- (BEGIN|END) QUESTION -->)*", "", cell.source).strip("\n")
    notebook.cells = [cell for cell in notebook.cells if cell.source.strip()]
    for cell in notebook.cells:
        is_answer = "otter_answer_cell" in cell.metadata.get("tags", [])
        locked = cell.metadata.get("editable") is False
        cell.metadata = {"editable": False, "deletable": False} if locked else {}
        if is_answer:
            name = next(answers).name
            cell.id, cell.metadata = answer_id(name), {"deletable": False}
        elif cell.id not in originals:
            cell.id = check_id(name)
        elif cell.cell_type == "code":
            cell.outputs = _stills(originals[cell.id])
        if cell.cell_type == "code":
            cell.execution_count = None
    notebook.metadata = nbformat.from_dict(METADATA)


def _stills(cell: Any) -> list[Any]:
    bundles = [output.get("data", {}) for output in cell.outputs]
    stills = [
        nbformat.v4.new_output("display_data", data)
        for data in bundles
        if data.get("text/plain", "").startswith("Explorer: ")
    ]
    if not stills and (explorer := _EXPLORER.search(cell.source)):
        raise UserError(
            f"The cell with {explorer[1]} has no saved picture, which students see where widgets "
            "do not run. Choose Run > Restart Kernel and Run All Cells, and save."
        )
    return stills


def as_bytes(notebook: Any) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()
