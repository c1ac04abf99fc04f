"""What Gradescope shows at once is the same whether or not a hidden test passes."""

import json

import pytest

from classroom import Notebook, write_class
from regression_grader.grading import gradescope
from regression_grader.run.sandbox.policy import Guard


@pytest.mark.slow
def test_nothing_visible_tells_a_right_closing_answer_from_a_wrong_one(tmp_path, capsys):
    (tmp_path / "source").mkdir()
    (tmp_path / "source/lab").write_text("03")
    (tmp_path / "results").mkdir()
    right = Notebook().cells[Notebook().at("mother_to_child")]["source"]
    visible, for_staff = [], []
    for second_try in right, f"{right} + 1":
        notebook = Notebook(mother_to_child="mother_to_child = 1")
        write_class(
            tmp_path / "submission", {"a": notebook.after("check-mother_to_child", second_try)}
        )
        gradescope.main(tmp_path, Guard.NONE)
        results = json.loads((tmp_path / "results/results.json").read_text())
        tests = results["tests"]
        visible.append([results["output"], *(t for t in tests if t["visibility"] == "visible")])
        for_staff.append(capsys.readouterr().out)
        assert results["stdout_visibility"] == "hidden"
        # Gradescope would keep the total from a student with a hidden test, even once published.
        assert {test["visibility"] for test in tests} == {"visible", "after_published"}
        assert "`me` is empty" in results["output"]
        assert "`me` is empty, so" not in json.dumps(results)  # These are a marker's words.
    assert visible[0] == visible[1]
    assert ["would pass" in text for text in for_staff] == [True, False]
