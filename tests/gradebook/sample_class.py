"""A small synthetic lab, and hand-ins for it."""

from dataclasses import replace

from regression_grader.course import Lab
from regression_grader.gradebook import Marker
from regression_grader.records import Attempt, Graded, Status, Student
from regression_labs.records import Note, Outcome, Question, Result, RubricItem

SLOPE = Question("slope", 2, "Write `slope(t, label_x, label_y)`.")
TALL = Question("tall_prediction", 1, "Predict the height of a child of **tall** parents.")
WHY = Question(
    "why_flatter",
    3,
    "Why is the regression line flatter than the SD line?",
    written=True,
    model_answer="MODEL: its slope in standard units is *r*.",
    rubric="- RUBRIC: names *r* (1 point)\n- Says that |r| is below 1 (2 points)",
    items=(RubricItem("Names $r$", 1), RubricItem("Says that it is below 1", 2)),
)
CODE = "def slope(t, x, y):\n    return 1"


def lab(*questions, name="03_sample"):
    return Lab(name, "A sample lab", questions or (SLOPE, TALL, WHY), ())


def hand_in(key, essay="Because r is small.", code=CODE, right=False, notes=(), **student):
    """`slope` is wrong unless `right`, and `tall_prediction` is always right."""
    slope = Result("slope", Outcome.RIGHT, 2, code)
    if not right:
        hint = ("SD ratio upside down", "Your `slope` predicts x from y.", "Which SD goes on top?")
        slope = Result("slope", Outcome.WRONG, 0, code, *hint)
    written = Result("why_flatter", Outcome.TO_MARK, None, essay)
    if not essay:
        written = Result("why_flatter", Outcome.NOT_ATTEMPTED, 0)
    tall = Result("tall_prediction", Outcome.RIGHT, 1, "tall_prediction = 70.1")
    return Graded(
        Student(key, **{"name": key} | student), Status.GRADED, notes, (slope, tall, written)
    )


def attempt(graded, digest, order=0):
    return replace(graded, attempt=Attempt(digest, order))


def unreadable(key):
    return Graded(Student(key, key), Status.UNREADABLE, (Note("It is a PDF.", kind="pdf"),))


def with_answer(graded, **fields):
    """The hand-in with other fields in its written answer."""
    return replace(graded, results=(*graded.results[:2], replace(graded.results[2], **fields)))


def give(book, key, question, points, comment="", items=(), who=""):
    """Returns the step's id."""
    marker = Marker(book, who)
    marker.mark(question, {key: book.grade(key).score(question).version}, points, comment, items)
    return marker.taken[0]
