"""Synthetic notebooks: the blank lab with answers typed in, and outputs as a real save has."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..course import MASTERS, ROOT, Lab, answer_id
from .students import copied, first_table, is_prose, own_work


@cache
def solutions(lab: Lab) -> dict[str, str]:
    """What the solved notebook holds for each question."""
    cells = {c["id"]: "".join(c["source"]) for c in _read(lab.solved_notebook)["cells"]}
    return {question.name: cells[answer_id(question.name)] for question in lab.questions}


def _read(path: Any) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes()))


@cache
def _blank_and_outputs(lab: Lab) -> tuple[dict[str, Any], dict[str, Any]]:
    master = _read(ROOT / MASTERS / lab.notebook.name)
    return _read(lab.notebook), {cell["id"]: cell.get("outputs") for cell in master["cells"]}


def filled_in(lab: Lab, typed: Mapping[str, str], figures: bool = False) -> dict[str, Any]:
    """The lab's notebook with these answers, by question. The others stay blank."""
    blank, outputs = _blank_and_outputs(lab)
    by_id = {answer_id(name): text for name, text in typed.items()}
    cells = [{**c, "source": by_id.get(c["id"], "".join(c["source"]))} for c in blank["cells"]]
    for cell in cells:
        if cell["cell_type"] == "code":
            cell["outputs"] = (figures and outputs.get(cell["id"])) or []
    return {**blank, "cells": cells}


def code_cell(source: str, cell_id: str) -> dict[str, Any]:
    extras: dict[str, Any] = {"metadata": {}, "outputs": [], "execution_count": None}
    return {"cell_type": "code", "id": cell_id, "source": source, **extras}


def synthetic_notebook(
    lab: Lab, number: int, figures: bool = True, *, seed: str = "", copy_of: int | None = None
) -> dict[str, Any]:
    """Right, wrong and blank answers in mixed styles. No two numbers give the same code.

    With `copy_of`, it is that student's work, lightly disguised.
    """
    work = own_work(lab, solutions(lab), number if copy_of is None else copy_of, seed)
    if copy_of is not None:
        work = copied(lab, solutions(lab), work, number)
    prose = {question.name for question in lab.questions if is_prose(lab, question)}
    typed = {
        name: f"(Synthetic answer.) {text}" if name in prose else f"{text}\n# Synthetic {number}"
        for name, text in work.typed.items()
    }
    notebook = filled_in(lab, typed, figures)
    scratch = [code_cell(code, f"scratch-{n}") for n, code in enumerate(work.scratch)]
    cells = []
    for cell in notebook["cells"]:
        cells.append({**cell, "source": f'me = "{work.me}"'} if cell["id"] == "me" else cell)
        if cell["cell_type"] == "code" and f"{first_table(lab)} = datasets." in cell["source"]:
            cells, scratch = cells + scratch, []
    return {**notebook, "cells": cells}
