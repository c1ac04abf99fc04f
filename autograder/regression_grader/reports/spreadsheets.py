"""grades.csv and questions.csv."""

import csv
from typing import TextIO

from ..gradebook import Gradebook, StudentGrade
from ..text import spreadsheet_cell
from .wording import counted


class Spreadsheets:
    """Both files are UTF-8 with no byte-order mark, which would spoil the first column's name."""

    def __init__(self, book: Gradebook, grades: TextIO, questions: TextIO) -> None:
        self._book = book
        self._grades, self._questions = csv.writer(grades), csv.writer(questions)
        names = [spreadsheet_cell(question.name) for question in book.questions]
        self._grades.writerow(
            ["student", "status", *names, "total", "possible", "notes", "look_at"]
        )
        self._questions.writerow(
            ["student", "question", "outcome", "points", "possible", "mistake", "message"]
        )

    def add(self, grade: StudentGrade) -> None:
        student = spreadsheet_cell(grade.student.key)
        status, scores = ("excused", ()) if grade.excused else (grade.status, grade.scores)
        points = [score.points for score in scores] or [None] * len(self._book.questions)
        numbers = map(_number, [*points, grade.total, self._book.possible])
        remarks = spreadsheet_cell(_notes(grade)), spreadsheet_cell(grade.look_at)
        self._grades.writerow([student, status, *numbers, *remarks])
        self._questions.writerows(
            [
                student,
                spreadsheet_cell(score.question.name),
                score.outcome,
                _number(score.points),
                _number(score.question.points),
                spreadsheet_cell(score.mistake),
                spreadsheet_cell(
                    " ".join(filter(None, [score.problem, score.advice, score.comment]))
                ),
            ]
            for score in scores
        )


def _notes(grade: StudentGrade) -> str:
    notes = []
    if grade.unmarked:
        notes.append(f"Total not final: {counted(grade.unmarked, 'answer')} still to mark.")
    if grade.student.late:
        notes.append("Handed in late.")
    return " ".join([*notes, *(note.text for note in grade.notes)])


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:.12g}"
