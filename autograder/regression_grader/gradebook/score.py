"""The final word on one answer: the one place where an automatic result and marks meet."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from regression_labs.records import Note, Outcome, Picture, Question, Result

from .packing import digest
from .rubric import DECIMALS, Rubric, scaled
from .steps import Item, Mark, OnAnswer, Step, in_order, last_words, live

CONFLICT = "conflict"


@dataclass(frozen=True)
class Score:
    """`points` is None while the answer is still to mark.

    - `mark` is the marker's that counts, and `old_mark` one given to an earlier answer.
    - `conflict` holds the steps of markers who disagree. None of them counts.
    - `items` are those of the `rubric` that the answer met.
    - `notes` are those on this question, and `history` is every step taken on it.
    """

    question: Question
    automatic: Result
    outcome: Outcome
    points: float | None
    mark: Mark | None = None
    old_mark: Mark | None = None
    _: KW_ONLY
    conflict: tuple[OnAnswer, ...] = ()
    items: tuple[Item, ...] = ()
    rubric: tuple[Item, ...] = ()
    picture_ids: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    history: tuple[Step, ...] = ()

    @property
    def answer(self) -> str:
        return self.automatic.answer

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return self.automatic.pictures

    @property
    def prompt(self) -> str:
        """The question as this student was asked it."""
        return self.automatic.prompt or self.question.prompt

    @property
    def comment(self) -> str:
        return self.mark.comment if self.mark else ""

    @property
    def mistake(self) -> str:
        return "" if self._overruled else self.automatic.mistake

    @property
    def problem(self) -> str:
        return "" if self._overruled else self.automatic.problem

    @property
    def advice(self) -> str:
        return "" if self._overruled else self.automatic.advice

    @property
    def content(self) -> str:
        """Equal for answers that say and show the same, and for no others."""
        return digest(_essence(self.question, self.answer), self.picture_ids)

    @property
    def version(self) -> str:
        """Changes with anything that a marker goes by: the answer, its result, notes and marks."""
        result = self.automatic
        return digest(
            *(self.content, self.question.points, result.outcome.value, result.points),
            *(result.prompt, sorted(map(note_key, self.notes))),
            sorted(step.id for step in self.history),
        )

    @property
    def _overruled(self) -> bool:
        """A marker who gives full marks has found that the check's complaint does not hold."""
        return self.mark is not None and self.points == self.question.points


def add_up(points: Iterable[float]) -> float:
    return round(math.fsum(points), DECIMALS)


def within(question: Question, points: Iterable[float]) -> float:
    return min(max(add_up(points), 0), question.points)


def note_key(note: Note) -> str:
    """What stays the same of a note through a regrade, or a change of its words."""
    return f"{note.question}/{note.kind or note.text}"


def final_score(
    question: Question, rubric: Rubric, result: Result, notes: Sequence[Note], steps: Sequence[Step]
) -> Score:
    """`result` is as stored, with ids for its pictures. The score's has no pictures."""
    ids = tuple(picture.data for picture in result.pictures)
    score = Score(
        question,
        replace(result, pictures=()) if ids else result,
        result.outcome,
        result.points,
        rubric=tuple(rubric.items.values()),
        picture_ids=ids,
        notes=tuple(notes),
        history=tuple(in_order(steps)),
    )
    if not steps:
        return score
    score = _marked(score, rubric, live(steps, OnAnswer))
    notes = [_settled(note, score.mark) for note in notes]
    return replace(score, notes=(*notes, *_remarks(score, rubric)))


def _marked(score: Score, rubric: Rubric, steps: Sequence[OnAnswer]) -> Score:
    question = score.question
    essence = _essence(question, score.answer)
    own = [
        step
        for step in steps
        if step.pictures in (None, score.picture_ids) and _essence(question, step.answer) == essence
    ]
    words = last_words(own)
    if len(words) > 1 and len({_gist(step) for step in words}) > 1:
        return replace(score, outcome=Outcome.TO_MARK, points=None, conflict=tuple(words))
    if words and isinstance(mark := words[-1], Mark):
        items = tuple(_items_now(mark, question, rubric))
        if any(item.id in rubric.disputes for item in items):
            return replace(score, outcome=Outcome.TO_MARK, points=None, mark=mark, items=items)
        extra = scaled(mark.extra, mark.possible, question)
        points = within(question, [extra, *(item.points for item in items)])
        return replace(score, outcome=Outcome.MARKED, points=points, mark=mark, items=items)
    if not (others := [step for step in last_words(steps) if isinstance(step, Mark)]):
        return score
    if question.written:
        return replace(score, outcome=Outcome.TO_MARK, points=None, old_mark=others[-1])
    return replace(score, old_mark=others[-1])


def _gist(step: OnAnswer) -> object:
    if isinstance(step, Mark):
        share = round(step.extra / (step.possible or 1), DECIMALS)
        return share, step.comment, frozenset(item.id for item in step.items)
    return None


def _items_now(mark: Mark, question: Question, rubric: Rubric) -> Iterator[Item]:
    """An item that has left the master keeps its points: only a marker's removal takes them."""
    for item in mark.items:
        if item.id not in rubric.removed:
            as_ticked = Item(item.id, item.text, scaled(item.points, mark.possible, question))
            yield rubric.items.get(item.id, as_ticked)


def _settled(note: Note, mark: Mark | None) -> Note:
    if note.attention and mark and (mark.settles is None or note_key(note) in mark.settles):
        return replace(note, attention=False, for_student="")
    return note


def _remarks(score: Score, rubric: Rubric) -> Iterator[Note]:
    """What a marker should know about marks that disagree, or whose ground has moved."""
    name, mark, old = score.question.name, score.mark, score.old_mark

    def note(kind: str, text: str, attention: bool = False) -> Note:
        return Note(text, attention, kind=kind, question=name)

    if score.conflict:
        who = " and ".join(sorted({step.who or "an earlier marker" for step in score.conflict}))
        yield note(CONFLICT, f"The marks of {who} for {name} differ. Choose one.", True)
    if old and score.question.written:
        text = f"The answer to {name} changed after it was marked {old.points:g}."
        yield note("answer changed", text)
    elif old:
        text = f"The answer to {name} changed, so its override to {old.points:g} no longer counts."
        yield note("override lapsed", text, True)
    if not mark:
        return
    if any(item.id in rubric.disputes for item in score.items):
        yield note(CONFLICT, f"Markers changed a rubric item of {name} in different ways.", True)
    if mark.pictures is None and score.picture_ids:
        text = f"The answer to {name} has a picture, which its marker was not shown."
        yield note("picture unseen", text, True)
    if mark.possible != score.question.points:
        yield note(
            "mark scaled",
            f"The mark for {name}, {mark.points:g} out of {mark.possible:g}, is scaled to the "
            f"{score.question.points:g} that the question is now worth.",
        )
    elif mark.automatic_points != score.automatic.points:
        yield note(
            f"automatic mark now {score.automatic.points}",
            f"The automatic mark for {name} changed after it was overridden. "
            f"The override to {mark.points:g} still counts.",
            mark.points != score.automatic.points,
        )


def _essence(question: Question, answer: str) -> str:
    """The answer without the white space that means nothing. In code, indentation has meaning."""
    if question.written and "```" not in answer:
        return " ".join(answer.split())
    return "\n".join(line.rstrip() for line in answer.splitlines() if line.strip())
