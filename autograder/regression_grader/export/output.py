"""Writing a file to upload, whole or not at all, and never over something that matters."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError
from ..gradebook.folder import GRADEBOOK, GRADES, QUESTIONS
from ..whole_file import replacing


@contextmanager
def writing(out: Path, replaceable: Callable[[Path], bool]) -> Iterator[Path]:
    """A draft that becomes `out`. `replaceable` says whether a file may be an earlier upload."""
    try:
        target = out.resolve()
        if precious := _precious(target, replaceable):
            raise UserError(f"Cannot write to {out}: it is {precious}. Give --out a new file name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as draft:
            yield draft
    except OSError as error:
        raise UserError(
            f"Cannot write to {out}: {error.strerror}. Give --out a file in a folder that you "
            "may write to."
        ) from None


def _precious(target: Path, replaceable: Callable[[Path], bool]) -> str:
    """What would be lost, if anything."""
    name = target.name.casefold()
    is_view = name in (GRADES, QUESTIONS) and (target.parent / GRADEBOOK).exists()
    if is_view or name.startswith(GRADEBOOK):
        return "one of the grader's own files"
    if not target.exists():
        return ""
    if not target.is_file():
        return "a folder or a device"
    if target.stat().st_size and not replaceable(target):
        return "a download, or another file that this command did not write"
    return ""
