"""What `hand_in` shows as passed, `grade` pays. `tests/beginners.py` runs many more of these."""

import pytest

import beginners

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("beginners")


@pytest.mark.parametrize("lab", beginners.LABS, ids=lambda lab: lab.name)
def test_what_an_untidy_beginner_is_shown_as_passed_is_paid(lab, folder):
    tally = beginners.Tally()
    beginners.play(lab, range(2), folder, tally)
    assert tally.faults == []
    assert tally.counts["passed"] > 0
