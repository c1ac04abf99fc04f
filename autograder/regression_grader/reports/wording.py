"""Small phrases that the views share."""

import re

from ..records import Student

_DIRECTIONS = re.compile(
    r"(?:^|(?<=[.?!] ))(?:A person [^.\n]*\. )?(?:Double[- ]click|Press \W*Shift)[^.\n]*\.?",
    re.MULTILINE,
)


def counted(count: float, noun: str) -> str:
    return f"{count:,g} {noun}{'' if count == 1 else 's'}"


def rounded(value: float) -> str:
    return f"{round(value, 2):,g}"


def signed(value: float) -> str:
    return ("\N{MINUS SIGN}" if value < 0 else "+") + rounded(abs(value))


def without_directions(prompt: str) -> str:
    """Less the sentences on how to work a notebook, such as "Double-click the cell below"."""
    return _DIRECTIONS.sub("", prompt).rstrip()


def full_name(student: Student) -> str:
    """The name, with the key where that says more: two students can share a name."""
    if student.name.casefold() in student.key.casefold():
        return student.key
    return f"{student.name} ({student.key})"
