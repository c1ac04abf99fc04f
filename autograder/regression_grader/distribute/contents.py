"""The files that go into a released folder or a zip, each by the path that it has there."""

from importlib.metadata import distribution, requires
from pathlib import Path, PurePosixPath

from ..course import DATA, LIBRARY, ROOT, Lab, all_labs
from ..errors import UserError

Files = dict[str, bytes]
TEMPLATES = Path(__file__).with_name("files")
SOLVED = "SOLVED.txt"


def tree(folder: Path, under: str, *patterns: str) -> Files:
    """Only what matches `patterns`, so that no cache, log or stray copy is ever shipped."""
    return {
        str(PurePosixPath(under, *path.relative_to(folder).parts)): path.read_bytes()
        for pattern in patterns
        for path in sorted(folder.glob(pattern))
        if ".ipynb_checkpoints" not in path.parts
    }


def library() -> Files:
    data = tree(DATA, f"{LIBRARY.name}/data", "*.csv", "README.md")
    return tree(LIBRARY, LIBRARY.name, "**/*.py") | data


def lab_folder(lab: Lab, solved: bool) -> Files:
    notebook = lab.solved_notebook if solved else lab.notebook
    tests = tree(lab.notebook.parent, lab.name, "tests/*.py")
    return {f"{lab.name}/{lab.notebook.name}": notebook.read_bytes(), **tests}


def course_files(solved: bool) -> Files:
    files = library() | tree(TEMPLATES, "", "README.md") | {"environment.yml": _environment()}
    for lab in all_labs():
        files |= lab_folder(lab, solved)
    if solved:
        files[SOLVED] = b"The notebooks in this folder hold the answer to every question.\n"
    return files


def _environment() -> bytes:
    """A checkout has the file at its top, and a wheel among its metadata."""
    if (path := ROOT / "environment.yml").is_file():
        return path.read_bytes()
    text = distribution("regression-labs").read_text(f"extra_metadata/{path.name}")
    if text is None:
        raise UserError(f"There is no {path}. Restore it, or install the package again.")
    return text.encode()


def requirements() -> bytes:
    """The pinned packages that grading needs."""
    pins = requires("regression-labs") or []
    needed = [pin for pin in pins if "extra ==" not in pin and not pin.startswith("jupyterlab")]
    return "".join(f"{pin}\n" for pin in needed).encode()
