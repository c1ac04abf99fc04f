"""The checking code that every Otter test calls.

A test builds a question and ends with `question.check(env)`. That call stands on its own line
because Otter shows the failing line to the student.
"""

from .choice import Choice, ChoiceForm
from .course import course_function
from .function import Case, Function
from .mistake import Mistake
from .tables import pairs
from .value import Form, Simulation, Value

__all__ = [
    "Case",
    "Choice",
    "ChoiceForm",
    "Form",
    "Function",
    "Mistake",
    "Simulation",
    "Value",
    "course_function",
    "pairs",
]
