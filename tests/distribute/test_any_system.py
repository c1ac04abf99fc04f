"""A student's lab and hand-in with nothing that only Unix has. CI runs it on macOS and Windows."""

import nbformat
import pytest
from nbclient import NotebookClient

from regression_grader.distribute.release import labs_named, release


@pytest.mark.slow
def test_a_solved_lab_runs_and_is_rehearsed_in_a_folder_with_an_awkward_name(tmp_path):
    folder = tmp_path / "Zoë's labs (1)"
    [lab] = release(folder, True, labs_named("3"))
    path = folder / lab.name / lab.notebook.name
    notebook = NotebookClient(nbformat.read(path, 4)).execute(cwd=path.parent)
    report = notebook.cells[-1].outputs[-1].data["text/plain"]
    assert all(question.name in report for question in lab.questions)
    assert "No question is still open." in report
    assert path.with_suffix(".zip").is_file()
