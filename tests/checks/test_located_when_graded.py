"""The place of a fault reaches the student from `grade`, and changes no mark."""

import pytest

from classroom import Notebook, grade

pytestmark = pytest.mark.slow
SLOPE = """def slope(t, label_x, label_y):
    r = correlation(t, label_x, label_y)
    return r + np.std(t.column(label_y)) / np.std(t.column(label_x))"""
GAP = "m = slope(heights, 'MidParent', 'Child')\nheight_gap = 3 + m"
CLOSING = "m = slope(families, 'Mother', 'Child')\nmother_to_child = m - 61"


def test_public_questions_are_located_and_closing_ones_are_not(tmp_path):
    notebook = Notebook(slope=SLOPE, height_gap=GAP, mother_to_child=CLOSING)
    rows = grade(tmp_path, {"ann": notebook}).questions["ann"]
    assert f"the line `{SLOPE.splitlines()[-1].strip()}`" in rows["slope"]["message"]
    assert "the line `height_gap = 3 + m`" in rows["height_gap"]["message"]
    assert "Look at" not in rows["mother_to_child"]["message"]
    assert {rows[name]["outcome"] for name in ("slope", "height_gap")} == {"wrong"}
    assert rows["intercept"]["outcome"] == "follow-through"
