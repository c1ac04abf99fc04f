"""The records that pass from intake, through scoring, to the gradebook and its views."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    """What became of a hand-in. Only `GRADED` has scores."""

    GRADED = "graded"
    UNREADABLE = "unreadable"
    NO_NOTEBOOK = "no notebook"
    WRONG_LAB = "wrong lab"
    GRADER_ERROR = "grader error"


class Outcome(StrEnum):
    """What became of one question."""

    RIGHT = "right"
    FOLLOW_THROUGH = "follow-through"
    WRONG = "wrong"
    NOT_ATTEMPTED = "not attempted"
    ERROR = "error"
    TIMED_OUT = "timed out"
    TO_MARK = "to mark"
    MARKED = "marked"


@dataclass(frozen=True)
class Cell:
    """A notebook cell. `kind` is code, markdown or raw; `id` is empty when the file has none."""

    kind: str
    source: str
    id: str = ""


@dataclass(frozen=True)
class Question:
    """A question of a lab. The prompt, model answer and rubric are Markdown."""

    name: str
    points: float
    prompt: str
    written: bool = False
    model_answer: str = ""
    rubric: str = ""


@dataclass(frozen=True)
class Student:
    """Whose hand-in it is.

    `key` is the `student` column: unique in a class, and the same in every download.
    `platform` is "canvas", "moodle" or empty, and `platform_id` is the id that it gave.
    """

    key: str
    name: str
    platform: str = ""
    platform_id: str = ""
    late: bool = False


@dataclass(frozen=True)
class Note:
    """Something that the grader skipped, restored, interrupted or chose.

    `attention` says that a person should look at the hand-in before the grade goes out.
    """

    text: str
    attention: bool = False


@dataclass(frozen=True)
class Result:
    """The automatic result for one question.

    `answer` is the student's own code or text. `problem` says what went wrong and `advice` what
    to try; both are plain text in which `backticks` enclose code. `points` is None for a written
    answer that waits for a mark.
    """

    question: str
    outcome: Outcome
    points: float | None
    answer: str = ""
    mistake: str = ""
    problem: str = ""
    advice: str = ""


@dataclass(frozen=True)
class Graded:
    """All that grading found out about one hand-in. `results` is empty unless it was graded."""

    student: Student
    status: Status
    notes: tuple[Note, ...] = ()
    results: tuple[Result, ...] = ()
