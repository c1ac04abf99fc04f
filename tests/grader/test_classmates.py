"""The notes that come from comparing hand-ins with each other."""

from dataclasses import replace

from regression_grader.course import find_lab
from regression_grader.gradebook import Gradebook
from regression_grader.grading.classmates import class_notes
from regression_grader.records import Graded, Status, Student
from regression_labs.handed import OTHER_NUMBERS
from regression_labs.records import Note, Outcome, Result


def test_a_hand_in_that_waits_for_a_regrade_does_not_stop_its_classmates(tmp_path):
    lab = find_lab("03")
    results = tuple(Result(question.name, Outcome.WRONG, 0) for question in lab.questions)
    note = Note("", True, kind=OTHER_NUMBERS, question="mother_to_child")
    graded = Graded(Student("ann", "ann"), Status.GRADED, (note,), results, cells=lab.cells)
    with Gradebook.for_lab(tmp_path, lab) as book:
        book.record(graded, "")
    reweighted = replace(lab, questions=tuple(replace(q, points=9) for q in lab.questions))
    with Gradebook.for_lab(tmp_path, reweighted) as book:
        assert class_notes(reweighted, book) == {}
