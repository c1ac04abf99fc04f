"""Opening a gradebook, and what `grade` and `export` write to it. Several may have it open."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from regression_labs.editions import renamed
from regression_labs.records import Note, Question

from ..course import Lab
from ..errors import UserError
from ..records import Attempt, Graded, Student
from .attempts import KeptAttempt, KeptResult
from .database import Database
from .folder import GRADEBOOK, claim
from .marker import Marker, now
from .migration import migrate
from .packing import pack
from .reader import KeptLab, KeptNotebook, Reader
from .score import add_up

RENAMED = "renamed questions"


class Gradebook(Reader):
    """Made by `for_lab` or `open`, and used by one thread."""

    @classmethod
    def for_lab(cls, directory: Path, lab: Lab) -> Self:
        """Open the lab's gradebook, or start one, and bring its questions up to date."""
        path = directory / GRADEBOOK
        if not path.exists():
            claim(directory)
        kept = pack(KeptLab(lab.name, lab.title, lab.questions))
        with ExitStack() as on_failure:
            database = on_failure.enter_context(closing(Database(path)))
            if not database.format():
                claim(directory)
                # With a write-ahead log, no reader waits for the writer and a commit needs no sync.
                database.execute("PRAGMA journal_mode = WAL")
                with database.transaction():
                    if not database.format():  # Two runs can start at the same moment.
                        database.create_tables()
                        database.execute("INSERT INTO lab VALUES (?)", kept)
            book = cls._ready(database)
            if book.lab_name != lab.name or book.marker:
                held = f"{book.marker}'s share" if book.marker else "the gradebook"
                raise UserError(
                    f"Cannot grade {lab.name} into {directory}: it holds {held} of "
                    f"{book.lab_name}. Give --out a folder of its own for each lab."
                )
            with database.transaction():
                database.execute("UPDATE lab SET record = ?", kept)
                if not _shapes(lab.questions) <= _shapes(book.questions):
                    database.execute("UPDATE attempts SET fingerprint = NULL")
                    book._follow_renames(lab)
            book.refresh()
            on_failure.pop_all()
        return book

    @classmethod
    def open(cls, directory: Path, *, verify: bool = True, private: bool = False) -> Self:
        """`verify` looks for damage, which one save among many need not. `private` only reads."""
        path = directory / GRADEBOOK
        with ExitStack() as on_failure:
            if path.is_file():
                database = on_failure.enter_context(closing(Database(path, private)))
                if database.format():
                    book = cls._ready(database, verify)
                    on_failure.pop_all()
                    return book
        inside = ", ".join(str(each.parent) for each in sorted(directory.glob(f"*/{GRADEBOOK}")))
        raise UserError(
            f"There is no gradebook in {directory}. Give the folder that `regression-labs grade` "
            "wrote to, the one after --out." + (f" These have one: {inside}." if inside else "")
        )

    @classmethod
    def _ready(cls, database: Database, verify: bool = True) -> Self:
        if database.format() == 1:
            migrate(database)
        if database.read_only:
            database.execute("PRAGMA query_only = ON")
        if verify:
            database.verify()
        return cls(database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def attempt_fingerprints(self) -> dict[tuple[str, str], str]:
        """By student and digest, but for those graded before a question was added or reweighted."""
        sql = "SELECT student, digest, fingerprint FROM attempts WHERE fingerprint IS NOT NULL"
        return {(key, digest): mark for key, digest, mark in self.database.query(sql)}

    def record(self, graded: Graded, fingerprint: str) -> None:
        """Add an attempt, or replace its automatic results. The history stays."""
        key, digest, execute = graded.student.key, graded.attempt.digest, self.database.execute
        asked = {question.name: question for question in self.questions}
        with self.database.transaction():
            self._recognise(graded)
            id_, earlier = self._attempt(key, digest) or (None, None)
            kept = KeptAttempt(
                attempt=graded.attempt,
                late=graded.student.late,
                first_seen=now(),
                status=graded.status,
                notes=graded.notes,
                me=graded.me,
                automatic=add_up(result.points or 0 for result in graded.results),
            )
            if earlier:
                seen = _seen_again(earlier, graded.student, graded.attempt)
                kept = replace(
                    kept, attempt=seen.attempt, late=seen.late, first_seen=seen.first_seen
                )
            sql = "REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)"
            execute(sql, id_, key, digest, fingerprint, pack(kept))
            id_ = self.database.only("SELECT last_insert_rowid()")
            results = [self.contents.without_pictures(result) for result in graded.results]
            execute("DELETE FROM results WHERE attempt = ?", id_)
            for result in results:
                question = asked[result.question]
                record = pack(KeptResult(result, question.points, question.written))
                execute("INSERT INTO results VALUES (?, ?, ?)", id_, question.name, record)
            cells = [self.contents.without_pictures(cell) for cell in graded.cells]
            pictures = [each.pictures for each in results] + [each.pictures for each in cells]
            notebook = KeptNotebook(
                tuple(map(self.contents.put, cells)), tuple(p.data for ps in pictures for p in ps)
            )
            execute("REPLACE INTO notebooks VALUES (?, ?)", id_, pack(notebook))
            self._enrol(graded.student)

    def update_student(self, student: Student, attempt: Attempt | None = None) -> None:
        """Take a new name, and a new late flag, order or file names for an unchanged attempt."""
        with self.database.transaction():
            if found := self._attempt(student.key, attempt.digest if attempt else ""):
                id_, kept = found
                record = pack(_seen_again(kept, student, attempt or kept.attempt))
                self.database.execute("UPDATE attempts SET record = ? WHERE id = ?", record, id_)
                self._enrol(student)

    def drop(self, student: str, heir: str | None) -> None:
        """Remove a student's row. Their attempts and history pass to `heir`.

        With no heir the attempts go, and the history waits for the key to return.
        """
        execute = self.database.execute
        with self.database.transaction():
            if heir:
                for table in ("attempts", "subjects"):
                    sql = f"UPDATE OR IGNORE {table} SET student = ? WHERE student = ?"
                    execute(sql, heir, student)
                execute("UPDATE heirs SET heir = ? WHERE heir = ?", heir, student)
                execute("REPLACE INTO heirs VALUES (?, ?)", student, heir)
                execute(
                    "UPDATE OR IGNORE students SET student = ? WHERE student = ?", heir, student
                )
                self.recount(heir)
            own = "attempt IN (SELECT id FROM attempts WHERE student = ?)"
            for table in ("results", "notebooks"):
                execute(f"DELETE FROM {table} WHERE {own}", student)
            for table in ("attempts", "students"):
                execute(f"DELETE FROM {table} WHERE student = ?", student)

    def set_class_notes(self, notes: Mapping[str, Sequence[Note]]) -> None:
        """Replace, for everyone, the notes that come from comparing hand-ins with each other."""
        with self.database.transaction():
            self.database.execute("UPDATE students SET notes = NULL WHERE notes NOT NULL")
            rows = ((pack(tuple(own)), key) for key, own in notes.items())
            self.database.execute_many("UPDATE students SET notes = ? WHERE student = ?", rows)

    def remember(self, topic: str, values: Mapping[str, object]) -> bool:
        """Keep JSON values by key, such as the grades that `export` wrote. False if read-only."""
        if not self.database.read_only:
            with self.database.transaction(durable=True):
                rows = ((topic, key, pack(value)) for key, value in values.items())
                self.database.execute_many("REPLACE INTO memos VALUES (?, ?, ?)", rows)
        return not self.database.read_only

    def recall(self, topic: str) -> dict[str, Any]:
        rows = self.database.query("SELECT key, record FROM memos WHERE topic = ?", topic)
        return {key: self.database.unpack(record, Any) for key, record in rows}

    def mark(self, question: str, seen: Mapping[str, str], points: float, comment: str) -> None:
        """A plain mark by nobody in particular. `Marker` does all else that a person can."""
        Marker(self, "").mark(question, seen, points, comment)

    def _follow_renames(self, lab: Lab) -> None:
        """The history goes with its question. The names are kept for shares that are still out."""
        asked = {question.name for question in lab.questions}
        names = {old: new for old, new in renamed(lab).items() if old not in asked}
        sql = "UPDATE OR IGNORE subjects SET question = ? WHERE question = ?"
        self.database.execute_many(sql, ((new, old) for old, new in names.items()))
        self.remember(RENAMED, names)

    def _enrol(self, student: Student) -> None:
        self.database.execute(
            "INSERT INTO students (student, record) VALUES (?, ?) "
            "ON CONFLICT DO UPDATE SET record = excluded.record",
            *(student.key, pack(student)),
        )
        self.recount(student.key)

    def _attempt(self, student: str, digest: str) -> tuple[int, KeptAttempt] | None:
        sql = "SELECT id, record FROM attempts WHERE student = ? AND digest = ?"
        rows = self.database.query(sql, student, digest)
        return (rows[0][0], self.database.unpack(rows[0][1], KeptAttempt)) if rows else None

    def _recognise(self, graded: Graded) -> None:
        """Format 1 knew no digests. Its attempt is this one, unless it holds other answers."""
        if not (graded.attempt.digest and (found := self._attempt(graded.student.key, ""))):
            return
        answers = {result.question: "".join(result.answer.split()) for result in graded.results}
        rows = self.database.query("SELECT record FROM results WHERE attempt = ?", found[0])
        results = [self.database.unpack(record, KeptResult).result for (record,) in rows]
        same = (
            r.question in answers and "".join(r.answer.split()) in answers[r.question]
            for r in results
        )
        if all(same) and not self._attempt(graded.student.key, graded.attempt.digest):
            record = pack(replace(found[1], attempt=graded.attempt))
            sql = "UPDATE attempts SET digest = ?, record = ? WHERE id = ?"
            self.database.execute(sql, graded.attempt.digest, record, found[0])


def _seen_again(kept: KeptAttempt, student: Student, attempt: Attempt) -> KeptAttempt:
    """The same files can be handed in twice. An older download does not undo the second time."""
    if attempt.order < kept.attempt.order:
        return kept
    if not attempt.notebook:
        attempt = dataclasses.replace(attempt, notebook=kept.attempt.notebook)
    return replace(kept, attempt=attempt, late=student.late)


def _shapes(questions: Iterable[Question]) -> set[tuple[str, float, bool]]:
    """What must still be true of a question for a stored result to count."""
    return {(question.name, question.points, question.written) for question in questions}
