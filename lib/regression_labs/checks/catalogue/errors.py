"""Errors that beginners meet in any question, told by their text."""

from ..mistake import Mistake

ERRORS = (
    Mistake(
        "fixed column label",
        'It asks for a column called "{label}", and this table has none.',
        "In a function, use the labels that are passed in, with no quotes round their names.",
        raises=r'The column "(?P<label>.*)" is not in the table',
    ),
    Mistake(
        "unknown name",
        "Nothing is called `{unknown}` at that point.",
        "Check its spelling, and that the cell that sets it has run.",
        raises=r"NameError: name '(?P<unknown>\w+)' is not defined",
    ),
)
