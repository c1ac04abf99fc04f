"""The record of a class: automatic results, a TA's marks, and the one merged view of both."""

from .book import AnswerChanged, Gradebook
from .standing import Mark, Score, Standing

__all__ = ["AnswerChanged", "Gradebook", "Mark", "Score", "Standing"]
