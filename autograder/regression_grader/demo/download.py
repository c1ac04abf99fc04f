"""A synthetic class as Canvas would hand it to a TA: downloads, and a gradebook to fill."""

import csv
import json
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..course import Lab, all_labs
from .notebooks import code_cell, synthetic_notebook

_FIRST_ID = 7000
_MOST_WITH_FIGURES = 2000
"""Stored figures are most of a notebook's size: a larger class would take gigabytes."""
# These go by a student's number within each hundred.
_EXTRA_CELLS = {
    5: "%pip install datascience",
    11: "from google.colab import drive\ndrive.mount('/content/drive')",
    17: "name = input('Your name? ')",
    23: "import os\nos._exit(1)",
}
_PDF, _WRONG_LAB, _CUT_SHORT = 29, 47, 61
_COPIES_FROM = {19: 8, 56: 41, 83: 70}
_HAND_IN_AGAIN = (2, 14, 33, 74, _PDF, _WRONG_LAB)
_GIVE_UP = (9, 38, 92)


def write_download(lab: Lab, students: int, path: Path, week: int = 0) -> None:
    """After a term's first week, a few students hand in no more."""
    numbers = [n for n in range(1, students + 1) if not (week and n % 100 in _GIVE_UP)]
    figures = students <= _MOST_WITH_FIGURES
    _write_zip(path, ((n, n % 13 == 0, *_hand_in(lab, n, figures)) for n in numbers), 100_000)


def write_resubmissions(lab: Lab, students: int, path: Path) -> bool:
    """A later download, of those who tried again. False if the class is too small to have any."""
    numbers = [n for n in range(1, students + 1) if n % 100 in _HAND_IN_AGAIN]
    tries = ((n, synthetic_notebook(lab, n, False, seed="again")) for n in numbers)
    if numbers:
        files = ((n, True, lab.notebook.name, json.dumps(made).encode()) for n, made in tries)
        _write_zip(path, files, 200_000)
    return bool(numbers)


def _write_zip(path: Path, files: Iterable[tuple[int, bool, str, bytes]], upload: int) -> None:
    with ZipFile(path, "w") as archive:
        for number, is_late, name, data in files:
            ids = f"{_FIRST_ID + number}_{upload + number}"
            archive.writestr(f"synthetic{number:03}{'_LATE' * is_late}_{ids}_{name}", data)


def _hand_in(lab: Lab, number: int, figures: bool) -> tuple[str, bytes]:
    """Mostly notebooks, with a few of the odd things that every class hands in."""
    oddity, labs = number % 100, all_labs()
    if oddity == _PDF:
        return "lab.pdf", b"%PDF-1.7\n% A synthetic stand-in for a printed notebook.\n"
    if oddity == _WRONG_LAB:
        lab = labs[labs.index(lab) - 1]
    source = number - oddity + _COPIES_FROM[oddity] if oddity in _COPIES_FROM else None
    notebook = synthetic_notebook(lab, number, figures, copy_of=source)
    if oddity in _EXTRA_CELLS:
        notebook["cells"].insert(1, code_cell(_EXTRA_CELLS[oddity], "extra"))
    data = json.dumps(notebook).encode()
    if oddity == _CUT_SHORT:
        return lab.notebook.name, data[: len(data) // 2]
    if number % 3:
        return lab.notebook.name, data
    export = BytesIO()
    with ZipFile(export, "w") as archive:
        archive.writestr(ZipInfo(lab.notebook.name), data)
    return f"{lab.name}.zip", export.getvalue()


def write_gradebook(labs: Sequence[Lab], students: int, path: Path) -> None:
    """It has one student more than the download, who handed nothing in."""
    columns = [f"{lab.title} ({501 + place})" for place, lab in enumerate(labs)]
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["Student", "ID", "Section", *columns])
        rows.writerow(["    Points Possible", "", "", *["10.00"] * len(labs)])
        for number in range(1, students + 2):
            who = f"Synthetic, {number:03}", _FIRST_ID + number, "Synthetic class"
            rows.writerow([*who, *[""] * len(labs)])
