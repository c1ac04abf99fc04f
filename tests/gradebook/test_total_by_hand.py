"""A marker's total for a hand-in that could not be graded."""

import pytest

from gradebook.sample_class import attempt, hand_in, unreadable
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook, Marker
from regression_grader.gradebook.sharing import merge, share
from regression_grader.reports import write_reports


@pytest.fixture
def marker(book):
    book.record(attempt(unreadable("pat"), "pdf"), "")
    return Marker(book, "Kim")


def test_it_counts_settles_the_listing_and_can_be_undone(book, marker):
    marker.give_total("pat", 0, "Nothing in it.")
    marker.give_total("pat", 4.5, "Read the PDF.")
    assert (book.grade("pat").total, book.grade("pat").look_at) == (4.5, "")
    assert 4.5 in write_reports(book, book.directory).totals
    marker.undo(marker.taken[1])
    assert (book.grade("pat").total, book.grade("pat").look_at) == (0, "")


@pytest.mark.parametrize(("again", "total"), [(hand_in("pat"), 1), (unreadable("pat"), None)])
def test_it_lapses_with_a_new_attempt_and_the_hand_in_is_listed(book, marker, again, total):
    marker.give_total("pat", 5, "Read the PDF.")
    book.record(attempt(again, "second"), "")
    assert book.grade("pat").total == total
    assert "total of 5" in book.grade("pat").look_at


def test_two_markers_totals_wait_for_a_person(book, marker, tmp_path):
    [part] = share(book, ["Lee"], tmp_path)
    with Gradebook.open(part.folder) as theirs:
        Marker(theirs, "Lee").give_total("pat", 2, "Half done.")
    marker.give_total("pat", 5, "Read the PDF.")
    merge(book, [part.folder])
    assert book.grade("pat").total is None
    assert "different totals" in book.grade("pat").look_at
    marker.give_total("pat", 3, "Agreed.")
    assert (book.grade("pat").total, book.grade("pat").look_at) == (3, "")


def test_points_that_would_not_count_are_refused(book, marker):
    with pytest.raises(UserError, match="no total to add a bonus to"):
        marker.adjust("pat", 5, "Read the PDF.")
    with pytest.raises(UserError, match="from 0 to 6"):
        marker.give_total("pat", 7, "Read the PDF.")
    with pytest.raises(UserError, match="is graded"):
        marker.give_total("ann", 5, "Good.")
