"""The released labs in a real kernel, with our packages hidden as they are on a JupyterHub."""

import json

import nbformat
import pytest
from nbclient import NotebookClient

from classroom import ENVIRONMENT
from regression_grader.course import all_labs
from regression_grader.distribute.release import release
from regression_grader.intake.notebook import parse
from regression_grader.limits import Limits
from regression_labs.reading import passed_when_saved

pytestmark = pytest.mark.slow

# The bold figures of the syllabus, as the solved labs must print them.
FIGURES = {
    "01": ["1.8014", "3.45465", "1.80416", "0.32095"],
    "02": ["67.634", "0.27756"],
    "03": ["0.63736", "22.636", "67.557"],
    "04": ["70.712"],
    "05": ["3.5728", "0.2", "179", "149"],
    "06": ["174.6", "172.8", "54.6"],
    "07": ["0.301"],
    "08": ["1.32", "11.48", "0.759"],
}
UNINSTALL = (
    "import sys\nsys.path[:] = [p for p in sys.path if not p.endswith(('/lib', '/autograder'))]"
)
WHERE = "import regression_labs\nprint(regression_labs.__file__)"


def outputs_of(lab, folder, solved):
    release(folder, solved)
    notebook = nbformat.read(folder / lab.name / lab.notebook.name, as_version=4)
    new = nbformat.v4.new_code_cell
    notebook.cells = [new(UNINSTALL), *notebook.cells, new(WHERE)]
    client = NotebookClient(notebook, resources={"metadata": {"path": folder / lab.name}})
    client.execute(env=ENVIRONMENT)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs[-1].text.startswith(str(folder))
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert [output.evalue for output in outputs if output.output_type == "error"] == []
    return outputs


def text_of(outputs):
    return "\n".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)


@pytest.mark.parametrize("lab", all_labs(), ids=lambda lab: lab.name)
def test_a_solved_lab_passes_its_checks_and_prints_the_syllabus_figures(lab, tmp_path):
    outputs = outputs_of(lab, tmp_path, solved=True)
    text = text_of(outputs)
    passed, closing = text.count("All test cases passed!"), text.count("results: answered.")
    assert closing in (1, 2)
    assert passed + closing == sum(not q.written for q in lab.questions)
    shown = text + "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert [figure for figure in FIGURES[lab.name[:2]] if figure not in shown] == []
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 5
    assert "No question is still open." in text
    assert (tmp_path / lab.name / f"{lab.name}.zip").is_file()
    saved = json.dumps({"cells": [{"cell_type": "code", "source": "", "outputs": outputs}]})
    seen = passed_when_saved(parse(saved.encode(), "saved.ipynb", 0, Limits()).cells)
    assert seen == {q.name for q in lab.questions if not q.written}


@pytest.mark.parametrize("lab", all_labs(), ids=lambda lab: lab.name)
def test_a_blank_lab_runs_without_an_error_and_says_what_is_open(lab, tmp_path):
    text = text_of(outputs_of(lab, tmp_path, solved=False))
    assert text.count("results: not attempted") == sum(not q.written for q in lab.questions)
    still_open = text.partition("Still open: ")[2].partition("\n")[0]
    assert [q.name for q in lab.questions if f"`{q.name}`" not in still_open] == []
