"""Every lab as one file, with Colab's package versions and a stand-in for `google.colab`.

The first cell installs packages for real. `make test` makes the environment.
"""

import json
import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from classroom import Notebook, grade, run
from regression_grader.course import all_labs, find_lab
from regression_grader.distribute.package import package
from regression_grader.distribute.release import release
from regression_labs.reading.document import cells_of
from regression_labs.reading.preamble import with_preamble, without_preamble

PYTHON = Path(sys.prefix, "colab/bin/python")
STAND_IN = Path(__file__).parents[1] / "colab"
AS_COLAB = "type(get_ipython()).__module__ = 'google.colab._shell'"  # How Otter tells.
LABS = [lab.name for lab in all_labs()]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("one-file")
    release(folder / "blank", solved=False, one_file=True)
    release(folder / "solved", solved=True, one_file=True)
    return folder


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Shared, so that the missing packages are fetched once."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def on_colab(tmp_path, home, monkeypatch):
    if not PYTHON.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make test` makes Colab's packages")

    def run_all(path, only_first=False, **environment):
        for name in "content", "downloads", "kernels/colab":
            (tmp_path / name).mkdir(parents=True)
        command = [PYTHON, "-m", "ipykernel", "-f", "{connection_file}", "-c", AS_COLAB]
        own = {"PYTHONPATH": STAND_IN, "HOME": home, "COLAB_NOTEBOOK": path}
        own |= {"COLAB_DOWNLOADS": tmp_path / "downloads", **environment}
        spec = {"argv": command, "env": own, "language": "python", "display_name": "Colab"}
        (tmp_path / "kernels/colab/kernel.json").write_text(json.dumps(spec, default=str))
        monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
        notebook = nbformat.read(path, 4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        notebook.cells = code[:1] if only_first else code
        client = NotebookClient(notebook, kernel_name="colab", allow_errors=True, timeout=300)
        client.execute(cwd=tmp_path / "content")
        return {cell.id: cell.outputs for cell in notebook.cells}

    return run_all


def said(outputs):
    texts = (o.get("text") or o.get("evalue") or o.data.get("text/plain", "") for o in outputs)
    return "\n".join(texts)


@pytest.mark.parametrize("lab", LABS)
def test_a_lab_is_small_and_reads_as_the_folders_notebook(released, lab):
    path = released / f"blank/{lab}.ipynb"
    assert path.stat().st_size < 300_000
    nbformat.validate(nbformat.read(path, 4))
    code = [(c.id, c.source) for c in cells_of(json.loads(path.read_bytes())) if c.kind == "code"]
    assert code == [(c.id, c.source) for c in find_lab(lab).cells if c.kind == "code"]


def test_the_preamble_is_dropped_however_an_editor_has_spaced_it():
    cell = with_preamble("import sys", "aZ0!#$%&()*+-;<=>?@^_`{|}~")
    respaced = cell.replace("#@title", "# @title").replace("\n\n", "\n").replace('"', "'")
    respaced = respaced.replace("bz2", "lzma").replace("\n", "\r\n")
    assert without_preamble(f"x = 1\n{respaced}") == "x = 1\nimport sys"


@pytest.mark.slow
@pytest.mark.parametrize("lab", LABS)
def test_a_solved_lab_runs_alone_and_its_download_earns_every_mark(
    released, on_colab, tmp_path, lab
):
    shown = on_colab(released / f"solved/{lab}.ipynb")
    outputs = [output for each in shown.values() for output in each]
    assert not said(o for o in outputs if o.output_type == "error" or o.get("name") == "stderr")
    for cell in (cell for cell in shown if cell.startswith("check-")):
        assert "All test cases passed!" in said(shown[cell]) or "answered" in said(shown[cell])
    for cell in find_lab(lab).cells:
        if cell.kind == "code" and "explorers." in cell.source:
            assert any("widget-view" in "".join(o.get("data", ())) for o in shown[cell.id])
    assert "No question is still open." in (report := said([*shown.values()][-1])), report
    [download] = (tmp_path / "downloads").iterdir()
    results = grade(tmp_path, {"student.zip": download.read_bytes()}, lab=lab)
    assert results.lost("student") == {}
    assert results.grades["student"]["look_at"] == ""


@pytest.mark.slow
def test_with_no_packages_to_be_had_it_says_which_are_missing(released, on_colab, tmp_path):
    path = released / f"blank/{LABS[0]}.ipynb"
    [outputs] = on_colab(path, only_first=True, HOME=tmp_path, PIP_NO_INDEX="1").values()
    [message] = outputs[-1].traceback
    assert "missing here: datascience, otter-grader" in message
    assert "online" in message


@pytest.mark.slow
def test_no_grader_runs_what_the_notebook_carries(tmp_path):
    notebook = Notebook(standard_slope="standard_slope = 1")
    set_up = notebook.cells[notebook.at("set_up()")]
    set_up["source"] = with_preamble(set_up["source"], "damaged")
    results = grade(tmp_path, {"student": notebook})
    assert results.lost("student") == {"standard_slope": "wrong"}
    assert results.grades["student"]["look_at"] == ""
    package(notebook.lab, "otter", tmp_path / "otter.zip")
    otter = [sys.executable, "-m", "otter"]
    run("run", "in/student.ipynb", "-a", "otter.zip", command=otter, cwd=tmp_path)
    tests = json.loads((tmp_path / "results.json").read_bytes())["tests"]
    assert sum(test.get("score", 0) for test in tests) == float(results.grades["student"]["total"])
