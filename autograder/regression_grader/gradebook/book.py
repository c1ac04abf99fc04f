"""Reading and writing a gradebook. `grade` and `mark` may each have it open at once."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import asdict, astuple
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from regression_labs.records import Note, Outcome, Question, Result

from ..course import Lab
from ..errors import UserError
from ..records import Graded, Status, Student
from .database import Database, utf8
from .folder import GRADEBOOK, claim
from .student_grade import Mark, Score, StudentGrade, add_up, final_score, merge

# One statement, so that it sees one moment of the gradebook however long it is read for.
GRADES = """
    SELECT h.student, h.name, h.platform, h.platform_id, h.late, h.status, h.notes,
        r.question, r.possible, r.written, r.outcome, r.points,
        r.answer, r.mistake, r.problem, r.advice,
        m.points, m.possible, m.comment, m.answer, m.automatic_points
    FROM hand_ins h
    LEFT JOIN results r ON r.student = h.student
    LEFT JOIN marks m ON m.student = r.student AND m.question = r.question
"""
HAND_IN, RESULT, MARK = slice(0, 7), slice(7, 16), slice(16, None)


class AnswerChanged(UserError):
    """A mark was meant for an answer that the gradebook no longer holds."""


class Gradebook:
    """Made by `for_lab` or `open`, and used by one thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.directory = database.path.parent
        self.refresh()

    @classmethod
    def for_lab(cls, directory: Path, lab: Lab) -> Self:
        """Open the lab's gradebook, or start one, and bring its questions up to date."""
        path = directory / GRADEBOOK
        if not path.exists():
            claim(directory)
        questions = json.dumps([asdict(question) for question in lab.questions])
        with ExitStack() as on_failure:
            database = on_failure.enter_context(closing(Database(path)))
            if database.is_blank():
                claim(directory)
                database.create((lab.name, lab.title, questions))
            book = cls(database)
            if book.lab_name != lab.name:
                raise UserError(
                    f"Cannot grade {lab.name} into {directory}: it holds the gradebook of "
                    f"{book.lab_name}. Give --out a folder of its own for each lab."
                )
            with database.transaction():
                database.execute("UPDATE lab SET title = ?, questions = ?", lab.title, questions)
                if not _shapes(lab.questions) <= book._shapes:
                    database.execute("UPDATE hand_ins SET fingerprint = NULL")
            book.refresh()
            on_failure.pop_all()
        return book

    @classmethod
    def open(cls, directory: Path) -> Self:
        path = directory / GRADEBOOK
        with ExitStack() as on_failure:
            if path.is_file():
                database = on_failure.enter_context(closing(Database(path)))
                if not database.is_blank():
                    book = cls(database)
                    on_failure.pop_all()
                    return book
        raise UserError(
            f"There is no gradebook in {directory}. Give the folder that `regression-labs grade` "
            "wrote to, the one after --out."
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def refresh(self) -> None:
        """Read the lab's questions, which a `grade` in another process may have changed."""
        [(name, title, questions)] = self._database.query("SELECT name, title, questions FROM lab")
        self.lab_name: str = name
        self.lab_title: str = title
        self.questions = tuple(Question(**fields) for fields in json.loads(questions))
        self.possible = add_up([question.points for question in self.questions])
        self._shapes = _shapes(self.questions)

    def fingerprints(self) -> dict[str, str]:
        """By student key. Those graded before a question was added or reweighted are left out."""
        sql = "SELECT student, fingerprint FROM hand_ins WHERE fingerprint IS NOT NULL"
        return dict(self._database.query(sql))

    def students(self) -> list[str]:
        """Every student's key."""
        return [key for (key,) in self._database.query("SELECT student FROM hand_ins")]

    def roll(self) -> list[Student]:
        rows = self._database.query("SELECT student, name, platform, platform_id FROM hand_ins")
        return [Student(*row) for row in rows]

    def drop(self, student: str, heir: str | None) -> None:
        """Remove a hand-in and its results. Its marks pass to `heir`, or else wait for it."""
        with self._database.transaction():
            self._database.execute("DELETE FROM hand_ins WHERE student = ?", student)
            self._database.execute("DELETE FROM results WHERE student = ?", student)
            if heir:
                sql = "UPDATE OR IGNORE marks SET student = ? WHERE student = ?"
                self._database.execute(sql, heir, student)

    def record(self, graded: Graded, fingerprint: str) -> None:
        """Replace a student's automatic results. Their marks stay."""
        key, execute = graded.student.key, self._database.execute
        notes = json.dumps([(utf8(note.text), note.attention) for note in graded.notes])
        asked = {question.name: question for question in self.questions}
        with self._database.transaction():
            execute(
                "REPLACE INTO hand_ins VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                *(*astuple(graded.student), graded.status, notes, fingerprint),
            )
            execute("DELETE FROM results WHERE student = ?", key)
            for r in graded.results:
                execute(
                    "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    *(key, r.question, asked[r.question].points, asked[r.question].written),
                    *(r.outcome, r.points, r.answer, r.mistake, r.problem, r.advice),
                )

    def update_student(self, student: Student) -> None:
        """Take a new name or late flag for a hand-in that has not changed."""
        with self._database.transaction():
            self._database.execute(
                "UPDATE hand_ins SET name = ?, platform = ?, platform_id = ?, late = ? "
                "WHERE student = ?",
                *(student.name, student.platform, student.platform_id, student.late, student.key),
            )

    def grades(self) -> Iterator[StudentGrade]:
        """Every student, in alphabetical order of key, read one at a time."""
        return self._grades("ORDER BY h.student COLLATE NOCASE, h.student")

    def grade(self, student: str) -> StudentGrade | None:
        return next(self._grades("WHERE h.student = ?", student), None)

    def mark(
        self, question: str, seen: Mapping[str, str], points: float, comment: str
    ) -> list[Score]:
        """Mark written answers, or override automatic marks: all of them or none.

        `seen` maps each student's key to the `Score.version` of the answer that the TA read.
        The new scores come back in the same order.
        """
        saved = []
        with self._database.transaction(durable=True):
            for student, score in self._unchanged(question, seen):
                _validate(score.question, points, comment)
                read = (score.answer, score.automatic.points)
                mark = Mark(points, score.question.points, utf8(comment.strip()), *read)
                sql = "REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)"
                self._database.execute(sql, student, question, *astuple(mark))
                saved.append(final_score(score.question, score.automatic, mark))
        return saved

    def unmark(self, question: str, seen: Mapping[str, str]) -> list[Score]:
        """Take back marks or overrides, old ones included."""
        saved = []
        with self._database.transaction(durable=True):
            for student, score in self._unchanged(question, seen):
                sql = "DELETE FROM marks WHERE student = ? AND question = ?"
                self._database.execute(sql, student, question)
                saved.append(final_score(score.question, score.automatic, None))
        return saved

    def _unchanged(self, question: str, seen: Mapping[str, str]) -> Iterator[tuple[str, Score]]:
        self.refresh()
        for student, version in seen.items():
            grade = self.grade(student)
            score = grade.score(question) if grade else None
            if score is None or score.version != version:
                raise AnswerChanged(
                    f"This answer to {question} changed after the page showed it. Read it again."
                )
            yield student, score

    def _grades(self, clause: str, *values: str) -> Iterator[StudentGrade]:
        rows = self._database.query(GRADES + clause, *values)
        for hand_in, own_rows in groupby(rows, key=lambda row: row[HAND_IN]):
            yield self._merge(hand_in, own_rows)

    def _merge(self, hand_in: tuple[Any, ...], rows: Iterable[Any]) -> StudentGrade:
        key, name, platform, platform_id, late, status, notes = hand_in
        results, marks = {}, {}
        for row in rows:
            question, possible, written, outcome, *details = row[RESULT]
            if (question, possible, written) in self._shapes:
                results[question] = Result(question, Outcome(outcome), *details)
                if row[MARK.start] is not None:
                    marks[question] = Mark(*row[MARK])
        student = Student(key, name, platform, platform_id, bool(late))
        notes = tuple(Note(*fields) for fields in json.loads(notes))
        return merge(student, Status(status), notes, self.questions, results, marks)


def _shapes(questions: Iterable[Question]) -> set[tuple[str, float, bool]]:
    """What must still be true of a question for a stored result to count."""
    return {(question.name, question.points, question.written) for question in questions}


def _validate(question: Question, points: float, comment: str) -> None:
    if not 0 <= points <= question.points:
        raise UserError(
            f"Cannot give {points:g} points for {question.name}. "
            f"Give a number from 0 to {question.points:g}."
        )
    if not question.written and not comment.strip():
        raise UserError(f"An override of {question.name} needs a reason. The student will read it.")
