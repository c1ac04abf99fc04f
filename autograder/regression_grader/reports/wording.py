"""Small phrases that the views share."""

import re

from ..records import Student

# Line breaks, terminal escapes, and the marks that reverse the direction of what follows.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def counted(count: float, noun: str) -> str:
    return f"{count:,g} {noun}{'' if count == 1 else 's'}"


def rounded(value: float) -> str:
    return f"{round(value, 2):,g}"


def one_line(text: str, longest: int) -> str:
    line = CONTROLS.sub(" ", text)
    return line if len(line) <= longest else line[: longest - 3] + "..."


def full_name(student: Student) -> str:
    """The name, with the key where that says more: two students can share a name."""
    if student.name.casefold() in student.key.casefold():
        return student.key
    return f"{student.name} ({student.key})"
