"""The one reading of a notebook: its cells, whose each is, and what its code does to names.

Nothing here runs a student's code, or is slow to import.
"""

from .code import Code, Statement, read_code
from .document import cells_of, passed_when_saved
from .given import givens
from .layout import Layout
from .parts import Part
from .steps import steps_to
from .written import PLACEHOLDER, written_answer

__all__ = [
    "PLACEHOLDER",
    "Code",
    "Layout",
    "Part",
    "Statement",
    "cells_of",
    "givens",
    "passed_when_saved",
    "read_code",
    "steps_to",
    "written_answer",
]
