"""Giving each marker a part of a class, and pooling the steps that they took on it.

A share is a gradebook of some of the students. Merging copies steps and nothing else, so it can
be repeated, in any order, and after a regrade.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from pathvalidate import is_valid_filename

from ..errors import UserError
from ..whole_file import replacing
from .book import RENAMED, Gradebook
from .database import Database
from .folder import GRADEBOOK
from .packing import pack, to_json
from .reader import KeptLab, KeptNotebook
from .steps import AnyStep


@dataclass
class Share:
    """`work` counts the answers to mark and the hand-ins to look at."""

    marker: str
    folder: Path
    students: list[str]
    work: int = 0


def share(book: Gradebook, markers: Sequence[str], out: Path) -> list[Share]:
    """Each student goes to one marker, and each marker gets about as much to do."""
    _check_names(markers)
    if book.marker:
        raise UserError(f"{book.directory} is itself a share. Give the class's results folder.")
    shares = [Share(marker, out / marker, []) for marker in markers]
    for each in shares:
        _check_replaceable(book, each.folder)
    work = {g.student.key: g.unmarked + g.needs_attention for g in book.grades(pictures=False)}
    for key in sorted(work, key=lambda key: -work[key]):
        idlest = min(shares, key=lambda each: (each.work if work[key] else 0, len(each.students)))
        idlest.students.append(key)
        idlest.work += work[key]
    for each in shares:
        each.folder.mkdir(parents=True, exist_ok=True)
        with replacing(each.folder / GRADEBOOK) as draft:
            draft.unlink(missing_ok=True)
            _write(book, each, draft)
    return shares


def merge(book: Gradebook, folders: Sequence[Path]) -> list[int]:
    """How many new steps each folder brought. If one cannot be merged, none is."""
    with book.database.transaction(durable=True):
        return [_merge(book, folder) for folder in folders]


def find_shares(path: Path) -> list[Path]:
    """A share's folder, its file, or a folder of shares."""
    if path.name == GRADEBOOK and path.is_file():
        return [path.parent]
    found = [
        file.parent for pattern in (GRADEBOOK, f"*/{GRADEBOOK}") for file in path.glob(pattern)
    ]
    if not found:
        raise UserError(
            f"There is no share at {path}. Give a folder that `regression-labs share` made, "
            f"unzipped, with its {GRADEBOOK} under that name."
        )
    return sorted(found)


def _check_names(markers: Sequence[str]) -> None:
    if not markers:
        raise UserError("Name the markers, with commas between them: --between Ana,Ben,Cy.")
    for marker in markers:
        if not is_valid_filename(marker) or not marker.strip("."):
            raise UserError(f"{marker!r} cannot name a folder on every system. Use a plainer name.")
        if [other.casefold() for other in markers].count(marker.casefold()) > 1:
            raise UserError(f"{marker} is named twice. Give each marker a name of their own.")


def _check_replaceable(book: Gradebook, folder: Path) -> None:
    if not (folder / GRADEBOOK).exists():
        return
    with Gradebook.open(folder, private=True) as there:
        if not there.marker or there.lab_name != book.lab_name:
            raise UserError(f"{folder} holds another gradebook. Give --out another folder.")
        if not _step_ids(there) <= _step_ids(book):
            raise UserError(
                f"{folder} holds marks that are not in {book.directory}. Bring them back with "
                "`regression-labs merge` first, or give --out another folder."
            )


def _step_ids(book: Gradebook) -> set[str]:
    return {id_ for (id_,) in book.database.query("SELECT id FROM steps")}


def _write(book: Gradebook, share: Share, file: Path) -> None:
    """A share has no write-ahead log, so its one file is whole even while `mark` is running."""
    among = "IN (SELECT value FROM json_each(?))"
    with closing(Database(file)) as part, part.transaction(), book.database.one_moment():

        def copy(table: str, column: str, values: Sequence[object]) -> None:
            sql = f"SELECT * FROM {table} WHERE {column} {among}"
            part.insert(table, book.database.query(sql, to_json(values).decode()))

        def column(sql: str) -> list[object]:
            return [value for (value,) in part.query(sql)]

        part.create_tables()
        lab = KeptLab(book.lab_name, book.lab_title, book.questions, share.marker)
        part.insert("lab", [(pack(lab),)])
        for table in ("students", "attempts"):
            copy(table, "student", share.students)
        for table in ("results", "notebooks"):
            copy(table, "attempt", column("SELECT id FROM attempts"))
        copy("subjects", "student", ["", *share.students])
        copy("steps", "id", column("SELECT DISTINCT step FROM subjects"))
        notebooks = [
            part.unpack(row, KeptNotebook) for row in column("SELECT record FROM notebooks")
        ]
        copy("contents", "id", list({id_ for n in notebooks for id_ in n.cells + n.pictures}))


def _merge(book: Gradebook, folder: Path) -> int:
    database = book.database
    heirs = dict(database.query("SELECT student, heir FROM heirs"))
    present = set(book.students())

    def known_as(student: str) -> str:
        return student if student in present else heirs.get(student, student)

    with Gradebook.open(folder, private=True) as part:
        attempts = "SELECT student, digest FROM attempts"
        ours = {*database.query(attempts), *((student, "") for student in present)}
        theirs = {(known_as(key), digest) for key, digest in part.database.query(attempts)}
        if part.lab_name != book.lab_name:
            raise UserError(
                f"Cannot merge {folder}: it is of {part.lab_name}, not {book.lab_name}."
            )
        if theirs and ours.isdisjoint(theirs):
            raise UserError(
                f"Cannot merge {folder}: none of its hand-ins is in {book.directory}. "
                "Give the results folder that it was shared from."
            )
        steps = part.database.query("SELECT id, record FROM steps")
        for _, record in steps:
            part.database.unpack(record, AnyStep)  # Damage must not spread.
        subjects = part.database.query("SELECT student, question, step FROM subjects")
    known = _step_ids(book)
    database.insert("steps", steps)
    names = book.recall(RENAMED) | {question.name: question.name for question in book.questions}
    database.insert("subjects", [(known_as(s), names.get(q, q), step) for s, q, step in subjects])
    for student in {known_as(student) for student, question, _ in subjects if not question}:
        book.recount(student)
    return sum(id_ not in known for id_, _ in steps)
