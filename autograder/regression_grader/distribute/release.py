"""`regression-labs release`: a folder of labs that needs only third-party packages."""

from pathlib import Path

from ..errors import UserError
from .contents import SOLVED, course_files
from .folder import Folder


def release(directory: Path, solved: bool) -> None:
    folder = Folder(directory)
    files = course_files(solved)
    if solved and folder.written and SOLVED not in folder.written:
        raise UserError(
            f"Cannot release solutions into {directory}: it holds the labs that students get. "
            "Give another folder."
        )
    if edited := folder.edited(files):
        raise UserError(
            f"Cannot release into {directory}: that would overwrite changes to {edited[0]}"
            f"{f' and {len(edited) - 1} more' if edited[1:] else ''}. Give a new folder."
        )
    folder.remove_all_but(files)
    folder.fill(files)
