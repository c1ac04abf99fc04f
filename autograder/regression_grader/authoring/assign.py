"""Runs Otter Assign on one master, and makes its output the same on every run."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from otter import assign

from ..course import MANIFEST, NOTEBOOKS, SOLUTIONS, TESTS, answer_id, check_id
from ..errors import UserError
from .master import Block, blocks_of

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_EXPLORER = re.compile(r"^\s*(explorers\.\w+)\(", re.MULTILINE)


def built_from(master_path: Path) -> dict[Path, bytes]:
    """Every file that a master makes, by its path in the repository."""
    lab = master_path.stem
    master = nbformat.read(master_path, as_version=4)
    blocks = blocks_of(master)
    files = {}
    with TemporaryDirectory() as scratch:
        assign.main(str(master_path), scratch, no_pdfs=True, no_run_tests=True)
        for view, tests in ("student", NOTEBOOKS / lab / "tests"), ("autograder", TESTS / lab):
            for test in Path(scratch, view, "tests").glob("*.py"):
                files[tests / test.name] = test.read_text(encoding="utf-8").encode()
        notebook = nbformat.read(Path(scratch, "student", master_path.name), as_version=4)
    _settle(notebook, master, blocks)
    files[NOTEBOOKS / lab / master_path.name] = _bytes(notebook)
    cells = [{"kind": c.cell_type, "source": c.source, "id": c.id} for c in notebook.cells]
    _solve(notebook, blocks)
    files[SOLUTIONS / master_path.name] = _bytes(notebook)
    questions = [block.question() for block in blocks]
    public = [replace(q, model_answer="", rubric="", items=()) for q in questions]
    for folder, shown in (TESTS / lab, questions), (NOTEBOOKS / lab / "tests", public):
        manifest = {
            "name": lab,
            "title": notebook.cells[0].source.partition("\n")[0].lstrip("# "),
            "questions": [asdict(question) for question in shown],
            "cells": cells,
            "files": [],
        }
        files[folder / MANIFEST] = (json.dumps(manifest, indent=1) + "\n").encode()
    return files


def _settle(notebook: Any, master: Any, blocks: list[Block]) -> None:
    """Give cells lasting ids, which the grader finds them by, and keep the explorers' stills."""
    originals = {cell.id: cell for cell in master.cells}
    answers = iter(blocks)
    # Otter's markers for cutting up a PDF, which the labs do not make, leave empty cells.
    for cell in notebook.cells:
        for marker in "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->":
            cell.source = cell.source.removeprefix(marker).strip("\n")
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
    notebook.metadata = nbformat.from_dict(_METADATA)


def _stills(cell: Any) -> list[Any]:
    bundles = [output.get("data", {}) for output in cell.outputs]
    stills = [
        nbformat.v4.new_output("display_data", {k: v for k, v in data.items() if "widget" not in k})
        for data in bundles
        if data.get("text/plain", "").startswith("Explorer: ")
    ]
    if not stills and (explorer := _EXPLORER.search(cell.source)):
        raise UserError(
            f"The cell with {explorer[1]} has no saved picture, which students see where widgets "
            "do not run. Choose Run > Restart Kernel and Run All Cells, and save."
        )
    return stills


def _solve(notebook: Any, blocks: list[Block]) -> None:
    """Fill the blank notebook in, so that the solved one has the same cells and no rubric."""
    cells = {cell.id: cell for cell in notebook.cells}
    for block in blocks:
        lines = block.sources("SOLUTION")[0].splitlines()
        kept = [line for line in lines if not line.strip().startswith(("# BEGIN SOL", "# END SOL"))]
        source = "\n".join(line.partition("# SOLUTION")[0].rstrip() for line in kept)
        cells[answer_id(block.name)].source = source


def _bytes(notebook: Any) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()
