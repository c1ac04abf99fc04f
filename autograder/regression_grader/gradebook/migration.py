"""From format 1 to format 2, in one transaction: a kill leaves either the old file or the new."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from typing import Any

from regression_labs.records import Note, Outcome, Question, Result

from ..records import Attempt, Status, Student
from ..whole_file import replacing
from .attempts import KeptAttempt, KeptResult
from .database import Database
from .folder import BACKUP
from .packing import digest, pack
from .reader import KeptLab
from .score import add_up
from .steps import Mark

OLD_TABLES = ("lab", "hand_ins", "results", "marks")


def migrate(database: Database) -> None:
    with database.transaction(durable=True):
        if database.format() != 1:
            return  # Another command got here first.
        database.verify(OLD_TABLES)
        old = [database.query(f"SELECT * FROM {table}") for table in OLD_TABLES]
        try:
            rows = _new_rows(*old)
        except (ValueError, TypeError, KeyError) as error:
            raise database.damaged() from error
        if not database.read_only:
            _back_up(database)
        for table in OLD_TABLES:
            database.execute(f"DROP TABLE {table}")
        database.create_tables()
        for table, new in rows.items():
            database.insert(table, new)


def _back_up(database: Database) -> None:
    """Through a second connection, since SQLite copies nothing from one that is writing."""
    with (
        replacing(database.path.with_name(BACKUP)) as draft,
        closing(Database(database.path)) as source,
    ):
        draft.unlink(missing_ok=True)
        source.back_up(draft)


def _new_rows(
    lab: list[Any], hand_ins: list[Any], results: list[Any], marks: list[Any]
) -> dict[str, list[tuple[object, ...]]]:
    rows: dict[str, list[tuple[object, ...]]] = defaultdict(list)
    [(lab_name, title, asked)] = lab
    questions = tuple(Question(**fields) for fields in json.loads(asked))
    rows["lab"].append((pack(KeptLab(lab_name, title, questions)),))
    earned = defaultdict(list)
    for key, _, _, _, _, points, *_ in results:
        earned[key].append(points or 0)
    ids: dict[str, int] = {}
    for key, name, platform, platform_id, late, status, noted, fingerprint in hand_ins:
        ids[key] = id_ = len(ids) + 1
        student = Student(key, name, platform, platform_id, bool(late))
        notes = tuple(_note(text, attention, questions) for text, attention in json.loads(noted))
        attempt = KeptAttempt(
            Attempt(),
            Status(status),
            bool(late),
            notes,
            me="",
            first_seen="",
            automatic=add_up(earned[key]),
        )
        rows["students"].append((key, pack(student), id_, None))
        rows["attempts"].append((id_, key, "", fingerprint, pack(attempt)))
    for key, question, possible, written, outcome, *details in results:
        kept = KeptResult(Result(question, Outcome(outcome), *details), possible, bool(written))
        rows["results"].append((ids[key], question, pack(kept)))
    for key, question, points, possible, comment, answer, automatic_points in marks:
        mark = Mark(
            id=digest(key, question, points, comment, answer),
            answer=answer,
            pictures=None,
            points=points,
            possible=possible,
            comment=comment,
            automatic_points=automatic_points,
            extra=points,
        )
        rows["steps"].append((mark.id, pack(mark)))
        rows["subjects"].append((key, question, mark.id))
    return rows


def _note(text: str, attention: bool, questions: Iterable[Question]) -> Note:
    """In format 1, a note on a question began with its name."""
    about = next((q.name for q in questions if text.startswith(f"`{q.name}` ")), "")
    return Note(text, attention, question=about)
