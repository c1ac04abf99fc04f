"""Practice in a real kernel, beside a solved lab."""

import shutil

import pytest

from classroom import Notebook
from desk import Desk


@pytest.mark.slow
def test_names_reused_in_practice_disturb_no_answer(tmp_path):
    solved = Notebook("03")
    shutil.copytree(solved.lab.notebook.parent / "tests", tmp_path / "tests")
    (path := tmp_path / solved.lab.notebook.name).write_bytes(bytes(solved))
    with Desk(path) as desk:
        shown = desk.run_all(until="hand_in(grader)")
        assert "Practice problem" in shown["practice-problem"]
        said = desk.run(
            "practice-answer", "r = slope = height_gap = 5000\npractice.check(r + slope)"
        )
        assert "10000" in said
        assert "has changed" not in said
        assert "passed" in desk.check("height_gap")
        for question in "child_sds", "line_prediction":
            assert not desk.run(question).outputs
            assert "passed" in desk.check(question)
