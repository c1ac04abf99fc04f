"""Reading a gradebook: each student's grade, or one question's scores across the class."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from msgspec import Struct

from regression_labs.records import Cell, Note, Question

from ..records import Student
from .attempts import KeptAttempt, KeptResult, counting, oldest_first
from .contents import Contents
from .database import Database
from .packing import to_json
from .rubric import Rubric, rubric_of
from .score import Score, add_up, final_score
from .steps import AnyStep, Step
from .student_grade import StudentGrade, student_grade

NOTES = tuple[Note, ...]
AMONG = "student IN (SELECT value FROM json_each(?))"


class KeptLab(Struct, frozen=True):
    """`marker` is the person whose part this is, if the gradebook is a share."""

    name: str
    title: str
    questions: tuple[Question, ...]
    marker: str = ""


class KeptNotebook(Struct, frozen=True):
    """Ids in `Contents`. `pictures` are all those of the cells and of the results."""

    cells: tuple[str, ...]
    pictures: tuple[str, ...]


class Reader:
    """Used by one thread."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.contents = Contents(database)
        self.directory = database.path.parent
        self.refresh()

    def refresh(self) -> None:
        """Read the lab's questions, which a `grade` in another process may have changed."""
        lab: KeptLab = self.database.unpack(self.database.only("SELECT record FROM lab"), KeptLab)
        self.lab_name, self.lab_title, self.marker = lab.name, lab.title, lab.marker
        self.questions = lab.questions
        self.possible = add_up(question.points for question in self.questions)

    def students(self) -> list[str]:
        """Every student's key."""
        return [key for (key,) in self.database.query("SELECT student FROM students")]

    def grades(self, pictures: bool = True) -> Iterator[StudentGrade]:
        """Every student, in alphabetical order of key. It is quicker without the pictures."""
        return self._grades(None, pictures)

    def grade(self, student: str, pictures: bool = True) -> StudentGrade | None:
        return next(self._grades([student], pictures), None)

    def notebook(self, student: str, digest: str | None = None) -> tuple[Cell, ...]:
        """The cells of the attempt with this digest, or else of the one that counts."""
        return tuple(map(self.contents.with_pictures, self.stored_cells(student, digest)))

    def stored_cells(self, student: str, digest: str | None = None) -> list[Cell]:
        """As `notebook`, with the id of each picture in place of its data."""
        rows = self.database.query(
            "SELECT n.record FROM students s JOIN attempts a USING (student) "
            "JOIN notebooks n ON n.attempt = a.id "
            "WHERE student = ? AND coalesce(a.digest = ?, a.id = s.counts)",
            *(student, digest),
        )
        ids = [id_ for (row,) in rows for id_ in self.database.unpack(row, KeptNotebook).cells]
        return [self.contents.cell(id_) for id_ in ids]

    def steps(self, student: str, question: str) -> list[Step]:
        """Those on an answer, on a student (no question), or on a rubric (no student)."""
        rows = self.database.query(
            "SELECT record FROM subjects LEFT JOIN steps ON id = step "
            "WHERE student = ? AND question = ?",
            *(student, question),
        )
        return [self.database.unpack(record, AnyStep) for (record,) in rows]

    def reach(self) -> dict[str, int]:
        """How many students each step was taken on, where that is more than one."""
        sql = "SELECT step, count(*) FROM subjects GROUP BY step HAVING count(*) > 1"
        return dict(self.database.query(sql))

    def rubric(self, question: Question) -> Rubric:
        return rubric_of(question, self.steps("", question.name))

    def scores(self, question: Question, students: Collection[str]) -> dict[str, Score]:
        """These students' scores on one question, without pictures. Equal ones are one object."""
        with self.database.one_moment():
            rubric = self.rubric(question)
            rows = self.database.query(
                "SELECT s.student, a.record, s.notes, r.record, (SELECT group_concat(step) "
                "  FROM subjects WHERE student = s.student AND question = r.question) "
                "FROM students s JOIN attempts a ON a.id = s.counts "
                f"JOIN results r ON r.attempt = a.id AND r.question = ? WHERE s.{AMONG}",
                *(question.name, to_json(list(students)).decode()),
            )
            steps = self._steps_by_id({id_ for *_, ids in rows if ids for id_ in ids.split(",")})
        made: dict[object, Score | None] = {}
        scores = {}
        for student, attempt, class_notes, result, ids in rows:
            notes = self._notes(self.database.unpack(attempt, KeptAttempt), class_notes)
            own = tuple(note for note in notes if note.question == question.name)
            if (alike := (result, own, ids)) not in made:
                history = [steps[id_] for id_ in ids.split(",")] if ids else []
                made[alike] = self._score(question, rubric, result, own, history)
            if score := made[alike]:
                scores[student] = score
        return scores

    def recount(self, student: str) -> None:
        """Note which attempt counts, after anything that may have changed it."""
        sql = "SELECT record FROM attempts WHERE student = ? ORDER BY id"
        rows = self.database.query(sql, student)
        if attempts := oldest_first(self.database.unpack(row, KeptAttempt) for (row,) in rows):
            self.database.execute(
                "UPDATE students SET counts = (SELECT id FROM attempts "
                "WHERE student = students.student AND digest = ?) WHERE student = ?",
                *(counting(attempts, self.steps(student, "")).attempt.digest, student),
            )

    def _grades(self, keys: list[str] | None, pictures: bool) -> Iterator[StudentGrade]:
        """All is fetched at once, so that it is of one moment, and unpacked as it is asked for."""

        def by_student(sql: str, order: str = "") -> dict[str, list[Any]]:
            where, values = (f"WHERE {AMONG}", [to_json(keys).decode()]) if keys else ("", [])
            found = defaultdict(list)
            for student, *row in self.database.query(f"{sql} {where} {order}", *values):
                found[student].append(row)
            return found

        with self.database.one_moment():
            alphabetical = "ORDER BY student COLLATE NOCASE, student"
            students = by_student(
                "SELECT student, record, counts, notes FROM students", alphabetical
            )
            attempts = by_student("SELECT student, id, record FROM attempts", "ORDER BY id")
            results = by_student(
                "SELECT student, question, r.record FROM students "
                "JOIN results r ON attempt = counts"
            )
            subjects = by_student("SELECT student, question, step FROM subjects")
            steps = self._steps_by_id({id_ for rows in subjects.values() for _, id_ in rows})
            asked = {q.name: (q, self.rubric(q)) for q in self.questions}
        questions, unpack = self.questions, self.database.unpack
        for key, [(student, counts, class_notes)] in students.items():
            kept = {id_: unpack(record, KeptAttempt) for id_, record in attempts[key]}
            history = defaultdict(list)
            for name, id_ in subjects[key]:
                history[name].append(steps[id_])
            ordered = oldest_first(kept.values())
            if not kept or kept.get(counts) is not counting(ordered, history[""]):
                raise self.database.damaged()
            notes = self._notes(kept[counts], class_notes)
            scores = {}
            for name, result in results[key]:
                own = [note for note in notes if note.question == name]
                if name in asked and (s := self._score(*asked[name], result, own, history[name])):
                    scores[name] = self._illustrated(s) if pictures and s.picture_ids else s
            yield student_grade(
                unpack(student, Student),
                ordered,
                kept[counts],
                notes,
                questions,
                scores,
                history[""],
            )

    def _steps_by_id(self, ids: Collection[str]) -> dict[str, Step]:
        sql = "SELECT value, record FROM json_each(?) LEFT JOIN steps ON steps.id = value"
        rows = self.database.query(sql, to_json(list(ids)).decode())
        return {id_: self.database.unpack(record, AnyStep) for id_, record in rows}

    def _notes(self, attempt: KeptAttempt, class_notes: bytes | None) -> tuple[Note, ...]:
        more: tuple[Note, ...] = self.database.unpack(class_notes, NOTES) if class_notes else ()
        return attempt.notes + more

    def _score(
        self,
        question: Question,
        rubric: Rubric,
        record: bytes,
        notes: Sequence[Note],
        steps: Sequence[Step],
    ) -> Score | None:
        """None if the result is from before the question's points or kind changed."""
        kept = self.database.unpack(record, KeptResult)
        if (kept.possible, kept.written) != (question.points, question.written):
            return None
        return final_score(question, rubric, kept.result, notes, steps)

    def _illustrated(self, score: Score) -> Score:
        pictures = tuple(map(self.contents.picture, score.picture_ids))
        return replace(score, automatic=replace(score.automatic, pictures=pictures))
