"""Filling in a gradebook downloaded from Canvas, or a grading worksheet from Moodle."""

from .fill import export

__all__ = ["export"]
