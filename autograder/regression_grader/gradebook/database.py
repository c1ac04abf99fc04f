"""The SQLite file: its format, its transactions, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import UserError
from .folder import cannot_write

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"RLab")
BUSY_SECONDS = 15

# `marks` refers to no other table, so nothing that grading does can remove a mark.
SCHEMA = (
    "CREATE TABLE lab (name TEXT PRIMARY KEY, title TEXT NOT NULL, questions TEXT NOT NULL)",
    """CREATE TABLE hand_ins (
        student TEXT PRIMARY KEY, name TEXT NOT NULL, platform TEXT NOT NULL,
        platform_id TEXT NOT NULL, late INTEGER NOT NULL,
        status TEXT NOT NULL, notes TEXT NOT NULL, fingerprint TEXT)""",
    "CREATE UNIQUE INDEX alphabetical ON hand_ins (student COLLATE NOCASE, student)",
    """CREATE TABLE results (
        student TEXT NOT NULL, question TEXT NOT NULL, possible REAL NOT NULL,
        written INTEGER NOT NULL, outcome TEXT NOT NULL, points REAL, answer TEXT NOT NULL,
        mistake TEXT NOT NULL, problem TEXT NOT NULL, advice TEXT NOT NULL,
        PRIMARY KEY (student, question))""",
    """CREATE TABLE marks (
        student TEXT NOT NULL, question TEXT NOT NULL, points REAL NOT NULL,
        possible REAL NOT NULL, comment TEXT NOT NULL, answer TEXT NOT NULL, automatic_points REAL,
        PRIMARY KEY (student, question))""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class Database:
    """A connection to a gradebook file. A file of another kind or format is only ever read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._explained():
            self._connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)

    def is_blank(self) -> bool:
        """Whether nothing is stored yet. Raises unless the file is blank or of our format."""
        [(application, version, tables)] = self.query(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        )
        if not (application or version or tables):
            return True
        if application != APPLICATION_ID:
            raise self._no_gradebook()
        if version != FORMAT_VERSION:
            raise UserError(
                f"Cannot open {self.path}: it has format {version}, from a newer Regression Labs, "
                f"and this one reads format {FORMAT_VERSION}. Upgrade Regression Labs."
            )
        return False

    def create(self, lab: Sequence[str]) -> None:
        # With a write-ahead log, readers never wait for the writer and a commit needs no sync.
        self.execute("PRAGMA journal_mode = WAL")
        with self.transaction():
            if not self.is_blank():
                return  # Another run that started at the same moment got here first.
            for statement in SCHEMA:
                self.execute(statement)
            self.execute("INSERT INTO lab VALUES (?, ?, ?)", *lab)

    def query(self, sql: str, *values: object) -> Iterator[Any]:
        with self._explained():
            # Not `yield from`: that would close the cursor, perhaps after its connection.
            for row in self._connection.execute(sql, _storable(values)):  # noqa: UP028
                yield row

    def execute(self, sql: str, *values: object) -> None:
        with self._explained():
            self._connection.execute(sql, _storable(values))

    @contextmanager
    def transaction(self, durable: bool = False) -> Iterator[None]:
        """All or nothing. A `durable` one also survives a power cut, at the cost of a sync."""
        self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        with self._explained(), self._connection:
            self.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            # The low byte is the kind of failure; the rest is detail.
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_NOTADB:
                    raise self._no_gradebook() from error
                case sqlite3.SQLITE_CORRUPT:
                    raise UserError(
                        f"Cannot read {self.path}: it is damaged. Restore it from a backup, or "
                        "grade again into another folder."
                    ) from error
                case sqlite3.SQLITE_BUSY:
                    raise UserError(
                        f"Cannot use {self.path}: another program has locked it. Close that "
                        "program; the same command will then carry on."
                    ) from error
                case (
                    sqlite3.SQLITE_FULL
                    | sqlite3.SQLITE_IOERR
                    | sqlite3.SQLITE_READONLY
                    | sqlite3.SQLITE_CANTOPEN
                    | sqlite3.SQLITE_PERM
                ):
                    raise cannot_write(self.path, error) from error
            raise

    def _no_gradebook(self) -> UserError:
        return UserError(
            f"Cannot open {self.path}: it is not a Regression Labs gradebook. "
            "Move it away, or use another folder."
        )


def utf8(text: str) -> str:
    """Notebooks and file names can hold lone surrogates, which UTF-8 cannot: spell them out."""
    return text.encode(errors="backslashreplace").decode()


def _storable(values: Sequence[object]) -> list[object]:
    return [utf8(value) if isinstance(value, str) else value for value in values]
