"""Every notebook in a hand-in, through any zips, and what stood in the way of the rest."""

import io
from collections.abc import Iterable, Iterator
from functools import partial
from zipfile import ZipFile, ZipInfo

from regression_labs.own_data import MOST_BYTES, is_data_file

from ..limits import Limits
from . import archives
from .files import Allowance, File, files_of, zipped
from .hand_in import HandIn, Problem, Refusal
from .names import named_as_zip
from .notebook import Notebook, OtherFile, not_a_notebook, parse

_MOST_NESTED_ZIPS = 4
_DIRECTORY_ENTRY = b"PK\x01\x02"
# Word, OpenDocument and Pages files are zips too.
_OFFICE_MARKS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}


def contents(hand_in: HandIn, limits: Limits) -> list[Notebook | Problem]:
    """A notebook or a problem for each file. Raises `Refusal` for a hand-in beyond the limits."""
    allowance = Allowance(limits)
    return list(_read(files_of(hand_in, allowance), limits, allowance, depth=0))


def _read(
    files: Iterable[File | Problem], limits: Limits, allowance: Allowance, depth: int
) -> Iterator[Notebook | Problem]:
    for file in files:
        if isinstance(file, Problem):
            yield file
            continue
        try:
            data = file.read()
            if data.startswith(archives.STARTS):
                yield from _read(_unzip(file, data, allowance, depth), limits, allowance, depth + 1)
            else:
                yield _parse(file, data, limits)
        except Refusal:
            raise
        except Problem as problem:
            # Its traceback and its cause would keep the file's bytes in memory.
            problem.__context__ = None
            yield problem.with_traceback(None)


def _parse(file: File, data: bytes, limits: Limits) -> Notebook:
    try:
        return parse(data, file.name, file.upload, limits)
    except Problem as problem:
        if named_as_zip(file.name):
            raise Problem(str(problem)) from None
        if isinstance(problem, OtherFile) and is_data_file(file.name):
            problem.data, problem.upload = data[: MOST_BYTES + 1], file.upload
        raise


def _unzip(file: File, data: bytes, allowance: Allowance, depth: int) -> list[File | Problem]:
    if depth == _MOST_NESTED_ZIPS:
        raise Problem(f"Skipped {file.name}: it lies in too many zips. Ask for the .ipynb file.")
    if depth == 0:
        allowance.bytes += file.size  # The limit is on what a zip holds, unpacked.
    # Counted before `zipfile` builds an object for each; litter is counted too, so allow for it.
    allowance.need_files(file.name, data.count(_DIRECTORY_ENTRY) // 10)
    try:
        archive = ZipFile(io.BytesIO(data))
    except archives.DAMAGE:
        raise _damaged(file.name) from None
    if _OFFICE_MARKS.intersection(archive.namelist()):
        raise not_a_notebook(file.name, "it is an office document, such as a Word file")
    found: list[File | Problem] = []
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        if steps := archives.steps(member):
            name = "/".join([file.name, *steps])[-500:]
            read = partial(_read_member, archive, member, name)
            found += zipped(member, name, file.upload, read, allowance)
    return found


def _read_member(archive: ZipFile, member: ZipInfo, name: str) -> bytes:
    try:
        return archives.read(archive, member, name)
    except archives.DAMAGE:
        raise _damaged(name) from None


def _damaged(name: str) -> Problem:
    return Problem(
        f"Cannot read {name}: the zip is cut short or damaged. "
        "Download it again, or ask for the .ipynb file."
    )
