from dataclasses import replace
from itertools import permutations

import pytest

from gradebook.sample_class import attempt, give, hand_in, unreadable
from regression_grader.errors import UserError
from regression_grader.gradebook import Marker
from regression_labs.records import Note

EARLY = attempt(hand_in("bob", "Early."), "early", 1)
LATE = attempt(hand_in("bob", "Late.", right=True, late=True), "late", 2)
PDF = attempt(unreadable("bob"), "pdf", 3)


@pytest.fixture
def marker(book):
    return Marker(book, "Kim")


def record(book, *attempts):
    for graded in attempts:
        book.record(graded, "print")
    return book.grade("bob")


@pytest.mark.parametrize("downloads", list(permutations([EARLY, LATE, PDF])))
def test_the_newest_that_can_be_graded_counts_and_a_later_one_is_listed(book, downloads):
    grade = record(book, *downloads, downloads[0])
    assert (grade.total, grade.student.late) == (3, True)
    assert [kept.attempt.digest for kept in grade.attempts] == ["early", "late", "pdf"]
    assert "It is a PDF." in grade.look_at


def test_attempts_with_no_order_go_by_when_they_were_first_seen(book):
    assert (
        record(book, attempt(EARLY, "early"), attempt(LATE, "late"), attempt(EARLY, "early")).total
        == 3
    )
    assert record(book, attempt(EARLY, "dated", 5), attempt(LATE, "undated")).total == 3


def test_the_same_files_handed_in_again_are_the_newest_whatever_is_graded_after(book):
    record(book, EARLY, LATE)
    book.update_student(replace(EARLY.student, late=True), replace(EARLY.attempt, order=9))
    grade = record(book, EARLY, LATE)
    assert (grade.total, grade.student.late) == (1, True)


def test_a_chosen_attempt_counts_with_its_own_marks_and_a_newer_one_is_listed(book, marker):
    record(book, EARLY)
    give(book, "bob", "why_flatter", 3)
    record(book, LATE, PDF)
    with pytest.raises(UserError, match="no grade"):
        marker.choose("bob", "pdf")
    marker.choose("bob", "early")
    grade = record(book, LATE)
    assert (grade.total, grade.student.late, grade.look_at) == (4, False, "")
    grade = record(book, attempt(LATE, "newest", 4))
    assert (grade.total, grade.needs_attention) == (4, True)
    marker.undo(marker.taken[0])
    assert book.grade("bob").attempt.digest == "newest"


def test_penalties_bonuses_and_an_excuse_outlast_a_regrade(book, marker):
    record(book, EARLY)
    marker.adjust("bob", -2, "Late.")
    assert book.grade("bob").total == 0
    marker.adjust("bob", 0.5, "Found a typo.")
    assert record(book, LATE).total == 1.5
    marker.excuse("bob", "Ill.")
    grade = record(book, PDF)
    assert (grade.total, grade.excused, grade.look_at, grade.unmarked) == (None, "Ill.", "", 0)
    assert "Ill." not in " ".join(note.for_student for note in grade.notes)
    marker.excuse("bob", "")
    marker.undo(marker.taken[0])
    assert book.grade("bob").total == 3.5


@pytest.mark.parametrize(
    ("points", "reason"), [(1, " "), (0, "Why."), (7, "Why."), (float("nan"), "Why.")]
)
def test_a_senseless_adjustment_is_refused(marker, points, reason):
    with pytest.raises(UserError, match="penalty or bonus"):
        marker.adjust("ann", points, reason)


@pytest.mark.parametrize("listed", [PDF, replace(EARLY, notes=(Note("Slow.", True, kind="time"),))])
def test_a_decision_clears_any_hand_in_until_there_is_something_new(book, marker, listed):
    assert record(book, listed).look_at
    marker.clear("bob")
    reworded = tuple(replace(note, text="In other words.") for note in listed.notes)
    assert not record(book, replace(listed, notes=reworded)).look_at
    book.set_class_notes({"bob": [Note("Twice.", True, kind="me")]})
    assert book.grade("bob").look_at == "Twice."
    marker.clear("bob")
    assert record(book, attempt(listed, "again", 9)).look_at


def test_an_heir_gets_the_attempts_and_the_history(book, marker):
    record(book, EARLY)
    give(book, "bob", "why_flatter", 3)
    marker.adjust("bob", -1, "Late.")
    book.drop("bob", heir="rob")
    book.record(attempt(unreadable("rob"), "pdf", 2), "")
    assert (book.grade("bob"), book.grade("rob").total) == (None, 3)


@pytest.mark.parametrize(
    ("digest", "points", "listed"), [("a", 0, True), ("a", 1, False), ("", 1, True)]
)
def test_a_newest_attempt_that_earns_far_less_is_listed(book, marker, digest, points, listed):
    """Of the attempt that format 1 held, which has no digest, we cannot tell that it is older."""
    slope, *rest = (newest := attempt(hand_in("bob", "Other."), "b", 5)).results
    record(
        book, attempt(LATE, digest), replace(newest, results=(replace(slope, points=points), *rest))
    )
    assert book.grade("bob").needs_attention == listed
    marker.choose("bob", "b")
    assert not book.grade("bob").needs_attention
