"""The record of a class: automatic results, what people decided, and the one view of both."""

from .book import Gradebook
from .marker import AnswerChanged, Marker
from .score import Score
from .steps import Adjustment, Mark
from .student_grade import StudentGrade

__all__ = ["Adjustment", "AnswerChanged", "Gradebook", "Mark", "Marker", "Score", "StudentGrade"]
