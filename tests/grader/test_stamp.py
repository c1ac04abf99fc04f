"""Whatever a grade depends on changes the stamp, and so brings a regrade."""

import pytest

from regression_grader.course import find_lab
from regression_grader.grading import stamp
from regression_grader.limits import Limits
from regression_grader.run.sandbox.policy import Guard


def stamped(guard=Guard.SYSTEM):
    return stamp.stamp(find_lab("03"), Limits(), guard)


@pytest.mark.parametrize(
    ("folder", "name"), [("LIBRARY", "a/b.py"), ("PACKAGE", "a/b.py"), ("DATA", "galton.csv")]
)
def test_a_changed_file_is_noticed(folder, name, tmp_path, monkeypatch):
    monkeypatch.setattr(stamp, folder, tmp_path)
    (tmp_path / "a").mkdir()
    stamps = []
    for text in "1", "1", "2":
        (tmp_path / name).write_text(text)
        stamps.append(stamped())
    assert stamps[0] == stamps[1] != stamps[2]


def test_another_guard_or_library_version_is_noticed(monkeypatch):
    before = stamped()
    assert stamped(Guard.NONE) != before
    monkeypatch.setattr(stamp, "version", lambda name: "99")
    assert stamped() != before
