"""The checking code that every Otter test calls.

A test builds a question and ends with `question.check(env)`. That call stands on its own line
because Otter shows the failing line to the student.
"""

from ..own_numbers import own
from .choice import Choice, ChoiceForm
from .course import course_function
from .declared import Declared, Marking, OnOwnData
from .function import Case, Function
from .mistake import Mistake
from .packing import unpack
from .same import Same
from .tables import pairs
from .value import Form, Simulation, Value

__all__ = [
    "Case",
    "Choice",
    "ChoiceForm",
    "Declared",
    "Form",
    "Function",
    "Marking",
    "Mistake",
    "OnOwnData",
    "Same",
    "Simulation",
    "Value",
    "course_function",
    "own",
    "pairs",
    "unpack",
]
