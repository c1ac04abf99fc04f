"""A synthetic class as Canvas would hand it to a TA: a download, and a gradebook to fill."""

import csv
import json
import shlex
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..course import Lab, all_labs
from ..errors import UserError
from ..gradebook.folder import GRADEBOOK, REPORT
from .notebooks import code_cell, synthetic_notebook

_FIRST_ID = 7000
_MOST_WITH_FIGURES = 2000
"""Stored figures are most of a notebook's size: a larger class would take gigabytes."""
_EXTRA_CELLS = {
    5: "%pip install datascience",
    11: "from google.colab import drive\ndrive.mount('/content/drive')",
    17: "name = input('Your name? ')",
    23: "import os\nos._exit(1)",
}


@dataclass(frozen=True)
class Made:
    download: Path
    introduction: str
    next_steps: str


def make_class(lab: Lab, students: int, out: Path) -> Made:
    folder = out / "synthetic-class"
    if (out / GRADEBOOK).exists() and not folder.is_dir():
        raise UserError(
            f"Cannot put the demo in {out}: it holds a real gradebook. Give a new --out."
        )
    folder.mkdir(parents=True, exist_ok=True)
    download, gradebook = folder / "submissions.zip", folder / "canvas-gradebook.csv"
    with ZipFile(download, "w") as archive:
        for number in range(1, students + 1):
            name, data = _hand_in(lab, number, figures=students <= _MOST_WITH_FIGURES)
            late = "_LATE" if number % 13 == 0 else ""
            ids = f"{_FIRST_ID + number}_{90_000 + number}"
            archive.writestr(f"synthetic{number:03}{late}_{ids}_{name}", data)
    _write_gradebook(lab, students, gradebook)
    export = ["export", str(out), "--into", str(gradebook), "--out", str(out / "upload.csv")]
    return Made(
        download,
        f"Made a synthetic class of {students} in {download}. No real student's work is in it.",
        f"\nThen fill the synthetic Canvas gradebook:\n  regression-labs {shlex.join(export)}\n"
        f"\nTo see the class report, open {out / REPORT} in a browser.",
    )


def _hand_in(lab: Lab, number: int, figures: bool) -> tuple[str, bytes]:
    """Mostly notebooks, with a few of the odd things that every class hands in."""
    oddity, labs = number % 100, all_labs()
    if oddity == 29:
        return "lab.pdf", b"%PDF-1.7\n% A synthetic stand-in for a printed notebook.\n"
    if oddity == 47:
        lab = labs[labs.index(lab) - 1]
    notebook = synthetic_notebook(lab, number, figures)
    if oddity in _EXTRA_CELLS:
        notebook["cells"].insert(1, code_cell(_EXTRA_CELLS[oddity], "extra"))
    data = json.dumps(notebook).encode()
    if oddity == 61:
        return lab.notebook.name, data[: len(data) // 2]
    if number % 3:
        return lab.notebook.name, data
    export = BytesIO()
    with ZipFile(export, "w") as archive:
        archive.writestr(ZipInfo(lab.notebook.name), data)
    return f"{lab.name}.zip", export.getvalue()


def _write_gradebook(lab: Lab, students: int, path: Path) -> None:
    """It has one student more than the download, who handed nothing in."""
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["Student", "ID", "Section", f"{lab.title} (501)"])
        rows.writerow(["    Points Possible", "", "", "10.00"])
        for number in range(1, students + 2):
            rows.writerow([f"Synthetic, {number:03}", _FIRST_ID + number, "Synthetic class", ""])
