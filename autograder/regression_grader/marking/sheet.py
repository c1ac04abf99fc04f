"""What the page is told: one question's answers across the class, with no clue to whose."""

import hmac
import secrets
from collections import Counter
from dataclasses import asdict
from typing import Any

from msgspec import to_builtins

from regression_labs.records import Outcome, Question

from ..errors import UserError
from ..gradebook import Gradebook, Score
from ..markup import markdown
from ..reports.tally import verdict
from ..reports.wording import full_name

Json = dict[str, Any]


class Aliases:
    """Stand-ins for students' keys, which differ from one question to the next."""

    def __init__(self) -> None:
        self._secret = secrets.token_bytes()
        self._students: dict[tuple[str, str], str] = {}

    def of(self, question: str, student: str) -> str:
        alias = hmac.digest(self._secret, f"{question}/{student}".encode(), "sha256").hex()[:20]
        self._students[question, alias] = student
        return alias

    def student(self, question: str, alias: str) -> str:
        if (question, alias) not in self._students:
            raise UserError(f"There is no such answer to {question}. Reload the page.")
        return self._students[question, alias]


def sheet(book: Gradebook, wanted: str, aliases: Aliases, with_names: bool) -> Json:
    """The answers to the question `wanted`, or else to the first that has any to mark."""
    question = _choose(book, wanted)
    outcomes: Counter[tuple[str, Outcome]] = Counter()
    answers, ungraded = [], 0
    for grade in book.grades():
        outcomes.update((score.question.name, score.outcome) for score in grade.scores)
        if (score := grade.score(question.name)) is None:
            ungraded += 1
            continue
        answers.append(
            {
                "id": aliases.of(question.name, grade.student.key),
                "name": full_name(grade.student) if with_names else "",
                "text": score.answer,
                "version": score.version,
                "automatic": {
                    "outcome": score.automatic.outcome,
                    "points": score.automatic.points,
                    "message": f"{score.automatic.problem} {score.automatic.advice}".strip(),
                },
                **marks_of(score),
            }
        )
    # The order comes from the answers themselves: it is stable, and says nothing about names.
    answers.sort(key=lambda a: (_comes_last(a["automatic"]["outcome"]), a["content"], a["id"]))
    return {
        "lab": book.lab_title,
        "ungraded": ungraded,
        "questions": [
            {
                "name": q.name,
                "written": q.written,
                "marked": outcomes[q.name, Outcome.MARKED],
                "waiting": outcomes[q.name, Outcome.TO_MARK],
            }
            for q in book.questions
        ],
        "question": {
            **asdict(question),
            "prompt": markdown(question.prompt),
            "rubric": markdown(question.rubric),
            "model_answer": markdown(question.model_answer),
        },
        "answers": answers,
    }


def marks_of(score: Score) -> Json:
    """The part of an answer that a save changes."""
    return {
        "version": score.version,
        "content": score.content,
        "outcome": score.outcome,
        "verdict": verdict(score).name,
        "points": score.points,
        "comment": score.comment,
        "old": to_builtins(score.old_mark) if score.old_mark else None,
    }


def _comes_last(outcome: Outcome) -> tuple[bool, bool]:
    return outcome is Outcome.NOT_ATTEMPTED, outcome in (Outcome.RIGHT, Outcome.FOLLOW_THROUGH)


def _choose(book: Gradebook, wanted: str) -> Question:
    if named := [question for question in book.questions if question.name == wanted]:
        return named[0]
    scores = (score for grade in book.grades() for score in grade.scores)
    waiting = {score.question.name for score in scores if score.outcome is Outcome.TO_MARK}
    return min(book.questions, key=lambda q: (q.name not in waiting, not q.written))
