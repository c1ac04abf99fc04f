"""What a notebook holds, and what the judge says of it. Nothing here is slow to import."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum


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

    @property
    def passed(self) -> bool:
        """Whether the check gave full marks."""
        return self in (Outcome.RIGHT, Outcome.FOLLOW_THROUGH)


@dataclass(frozen=True)
class Picture:
    """An image that was pasted into a cell, or that a cell drew. `data` is base64."""

    media_type: str
    data: str


@dataclass(frozen=True)
class Cell:
    """A notebook cell. `kind` is code, markdown or raw; `id` is empty when the file has none.

    `pictures` and `output` are what it showed when it was saved, the second as plain text.
    `ran_cleanly` says that it had been run by then, and had shown no error.
    """

    kind: str
    source: str
    id: str = ""
    _: KW_ONLY
    pictures: tuple[Picture, ...] = ()
    output: str = ""
    ran_cleanly: bool = False


@dataclass(frozen=True)
class RubricItem:
    """Something that a marker can tick in an answer, and what it earns."""

    text: str
    points: float


@dataclass(frozen=True)
class Question:
    """A question of a lab. The prompt, model answer and rubric are Markdown.

    A `written` question is marked by a person, whether its answer is prose, code or a figure.
    `items` are the lines of its rubric that carry points.
    """

    name: str
    points: float
    prompt: str
    written: bool = False
    model_answer: str = ""
    rubric: str = ""
    items: tuple[RubricItem, ...] = ()


@dataclass(frozen=True)
class Note:
    """Something that the grader skipped, restored, interrupted, chose or doubted.

    - `text` is for markers, and `for_student` for the student, who is told nothing if it is empty.
    - `attention` lists the hand-in for a person to look at before the grade goes out.
    - `kind` names what happened, such as "cell stopped". Code goes by it, and never by the words.
    - `question` is the one concerned, if any. A marker's decision on it settles the note.
    - `cells` are the positions, from 0, of the cells concerned in the hand-in's notebook.
    - `hidden` says that the note depends on a hidden test, so it must wait for the marks.
    """

    text: str
    attention: bool = False
    _: KW_ONLY
    kind: str = ""
    question: str = ""
    cells: tuple[int, ...] = ()
    for_student: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Result:
    """The automatic result for one question.

    - `points` is None for an answer that waits for a marker.
    - `answer` is the student's own code or text, and `pictures` go with it.
    - `problem` says what went wrong and `advice` what to try. `Backticks` in them enclose code.
    - `prompt` is the question as this student was asked it, where that is not the lab's own.
    - `value` is the number, array or option that the answer gave, as JSON, if it gave one.
    """

    question: str
    outcome: Outcome
    points: float | None
    answer: str = ""
    mistake: str = ""
    problem: str = ""
    advice: str = ""
    _: KW_ONLY
    pictures: tuple[Picture, ...] = ()
    prompt: str = ""
    value: str = ""

    @property
    def message(self) -> str:
        return f"{self.problem} {self.advice}".strip()
