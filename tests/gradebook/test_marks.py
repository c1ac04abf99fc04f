from dataclasses import replace

import pytest

from gradebook.sample_class import CODE, SLOPE, TALL, WHY, give, hand_in, lab, with_answer
from regression_grader.errors import UserError
from regression_grader.gradebook import AnswerChanged, Gradebook, Marker
from regression_grader.records import Graded, Status, Student
from regression_labs.records import Note, Outcome, Picture, Question, RubricItem


def essay(book):
    return book.grade("ann").score("why_flatter")


def test_a_mark_completes_the_total(book):
    assert (book.grade("ann").total, book.grade("ann").unmarked) == (1, 1)
    give(book, "ann", "why_flatter", 2.5, " Good. ")
    assert (book.grade("ann").total, book.grade("ann").unmarked) == (3.5, 0)
    assert (essay(book).outcome, essay(book).comment) == (Outcome.MARKED, "Good.")


def test_a_mark_survives_an_unreadable_hand_in_and_new_white_space(book):
    give(book, "ann", "why_flatter", 2)
    book.record(Graded(Student("ann", "ann"), Status.UNREADABLE), "second")
    assert (book.grade("ann").total, book.grade("ann").scores) == (None, ())
    book.record(hand_in("ann", "Because  r is\nsmall.\n"), "third")
    assert essay(book).points == 2


@pytest.mark.parametrize("new_answer", ["Because r is large.", ""])
def test_a_changed_answer_goes_back_to_mark_with_the_old_mark_in_view(book, new_answer):
    give(book, "ann", "why_flatter", 2, "Good.")
    book.record(hand_in("ann", new_answer), "second")
    score = essay(book)
    assert (score.outcome, score.points, score.comment) == (Outcome.TO_MARK, None, "")
    assert (score.old_mark.points, score.old_mark.answer) == (2, "Because r is small.")
    assert book.grade("ann").unmarked == 1


def test_an_override_counts_until_it_is_undone(book):
    give(book, "ann", "slope", 2, "The check was too strict.")
    score = book.grade("ann").score("slope")
    assert (score.outcome, score.points, score.problem) == (Outcome.MARKED, 2, "")
    assert score.automatic.points == 0
    Marker(book, "Kim").unmark("slope", {"ann": score.version})
    assert book.grade("ann").score("slope").outcome is Outcome.WRONG


def test_an_override_settles_a_doubt_about_its_own_question(book):
    doubt = Note("It may be right.", attention=True, kind="doubt", question="slope")
    book.record(hand_in("ann", notes=(doubt,)), "second")
    give(book, "ann", "tall_prediction", 0, "Copied.")
    assert book.grade("ann").needs_attention
    give(book, "ann", "slope", 0, "It is not.")
    assert not book.grade("ann").needs_attention


def test_an_override_lapses_when_the_code_changes_even_by_indentation(book):
    give(book, "ann", "slope", 1, "Nearly.")
    book.record(hand_in("ann", code=CODE + "  \n\n"), "second")
    assert (book.grade("ann").total, book.grade("ann").needs_attention) == (2, False)
    book.record(hand_in("ann", code=CODE.replace("    ", "")), "third")
    assert (book.grade("ann").total, book.grade("ann").needs_attention) == (1, True)
    assert book.grade("ann").score("slope").old_mark.comment == "Nearly."


def test_an_override_is_flagged_when_the_automatic_mark_moves_under_it(book):
    give(book, "ann", "slope", 1, "Nearly.")
    book.record(hand_in("ann", right=True), "second")
    assert (book.grade("ann").total, book.grade("ann").needs_attention) == (2, True)
    give(book, "ann", "slope", 1, "Still only nearly.")
    assert not book.grade("ann").needs_attention


@pytest.mark.parametrize("points", [-1, 3.01, float("nan"), float("inf")])
def test_points_outside_the_range_are_refused(book, points):
    with pytest.raises(UserError, match="from 0 to 3"):
        give(book, "ann", "why_flatter", points)


def test_an_override_needs_a_reason(book):
    with pytest.raises(UserError, match="needs a reason"):
        give(book, "ann", "slope", 1, "  ")


def test_no_mark_is_saved_if_any_of_its_answers_changed(book):
    book.record(hand_in("bob"), "first")
    seen = dict.fromkeys(["ann", "bob"], essay(book).version)
    with Gradebook.for_lab(book.directory, lab()) as grading:
        grading.record(hand_in("bob", "Second thoughts."), "second")
    with pytest.raises(AnswerChanged):
        book.mark("why_flatter", seen, 3, "")
    assert [grade.unmarked for grade in book.grades()] == [1, 1]


