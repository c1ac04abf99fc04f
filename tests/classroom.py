"""Makes synthetic hand-ins, and grades them through the command line."""

import csv
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from regression_grader.course import answer_id, find_lab
from regression_grader.demo.notebooks import code_cell, filled_in, solutions
from regression_grader.gradebook import Gradebook

COMMAND = [sys.executable, "-m", "regression_grader"]
# Jupyter and Otter look for `python` on the PATH.
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
}


class Notebook:
    """A solved lab, to be edited. Each method returns the notebook."""

    def __init__(self, lab="03", **answers):
        self.lab = find_lab(lab)
        self.json = filled_in(self.lab, solutions(self.lab) | answers)
        self.cells = self.json["cells"]

    @classmethod
    def blank(cls, lab="03"):
        notebook = cls(lab)
        notebook.cells[:] = filled_in(notebook.lab, {})["cells"]
        return notebook

    def at(self, where):
        """The position of a cell, by its id, its question or some of its code."""
        for place, cell in enumerate(self.cells):
            if cell.get("id") in (where, answer_id(where)):
                return place
        return next(
            i for i, c in enumerate(self.cells) if c["cell_type"] == "code" and where in c["source"]
        )

    def after(self, where, *sources):
        place = self.at(where) + 1
        self.cells[place:place] = [
            code_cell(source, f"new-{len(self.cells)}-{n}") for n, source in enumerate(sources)
        ]
        return self

    def first(self, *sources):
        """Add cells straight after the set-up."""
        return self.after("set_up()", *sources)

    def edit(self, where, before="", after="", **fields):
        cell = self.cells[self.at(where)]
        cell.update({"source": f"{before}{cell['source']}{after}", **fields})
        return self

    def delete(self, *wheres):
        for where in wheres:
            del self.cells[self.at(where)]
        return self

    def move(self, what, before):
        cell = self.cells.pop(self.at(what))
        self.cells.insert(self.at(before), cell)
        return self

    def keep(self, wanted):
        self.cells[:] = filter(wanted, self.cells)
        return self

    def without_ids(self):
        self.json.update(metadata={}, nbformat_minor=4)
        for cell in self.cells:
            del cell["id"]
        return self

    def __bytes__(self):
        return json.dumps(self.json).encode()


def write_class(folder, hand_ins):
    folder.mkdir(parents=True, exist_ok=True)
    for name, hand_in in hand_ins.items():
        (folder / (name if "." in name else f"{name}.ipynb")).write_bytes(bytes(hand_in))
    return folder


def run(*arguments, command=COMMAND, **options):
    options = {"env": ENVIRONMENT, "capture_output": True, "text": True, "timeout": 900, **options}
    return subprocess.run([*command, *map(str, arguments)], check=False, **options)


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass
class Results:
    out: Path
    printed: str = ""

    def __post_init__(self):
        self.grades = {row["student"]: row for row in rows(self.out / "grades.csv")}
        self.questions = {}
        for row in rows(self.out / "questions.csv"):
            self.questions.setdefault(row["student"], {})[row["question"]] = row

    def lost(self, student):
        """The outcome of each autograded question on which a student lost marks."""
        assert self.grades[student]["status"] == "graded", self.grades[student]["notes"]
        return {
            name: row["outcome"]
            for name, row in self.questions[student].items()
            if row["outcome"] != "to mark" and row["points"] != row["possible"]
        }

    def listed(self, student):
        """The kinds of note that list a hand-in, but for the empty `me` that these all have."""
        with Gradebook.open(self.out) as book:
            return {note.kind for note in book.grade(student).notes if note.attention} - {"no me"}

    def notes(self, student):
        return self.grades[student]["notes"]


def grade(folder, hand_ins, *options, lab="03", **process):
    write_class(folder / "in", hand_ins)
    done = run("grade", lab, folder / "in", "--out", folder / "out", *options, **process)
    assert done.returncode == 0, done.stdout + done.stderr
    return Results(folder / "out", done.stdout)
