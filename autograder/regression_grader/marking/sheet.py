"""What the page is told of one question: its answers across the class, with no clue to whose."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from msgspec import to_builtins

from regression_labs.records import Note, Outcome, Question

from ..gradebook import Gradebook, Mark, Score, StudentGrade
from ..gradebook.steps import OnAnswer
from ..markup import as_typed, markdown
from ..reports.categories import category
from ..reports.pages import prompt
from ..reports.wording import full_name
from .anonymity import Disguise
from .desk import Desk
from .history import Json, history
from .likeness import arrange

Hide = Callable[[str], str]
_ATTACHED = re.compile(r"!\[[^][\n]*]\(attachment:[^()\n]*\)")


class Class:
    """The class at one moment, as a page may see it: with names, or with all of them hidden."""

    def __init__(self, book: Gradebook, desk: Desk, with_names: bool) -> None:
        self.book, self.desk, self.with_names = book, desk, with_names
        self.grades = list(book.grades(pictures=False))
        self._everyone = cache(lambda: cache(Disguise(self.grades)))

    def name(self, grade: StudentGrade) -> str:
        return full_name(grade.student) if self.with_names else ""

    def hider(self, grade: StudentGrade) -> Hide:
        """For a student's own work, in which a classmate's name may well be an ordinary word."""
        return str if self.with_names else Disguise([grade])

    def hide_in_note(self, text: str) -> str:
        return text if self.with_names or not text else self._everyone()(text)

    def note(self, note: Note) -> Json:
        return {
            "text": self.hide_in_note(note.text),
            "listed": note.attention,
            "question": note.question,
            "cells": note.cells,
        }

    def overview(self) -> Json:
        """What the page's header shows."""
        scores = (score for grade in self.grades if not grade.excused for score in grade.scores)
        outcomes = Counter((score.question.name, score.outcome) for score in scores)
        return {
            "lab": self.book.lab_title,
            "who": self.desk.who,
            "share": bool(self.book.marker),
            "listed": sum(grade.needs_attention for grade in self.grades),
            "questions": [
                {
                    "name": q.name,
                    "written": q.written,
                    "marked": outcomes[q.name, Outcome.MARKED],
                    "waiting": outcomes[q.name, Outcome.TO_MARK],
                }
                for q in self.book.questions
            ],
        }


def sheet(class_: Class, wanted: str) -> Json:
    """The answers to the question `wanted`, or else to the first that has any to mark."""
    book, overview = class_.book, class_.overview()
    waiting = {q["name"] for q in overview["questions"] if q["waiting"]}
    question = min(
        book.questions, key=lambda q: (q.name != wanted, q.name not in waiting, not q.written)
    )
    reach = book.reach()
    answers = [
        _answer(class_, grade, score, reach)
        for grade in class_.grades
        if not grade.excused and (score := grade.score(question.name))
    ]
    # The order comes from the answers themselves: it is stable, and says nothing about names.
    answers.sort(key=lambda answer: (answer["content"], answer["id"]))
    if question.written:
        answers = _by_likeness(answers)
    answers.sort(key=lambda answer: _comes_last(answer["automatic"]["outcome"]))
    return {
        **overview,
        "ungraded": sum(grade.total is None and not grade.excused for grade in class_.grades),
        "question": _question(book, question),
        "answers": answers,
    }


def marks_of(score: Score, reach: Mapping[str, int]) -> Json:
    """The part of an answer that a save changes."""
    return {
        "version": score.version,
        "outcome": score.outcome,
        "category": category(score).name,
        "points": score.points,
        "comment": score.comment,
        "items": to_builtins(score.items),
        "conflict": [_side(step) for step in score.conflict],
        "history": history(score.history, reach),
        "old": None,
    }


def _answer(class_: Class, grade: StudentGrade, score: Score, reach: Mapping[str, int]) -> Json:
    hide, result = class_.hider(grade), score.automatic
    answer = {
        "id": class_.desk.alias(grade.student.key),
        "name": class_.name(grade),
        **work(score, hide),
        "content": score.content,
        "prompt": result.prompt and prompt(hide(result.prompt)),
        "notes": [class_.note(note) for note in grade.notes if note.question == result.question],
        "automatic": {
            "outcome": result.outcome,
            "points": result.points,
            "message": hide(f"{result.problem} {result.advice}".strip()),
        },
        **marks_of(score, reach),
    }
    if old := score.old_mark:
        answer["old"] = {**_side(old), "answer": hide(old.answer), "pictures": old.pictures or ()}
    return answer


def work(score: Score, hide: Hide) -> Json:
    """`html` is given only where the text has code or a formula to set apart."""
    text = hide(_ATTACHED.sub("[picture]", score.answer) if score.picture_ids else score.answer)
    typeset = score.question.written and ("$" in text or "`" in text)
    return {"text": text, "html": as_typed(text) if typeset else "", "pictures": score.picture_ids}


def _side(step: OnAnswer) -> Json:
    if not isinstance(step, Mark):
        return {"who": step.who, "points": None, "comment": "", "items": []}
    given = {"points": step.points, "possible": step.possible, "comment": step.comment}
    return {"who": step.who, **given, "items": to_builtins(step.items)}


def _question(book: Gradebook, question: Question) -> Json:
    rubric = book.rubric(question)
    return {
        "name": question.name,
        "points": question.points,
        "written": question.written,
        "prompt": prompt(question.prompt),
        "rubric": markdown(question.rubric),
        "model_answer": markdown(question.model_answer),
        "items": [
            {
                **to_builtins(item),
                "html": markdown(item.text),
                "dispute": history(rubric.disputes.get(item.id, [])),
            }
            for item in rubric.items.values()
        ],
        "history": history(book.steps("", question.name)),
    }


def _by_likeness(answers: Sequence[Json]) -> list[Json]:
    """Each answer gains `similar`: the `content` of those most like it."""
    piles = defaultdict(list)
    for answer in answers:
        piles[answer["content"]].append(answer)
    contents = list(piles)
    return [
        {**answer, "similar": [contents[other] for other in near]}
        for at, near in arrange(tuple(pile[0]["text"] for pile in piles.values()))
        for answer in piles[contents[at]]
    ]


def _comes_last(outcome: Outcome) -> tuple[bool, bool]:
    return outcome is Outcome.NOT_ATTEMPTED, outcome in (Outcome.RIGHT, Outcome.FOLLOW_THROUGH)
