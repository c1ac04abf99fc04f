"""The SQLite file: its format, its transactions, and its failures in plain words."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..errors import UserError
from .folder import cannot_write
from .packing import Damaged, unpack

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"RLab")
BUSY_SECONDS = 15

# Each `record` is packed. Nothing that grading does can remove a row of `steps`.
TABLES = {
    "lab": "(record BLOB NOT NULL)",
    # `counts` is the id of the attempt that counts.
    "students": "(student TEXT PRIMARY KEY, record BLOB NOT NULL, counts INTEGER, notes BLOB)",
    "attempts": """(id INTEGER PRIMARY KEY AUTOINCREMENT, student TEXT NOT NULL,
        digest TEXT NOT NULL, fingerprint TEXT, record BLOB NOT NULL, UNIQUE (student, digest))""",
    "results": """(attempt INTEGER NOT NULL, question TEXT NOT NULL, record BLOB NOT NULL,
        PRIMARY KEY (attempt, question))""",
    "notebooks": "(attempt INTEGER PRIMARY KEY, record BLOB NOT NULL)",
    "contents": "(id TEXT PRIMARY KEY, record BLOB NOT NULL)",
    "steps": "(id TEXT PRIMARY KEY, record BLOB NOT NULL)",
    # What each step is about. A step on a rubric has no student, and one on a student no question.
    "subjects": """(student TEXT NOT NULL, question TEXT NOT NULL, step TEXT NOT NULL,
        PRIMARY KEY (student, question, step))""",
    "heirs": "(student TEXT PRIMARY KEY, heir TEXT NOT NULL)",
    "memos": "(topic TEXT NOT NULL, key TEXT NOT NULL, record BLOB, PRIMARY KEY (topic, key))",
}
# A record has its checksum. A key is stored twice, in its table and its index, which must agree.
KEYED = ("students", "attempts", "results", "steps", "subjects")


class Database:
    """A connection to a gradebook file. A file of another kind or format is only ever read.

    SQLite must write beside a file even to read it, so where we may not, a `private` copy is read.
    """

    def __init__(self, path: Path, private: bool = False) -> None:
        self.path = self.file = path
        self._copy = None
        if private or (
            path.exists() and not all(os.access(p, os.W_OK) for p in (path, path.parent))
        ):
            self._copy = TemporaryDirectory(prefix="regression-labs-")
            self.file = Path(self._copy.name, path.name)
            for ending in ("", "-wal", "-journal"):
                if (part := path.with_name(path.name + ending)).exists():
                    shutil.copyfile(part, self.file.with_name(part.name))
        with self.explained():
            self._connection = sqlite3.connect(
                self.file, BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )

    @property
    def read_only(self) -> bool:
        return self._copy is not None

    def format(self) -> int:
        """0 if nothing is stored yet. Raises unless the file is blank or of a format we read."""
        [(application, version, tables)] = self.query(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        )
        if not (application or version or tables):
            return 0
        if application != APPLICATION_ID or version < 1:
            raise self._no_gradebook()
        if version > FORMAT_VERSION:
            raise UserError(
                f"Cannot open {self.path}: it has format {version}, from a newer Regression Labs, "
                f"and this one reads format {FORMAT_VERSION}. Upgrade Regression Labs."
            )
        return int(version)

    def create_tables(self) -> None:
        for name, columns in TABLES.items():
            self.execute(f"CREATE TABLE {name} {columns}")
        self.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    def verify(self, tables: Iterable[str] = KEYED) -> None:
        for table in tables:
            if self.query(f"PRAGMA integrity_check({table})") != [("ok",)]:
                raise self.damaged()

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.explained():
            return self._connection.execute(sql, _storable(values)).fetchall()

    def only(self, sql: str, *values: object) -> Any:
        """The one value that a sound gradebook has for this query."""
        rows = self.query(sql, *values)
        if len(rows) != 1:
            raise self.damaged()
        return rows[0][0]

    def unpack(self, packed: object, kind: Any) -> Any:
        try:
            return unpack(packed, kind)
        except Damaged as error:
            raise self.damaged() from error

    def execute(self, sql: str, *values: object) -> None:
        self.query(sql, *values)

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.explained():
            self._connection.executemany(sql, map(_storable, rows))

    def insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        """Add those of the rows that the table lacks."""
        if rows:
            places = ", ".join("?" * len(rows[0]))
            self.execute_many(f"INSERT OR IGNORE INTO {table} VALUES ({places})", rows)

    @contextmanager
    def transaction(self, durable: bool = False) -> Iterator[None]:
        """All or nothing. A `durable` one also survives a power cut, at the cost of a sync."""
        if self._connection.in_transaction:
            yield
            return
        self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        with self.explained(), self._connection:
            self.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def one_moment(self) -> Iterator[None]:
        """The queries inside all see the gradebook as it was at the first of them."""
        self.execute("SAVEPOINT reading")
        try:
            yield
        finally:
            if self._connection.in_transaction:
                self.execute("RELEASE reading")

    def back_up(self, file: Path) -> None:
        with self.explained(), closing(sqlite3.connect(file)) as copy:
            self._connection.backup(copy)

    def close(self) -> None:
        self._connection.close()
        if self._copy:
            self._copy.cleanup()

    def damaged(self) -> UserError:
        return UserError(
            f"Cannot read {self.path}: it is damaged. Restore it from a backup, or grade again "
            "into another folder."
        )

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (zlib.error, UnicodeDecodeError) as error:
            raise self.damaged() from error
        except sqlite3.DatabaseError as error:
            # The low byte is the kind of failure; the rest is detail.
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_NOTADB:
                    raise self._no_gradebook() from error
                # Our statements fail, or text is no UTF-8 (0), only if the file has changed.
                case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_ERROR | 0 if not isinstance(
                    error, sqlite3.ProgrammingError
                ):
                    raise self.damaged() from error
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
