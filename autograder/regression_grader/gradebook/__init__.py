"""The record of a class: automatic results, a TA's marks, and the one merged view of both."""

from .book import AnswerChanged, Gradebook
from .student_grade import Mark, Score, StudentGrade

__all__ = ["AnswerChanged", "Gradebook", "Mark", "Score", "StudentGrade"]
