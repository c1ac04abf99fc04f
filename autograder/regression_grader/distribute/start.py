"""`regression-labs start`: puts the labs in a folder and opens JupyterLab on it."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..course import all_labs
from .contents import SOLVED, course_files
from .folder import Folder


def put_labs_in(directory: Path) -> bool:
    """Whether they are new there. A lab that has been worked on keeps the tests that it had."""
    folder = Folder(directory)
    files = course_files(solved=SOLVED in folder.written)
    new = not folder.written
    begun = tuple(f"{Path(name).stem}/" for name in folder.edited(files) if name.endswith(".ipynb"))
    kept = {name for name in files if name.startswith(begun) and (directory / name).exists()}
    folder.fill({name: data for name, data in files.items() if name not in kept})
    return new


def start(directory: Path, jupyter_options: Sequence[str]) -> None:
    options = [f"--ServerApp.root_dir={directory.resolve()}"]
    if put_labs_in(directory):
        first = all_labs()[0].name
        options.append(f"--LabApp.default_url=/lab/tree/{first}/{first}.ipynb")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([*options, *jupyter_options])
