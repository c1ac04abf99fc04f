"""Whatever a grade depends on changes the digest, and so brings a regrade."""

import pytest

from regression_grader.course import find_lab
from regression_grader.grading import settings_digest
from regression_grader.limits import Limits
from regression_grader.run.sandbox.policy import Guard


def digest(guard=Guard.SYSTEM):
    return settings_digest.settings_digest(find_lab("03"), Limits(), guard)


@pytest.mark.parametrize(
    ("folder", "name"), [("LIBRARY", "a/b.py"), ("PACKAGE", "a/b.py"), ("DATA", "galton.csv")]
)
def test_a_changed_file_is_noticed(folder, name, tmp_path, monkeypatch):
    monkeypatch.setattr(settings_digest, folder, tmp_path)
    (tmp_path / "a").mkdir()
    digests = []
    for text in "1", "1", "2":
        (tmp_path / name).write_text(text)
        digests.append(digest())
    assert digests[0] == digests[1] != digests[2]


def test_another_guard_or_library_version_is_noticed(monkeypatch):
    before = digest()
    assert digest(Guard.NONE) != before
    monkeypatch.setattr(settings_digest, "version", lambda name: "99")
    assert digest() != before