@pytest.mark.parametrize(
    "questions",
    [(SLOPE, TALL, WHY, Question("extra", 1, "")), (replace(SLOPE, points=5), TALL, WHY)],
)
def test_results_for_an_older_lab_never_make_a_total(book, questions):
    with Gradebook.for_lab(book.directory, lab(*questions)) as newer:
        [grade] = newer.grades()
        assert (grade.status, grade.total) == (Status.GRADER_ERROR, None)
        assert "Grade it again" in grade.notes[0].text
        assert newer.attempt_fingerprints() == {}


def test_a_mark_outlives_its_question_and_is_scaled_to_new_points(book):
    give(book, "ann", "why_flatter", 2)
    with Gradebook.for_lab(book.directory, lab(SLOPE, TALL)) as shorter:
        assert (shorter.grade("ann").total, shorter.possible) == (1, 3)
    with Gradebook.for_lab(book.directory, lab(SLOPE, TALL, replace(WHY, points=6))) as heavier:
        heavier.record(hand_in("ann"), "second")
        assert essay(heavier).points == 4
        assert "scaled" in heavier.grade("ann").notes[0].text


def test_a_changed_picture_loses_its_mark_and_the_first_one_gets_it_back(book):
    red, blue = (with_answer(hand_in("ann"), pictures=(Picture("image/png", d),)) for d in "rb")
    book.record(red, "")
    give(book, "ann", "why_flatter", 2)
    book.record(blue, "")
    assert (essay(book).points, essay(book).pictures) == (None, blue.results[2].pictures)
    book.record(red, "")
    assert essay(book).points == 2


def test_a_mark_is_refused_once_the_automatic_mark_or_another_marker_has_moved(book):
    seen = {name: {"ann": book.grade("ann").score(name).version} for name in ("slope", WHY.name)}
    book.record(hand_in("ann", right=True), "second")
    book.mark(WHY.name, seen[WHY.name], 2, "")
    for name in seen:
        with pytest.raises(AnswerChanged):
            book.mark(name, seen[name], 0.5, "Half.")
    assert book.grade("ann").total == 5


def test_a_mark_does_not_settle_a_kind_of_note_that_came_after_it(book):
    give(book, "ann", WHY.name, 2)
    book.set_class_notes({"ann": [Note("Look.", True, kind="new", question=WHY.name)]})
    assert book.grade("ann").look_at == "Look."
    book.set_class_notes({})
    assert book.grade("ann").notes == ()


def test_every_step_is_kept_with_who_and_when_and_any_can_be_undone(book):
    marker = Marker(book, "Kim")
    first, second, third = (give(book, "ann", WHY.name, n, who="Lee") for n in (1, 2, 3))
    for step, points in [(second, 3), (third, 1), (first, None)]:
        marker.undo(step)
        assert essay(book).points == points
    marker.undo(marker.taken[0])
    assert (essay(book).points, essay(book).mark.who) == (2, "Lee")
    assert len({step.when for step in essay(book).history}) == 7
    with pytest.raises(AnswerChanged, match="undone already"):
        marker.undo(first)


def test_marks_follow_their_rubric_items(book):
    marker = Marker(book, "Kim")
    names, below = (item.id for item in essay(book).rubric)
    units = marker.set_item(WHY.name, "No units", -0.5)
    give(book, "ann", WHY.name, None, items=[names, below, units])
    assert essay(book).points == 2.5
    marker.set_item(WHY.name, "Below 1", 1, below)
    assert [item.text for item in essay(book).items] == ["Names $r$", "Below 1", "No units"]
    assert essay(book).points == 1.5
    marker.set_item(WHY.name, "No units", -0.5, units, removed=True)
    assert essay(book).points == 2
    marker.set_item(WHY.name, "Names r", 3, names)
    assert essay(book).points == 3
    marker.undo(marker.taken[-1])
    assert essay(book).points == 2


def test_typed_points_keep_their_distance_from_the_ticked_items(book):
    names = essay(book).rubric[0].id
    give(book, "ann", WHY.name, 1.5, items=[names])
    Marker(book, "Kim").set_item(WHY.name, "Names r", 2, names)
    assert essay(book).points == 2.5


def test_an_item_that_the_master_rewords_keeps_its_points(book):
    give(book, "ann", WHY.name, None, items=[item.id for item in essay(book).rubric])
    items = (RubricItem("Names $r$", 0.5), RubricItem("Reworded", 2))
    with Gradebook.for_lab(book.directory, lab(SLOPE, TALL, replace(WHY, items=items))) as newer:
        assert essay(newer).points == 2.5


def test_the_same_words_for_other_numbers_are_never_marked_as_one(book):
    for key, prompt in ("bob", "With r = 0.2?"), ("cy", "With r = 0.9?"), ("di", "With r = 0.9?"):
        book.record(with_answer(hand_in(key), prompt=prompt), "")
    bob, cy, di = (book.grade(key).score(WHY.name).version for key in ("bob", "cy", "di"))
    assert bob != cy == di
