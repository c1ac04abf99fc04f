"""The files of a hand-in as they lie on disk or in the class's zip, and what identifies them."""

import hashlib
import stat
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..limits import MIB, Limits
from ..records import Attempt, Status, Student
from . import archives
from .hand_in import HandIn, HandInPart, Problem, Refusal
from .names import is_litter, shown

MOST_FILES = 20_000
_FIRST_ZIP_YEAR = 1980


@dataclass(frozen=True)
class File:
    """`read` may raise a `Problem`. `crc` is known beforehand for an entry of a zip.

    `saved` is its date in seconds since 1970, or 0 if it has none.
    """

    name: str
    size: int
    upload: int
    read: Callable[[], bytes]
    saved: int
    crc: int | None = None


class Allowance:
    """What is left of the bytes and the files that one hand-in may hold."""

    def __init__(self, limits: Limits) -> None:
        self._limit = limits.hand_in_mb
        self.bytes = limits.hand_in_mb * MIB
        self.files = MOST_FILES

    def spend(self, name: str, size: int) -> None:
        self.bytes -= size
        if self.bytes < 0:
            raise Refusal(
                f"Refused {name}: it makes the hand-in larger than {self._limit} MiB, unpacked. "
                "Ask for the .ipynb file with its outputs cleared, or raise --hand-in-mb."
            )
        self.need_files(name, 1)
        self.files -= 1

    def need_files(self, name: str, count: int) -> None:
        if count > self.files:
            raise Refusal(
                f"Refused {name}: it gives the hand-in more than {MOST_FILES:,} files. "
                "Ask for the .ipynb file by itself."
            )


def files_of(hand_in: HandIn, allowance: Allowance) -> list[File | Problem]:
    """Every file, unread. Raises `Refusal` if they are more than the allowance."""
    found: list[File | Problem] = []
    for part in hand_in.parts:
        if part.member is None:
            found += _on_disk(part, hand_in.ignore, allowance)
        else:
            found += _in_download(part, part.member, allowance)
    return found


def identify(hand_in: HandIn, limits: Limits) -> tuple[Attempt, str]:
    """Which attempt this is, and a fingerprint of all that `open_hand_in` reads from it.

    Where the platform's names do not give the order of attempts, the files' dates do.
    """
    try:
        found = files_of(hand_in, Allowance(limits))
    except Refusal as refusal:
        found = [refusal]
    files = [file for file in found if isinstance(file, File)]
    contents = [_content(file) for file in found]
    order = max((part.upload for part in hand_in.parts), default=0)
    if hand_in.student.platform != "canvas":  # Its ids cannot be compared with dates.
        order = order or max((file.saved for file in files), default=0)
    attempt = Attempt(_digest(sorted(contents))[:32], order, hand_in.names)
    places = [(file.name, file.upload) for file in files]
    return attempt, _digest([limits.hand_in_mb, limits.cells, hand_in.notes, places, contents])


def _content(file: File | Problem) -> str:
    if isinstance(file, Problem):
        return str(file)
    try:
        return f"{file.size} {zlib.crc32(file.read()) if file.crc is None else file.crc}"
    except Problem as problem:
        return str(problem)


def _digest(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def first_line(part: HandInPart) -> str:
    """Of a small text file. Empty if it cannot be read."""
    try:
        match files_of(HandIn(Student("", ""), (part,)), Allowance(Limits(hand_in_mb=1))):
            case [File() as file]:
                return file.read().decode(errors="replace").partition("\n")[0]
    except Problem:
        pass
    return ""


def zipped(
    member: ZipInfo, name: str, upload: int, read: Callable[[], bytes], allowance: Allowance
) -> Iterator[File | Problem]:
    """An entry of a zip as a file, if it is one."""
    if archives.is_folder(member):
        return
    archives.refuse_escape(member)
    allowance.spend(name, member.file_size)
    if archives.is_link(member):
        yield _not_a_file(name, is_link=True)
    else:
        dated = member.date_time[0] > _FIRST_ZIP_YEAR
        saved = int(time.mktime((*member.date_time, 0, 0, -1))) if dated else 0
        yield File(name, member.file_size, upload, read, saved, member.CRC)


def _in_download(part: HandInPart, index: int, allowance: Allowance) -> Iterator[File | Problem]:
    try:
        archive = archives.download(part.path)
        member = archive.infolist()[index]
        unchanged = "/".join(archives.steps(member)) == part.name.rstrip("/")
    except OSError as error:
        yield _our_fault(part.name, error)
        return
    except (IndexError, *archives.DAMAGE):
        unchanged = False
    if unchanged:
        read = partial(_read_download, archive, member, part)
        yield from zipped(member, part.name, part.upload, read, allowance)
    else:
        yield _bad_download(part, "changed during grading")


def _read_download(archive: ZipFile, member: ZipInfo, part: HandInPart) -> bytes:
    try:
        return archives.read(archive, member, part.name)
    except OSError as error:
        raise _our_fault(part.name, error) from None
    except archives.DAMAGE:
        raise _bad_download(part, "is damaged there") from None


def _on_disk(
    part: HandInPart, ignore: Path | None, allowance: Allowance
) -> Iterator[File | Problem]:
    waiting = [(part.name, part.path)]
    while waiting:
        name, path = waiting.pop()
        try:
            facts = path.lstat()
            is_file = stat.S_ISREG(facts.st_mode)
            allowance.spend(name, facts.st_size if is_file else 0)
            if is_file:
                read = partial(_read_disk, path, name)
                yield File(name, facts.st_size, part.upload, read, int(facts.st_mtime))
            elif stat.S_ISDIR(facts.st_mode):
                waiting += [
                    (f"{name}/{shown(child.name)}", child)
                    for child in sorted(path.iterdir(), reverse=True)
                    if child != ignore and not is_litter(child.name)
                ]
            else:
                yield _not_a_file(name, stat.S_ISLNK(facts.st_mode))
        except OSError as error:
            yield _our_fault(name, error)


def _read_disk(path: Path, name: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise _our_fault(name, error) from None


def _not_a_file(name: str, is_link: bool) -> Problem:
    kind = "a link, and links are never followed" if is_link else "a pipe or a device, not a file"
    return Problem(f"Skipped {name}: it is {kind}. Ask for the file itself.", Status.NO_NOTEBOOK)


def _our_fault(name: str, error: OSError) -> Problem:
    return Problem(
        f"The grader cannot read {name}: {error.strerror or 'input/output error'}. "
        "That is not the student's fault. Check its permissions and the disk, then grade again.",
        Status.GRADER_ERROR,
    )


def _bad_download(part: HandInPart, cause: str) -> Problem:
    return Problem(
        f"The grader cannot read {part.name}: {shown(part.path.name)} {cause}. "
        "That is not the student's fault. Download it again, then grade again.",
        Status.GRADER_ERROR,
    )
