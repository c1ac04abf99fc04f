"""Small phrases that the views share."""

from ..records import Student


def counted(count: float, noun: str) -> str:
    return f"{count:,g} {noun}{'' if count == 1 else 's'}"


def rounded(value: float) -> str:
    return f"{round(value, 2):,g}"


def full_name(student: Student) -> str:
    """The name, with the key where that says more: two students can share a name."""
    if student.name.casefold() in student.key.casefold():
        return student.key
    return f"{student.name} ({student.key})"
