"""The files that go into a released folder or a zip, each by the path that it has there."""

import re
from collections.abc import Sequence
from importlib.metadata import distribution, requires
from pathlib import Path, PurePosixPath

from ..course import DATA, LIBRARY, ROOT, Lab
from ..errors import UserError

Files = dict[str, bytes]
TEMPLATES = Path(__file__).with_name("files")
_LINK = re.compile(r"\[(?P<text>[^][\n]*)\]\(\.\./(?P<lab>\w+)/(?P=lab)\.ipynb[^)\s]*\)")


def tree(folder: Path, under: str, *patterns: str) -> Files:
    """Only what matches `patterns`, so that no cache, log or stray copy is ever shipped."""
    return {
        str(PurePosixPath(under, *path.relative_to(folder).parts)): path.read_bytes()
        for pattern in patterns
        for path in sorted(folder.glob(pattern))
        if path.is_file() and ".ipynb_checkpoints" not in path.parts
    }


def library() -> Files:
    data = tree(DATA, f"{LIBRARY.name}/data", "**/*.csv", "README.md")
    return tree(LIBRARY, LIBRARY.name, "**/*.py") | data


def notebook(lab: Lab, solved: bool, reachable: Sequence[Lab]) -> bytes:
    """The lab's notebook, in which a link to a lab that is not `reachable` is plain text."""
    text = (lab.solved_notebook if solved else lab.notebook).read_text(encoding="utf-8")
    names = {other.name for other in reachable}
    return _LINK.sub(lambda link: link[0] if link["lab"] in names else link["text"], text).encode()


def tests(lab: Lab, under: str) -> Files:
    """The public tests."""
    return tree(lab.notebook.parent / "tests", under, "*.py", "*.json")


def own_data(lab: Lab, under: str) -> Files:
    return {f"{under}/{name}": (lab.notebook.parent / name).read_bytes() for name in lab.files}


def course_files(labs: Sequence[Lab], solved: bool) -> Files:
    files = library() | tree(TEMPLATES, "", "README.md") | {"environment.yml": _environment()}
    for lab in labs:
        files |= tests(lab, f"{lab.name}/tests") | own_data(lab, lab.name)
        files[f"{lab.name}/{lab.notebook.name}"] = notebook(lab, solved, labs)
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
