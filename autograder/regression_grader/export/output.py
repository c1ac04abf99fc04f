"""Writing the filled file, whole or not at all, and never over something that matters."""

from pathlib import Path

from ..errors import UserError
from ..gradebook.folder import GRADEBOOK, GRADES, QUESTIONS
from ..whole_file import replacing


def write(data: bytes, out: Path, into: Path) -> None:
    try:
        target = out.resolve()
        if precious := _precious(target, into):
            raise UserError(f"Cannot write to {out}: it is {precious}. Give --out a new file name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as draft:
            draft.write_bytes(data)
    except OSError as error:
        raise UserError(
            f"Cannot write to {out}: {error.strerror}. Give --out a file in a folder that you "
            "may write to."
        ) from None


def _precious(target: Path, into: Path) -> str:
    """What would be lost, if anything. An earlier export may be replaced."""
    name = target.name.casefold()
    is_view = name in (GRADES, QUESTIONS) and (target.parent / GRADEBOOK).exists()
    if is_view or name.startswith(GRADEBOOK):
        return "one of the grader's own files"
    if not target.exists():
        return ""
    if target.samefile(into):
        return "the file that you downloaded, which is kept as it is"
    if not target.is_file():
        return "a folder or a device"
    if target.suffix.lower() not in (".csv", into.suffix.lower()) and target.stat().st_size:
        return "there already, and not a CSV file"
    return ""
