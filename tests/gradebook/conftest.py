import pytest

from gradebook.sample_class import hand_in, lab
from regression_grader.gradebook import Gradebook


@pytest.fixture
def book(tmp_path):
    with Gradebook.for_lab(tmp_path / "out", lab()) as book:
        book.record(hand_in("ann"), "first")
        yield book
