"""Reading zips without trusting them."""

import io
import os
import re
import stat
import struct
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .hand_in import Problem, Refusal
from .names import is_litter, shown

# What `zipfile` raises for bytes that are not quite a zip.
DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError)
STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_LOCAL_HEADER_SIZE = 30
_NAME_LENGTH = slice(26, 28)
_ENCRYPTED = 0x1
_UTF8_NAME = 0x800


class _ByPath(io.RawIOBase):
    """A file that is open only during each read.

    A forked process thus shares no offset, and inherits no descriptor for the class's work.
    """

    def __init__(self, path: Path, size: int) -> None:
        self._path, self._size, self._offset = path, size, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        start = {os.SEEK_SET: 0, os.SEEK_CUR: self._offset, os.SEEK_END: self._size}[whence]
        self._offset = max(0, start + offset)
        return self._offset

    def readinto(self, buffer: Any) -> int:
        with self._path.open("rb", buffering=0) as file:
            file.seek(self._offset)
            count = file.readinto(buffer) or 0
        self._offset += count
        return count


def download(path: Path) -> ZipFile:
    """The zip at `path`. Its directory is read once, however many hand-ins it holds."""
    facts = path.stat()
    return _download(path, facts.st_size, (facts.st_ino, facts.st_ctime_ns))


@lru_cache(maxsize=1)
def _download(path: Path, size: int, _version: tuple[int, int]) -> ZipFile:
    return ZipFile(_ByPath(path, size))


def first_name(path: Path) -> str:
    """The name of a zip's first entry, which is still there when the zip is cut short."""
    with path.open("rb") as file:
        header = file.read(_LOCAL_HEADER_SIZE)
        name = file.read(int.from_bytes(header[_NAME_LENGTH], "little"))
    return name.decode(errors="replace") if header.startswith(STARTS) else ""


def _name(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without the flag that says so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def steps(member: ZipInfo) -> list[str]:
    """The folders that lead to an entry, then its own name. Empty for litter."""
    found = [step for step in _name(member).split("/") if step not in ("", ".", "..")]
    return [] if any(map(is_litter, found)) else [shown(step) for step in found]


def is_folder(member: ZipInfo) -> bool:
    return member.filename.endswith(("/", "\\"))


def is_link(member: ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def refuse_escape(member: ZipInfo) -> None:
    name = _name(member)
    if re.match(r"/|[A-Za-z]:/", name) or ".." in name.split("/"):
        raise Refusal(
            f"Refused a zip whose entry {shown(name)[:200]} points outside its folder. "
            "Ask for the .ipynb file by itself."
        )


def read(archive: ZipFile, member: ZipInfo, name: str) -> bytes:
    """An entry's bytes, never more than it declares."""
    if member.flag_bits & _ENCRYPTED:
        raise Problem(f"Cannot read {name}: its zip needs a password. Ask for the .ipynb file.")
    # `zipfile` puts no bound on what the other methods expand to.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Problem(
            f"Cannot read {name}: its zip uses an unusual kind of compression. "
            "Ask for the .ipynb file."
        )
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
