"""The record of a hand-in that the grader failed on."""

from regression_labs.records import Note

from ..records import Graded, Status, Student


def grader_error(student: Student, error: BaseException) -> Graded:
    text = (
        f"The grader failed ({type(error).__name__}: {str(error)[:300]}). This is not the "
        "student's fault. Run the same command to try again."
    )
    return Graded(student, Status.GRADER_ERROR, (Note(text, attention=True, kind="grader error"),))
