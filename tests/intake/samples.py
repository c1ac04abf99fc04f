"""A three-lab course, and ways to hand its notebooks in."""

import io
import json
import zipfile

from regression_grader.course import Lab, answer_id, check_id
from regression_grader.intake import find_hand_ins, one_hand_in, open_hand_in
from regression_grader.limits import Limits
from regression_grader.records import Student
from regression_labs.records import Cell, Question

LIMITS = Limits()
OTTER_ZIP = "03_regression_line_2027_10_12T10_11_12_123456.zip"


def make_lab(name, title, functions, values):
    cells = [
        Cell("markdown", f"# {title}\nThis lab tells the long story of {title}.", f"{name}-top"),
        Cell("code", "import numpy as np", "set-up"),
    ]
    for question in functions + values:
        blank = f"def {question}(t):\n    ..." if question in functions else f"{question} = ..."
        cells += [
            Cell("markdown", f"Work out `{question}` from the table of heights.", f"{question}-q"),
            Cell("code", blank, answer_id(question)),
            Cell("code", f'grader.check("{question}")', check_id(question)),
        ]
    cells.append(Cell("markdown", "_Type your answer here._", answer_id(f"why_{name}")))
    questions = [Question(question, 1, "") for question in functions + values]
    return Lab(name, title, (*questions, Question(f"why_{name}", 1, "", True)), tuple(cells))


UNITS = make_lab("01_standard_units", "Standard units", ["standard_units", "correlation"], ["sd"])
LINE = make_lab("03_regression_line", "The line", ["slope", "intercept"], ["at_70", "rounded"])
FITTED = make_lab("04_fitted_values", "Fitted values", ["fit", "residuals"], ["first_fit"])
LABS = (UNITS, LINE, FITTED)


def solved(lab=LINE, answers=99, value="1"):
    """The lab's cells with its first few blanks filled."""
    blanks = [cell for cell in lab.cells if "..." in cell.source][:answers]
    return tuple(
        Cell(c.kind, c.source.replace("...", value), c.id) if c in blanks else c for c in lab.cells
    )


def document(cells):
    return {
        "cells": [
            {"cell_type": c.kind, "id": c.id, "source": c.source.splitlines(True), "metadata": {}}
            for c in cells
        ],
        "metadata": {},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def ipynb(cells):
    return json.dumps(document(cells), indent=1).encode()


SOLVED = ipynb(solved())


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def open_path(path, lab=LINE, limits=LIMITS, labs=LABS):
    return open_hand_in(one_hand_in(path, Student("ada", "ada")), lab, limits, labs)


def open_files(folder, files, lab=LINE, limits=LIMITS):
    return open_path(write(folder / "ada", files), lab, limits)


def open_all(path):
    hand_ins = find_hand_ins(path)
    return {h.student.key: open_hand_in(h, LINE, LIMITS, LABS) for h in hand_ins}


def attention(opened):
    return " ".join(note.text for note in opened.notes if note.attention)
