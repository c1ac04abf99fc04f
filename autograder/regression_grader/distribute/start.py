"""`regression-labs start`: puts the labs in a folder and opens JupyterLab on it."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from regression_labs.corrections import corrected

from ..course import LIBRARY, Lab, all_labs
from ..whole_file import replacing
from .contents import TEMPLATES, course_files
from .folder import Folder
from .release import SOLVED, SOME_LABS, holds_one_file_labs, labs_in


def put_labs_in(directory: Path) -> list[Lab]:
    """Add what is missing and correct what is there. Gives the labs that the folder then holds."""
    folder = Folder(directory)
    if holds_one_file_labs(folder):
        return labs_in(folder)
    labs = labs_in(folder) if SOME_LABS in folder.written else list(all_labs())
    solved = SOLVED in folder.written
    files = course_files(labs, solved)
    if "environment.yml" not in folder.written:  # Or else it is a hand-out, to be passed on.
        del files["environment.yml"]
        files["README.md"] = (TEMPLATES / "my-labs.md").read_bytes()
    for lab in () if solved else labs:
        blank = files[f"{lab.name}/{lab.notebook.name}"]
        for path in (directory / lab.name).glob("[!.]*.ipynb"):
            if not folder.is_as_written(f"{lab.name}/{path.name}"):
                _correct(path, blank, lab)
    folder.remove(name for name in folder.written.keys() - files if name.startswith(LIBRARY.name))
    folder.fill(files)
    return labs


def _correct(path: Path, blank: bytes, lab: Lab) -> None:
    started = path.read_bytes()
    if (new := corrected(started, blank, lab)) != started:
        with replacing(path) as draft:
            draft.write_bytes(new)
        print(f"Brought the lab's corrections into {path}. Your answers are as you left them.")


def start(directory: Path, jupyter_options: Sequence[str]) -> None:
    put_labs_in(directory)
    options = [f"--ServerApp.root_dir={directory.resolve()}"]
    if notebook := notebook_to_open(directory):
        options.append(f"--LabApp.default_url=/lab/tree/{quote(notebook.as_posix())}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    # These settings turn off JupyterLab's prompt about news, which would cover the first cell.
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(TEMPLATES / "jupyter")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    os.environ.setdefault("PYTHONSTARTUP", str(LIBRARY / "notebook/startup.py"))
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([*options, *jupyter_options])


def notebook_to_open(directory: Path) -> Path | None:
    """The one that was worked on last, or else the first lab."""
    folder = Folder(directory)
    found = sorted([*directory.glob("*/[!.]*.ipynb"), *directory.glob("[!.]*.ipynb")])
    notebooks = [path.relative_to(directory) for path in found]
    worked_on = [path for path in notebooks if not folder.is_as_written(path.as_posix())]
    first = next(iter(notebooks), None)
    return max(worked_on, key=lambda path: (directory / path).stat().st_mtime, default=first)
