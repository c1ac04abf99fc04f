"""`regression-labs package`: an autograder zip for stock Otter or for Gradescope."""

from contextlib import chdir
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo, is_zipfile

from ..course import LIBRARY, MANIFEST, NOTEBOOKS, PACKAGE, ROOT, TESTS, Lab
from ..errors import UserError
from . import contents
from .contents import Files
from .folder import Folder


def package(lab: Lab, platform: str, out: Path) -> None:
    if out.exists() and out.stat().st_size and not _is_autograder(out):
        raise UserError(f"Cannot write {out}: it exists, and is no autograder. Give a new name.")
    data = _for_otter(lab) if platform == "otter" else _zipped(_for_gradescope(lab))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)


def _is_autograder(path: Path) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as archive:
        return "run_autograder" in archive.namelist()


def _for_otter(lab: Lab) -> bytes:
    from otter import generate

    # Otter Generate takes files only from beneath the working folder.
    with TemporaryDirectory() as scratch, chdir(scratch):
        files = contents.library() | contents.tree(lab.tests, "tests", "*.py")
        files |= {name: (lab.notebook.parent / name).read_bytes() for name in lab.files}
        Folder(Path()).fill(files | {"requirements.txt": contents.requirements()})
        beside = sorted({Path(name).parts[0] for name in lab.files})
        generate.main(output_path="autograder.zip", files=[LIBRARY.name, *beside])
        with ZipFile("autograder.zip", "a", ZIP_DEFLATED) as archive:  # Otter takes only *.py.
            archive.write(lab.tests / MANIFEST, f"tests/{MANIFEST}")
        return Path("autograder.zip").read_bytes()


def _for_gradescope(lab: Lab) -> Files:
    """The grader as a wheel lays it out, with this lab's tests alone."""
    bundled = f"{PACKAGE.name}/bundled"
    code = contents.tree(PACKAGE, PACKAGE.name, "**/*.py")
    return {
        **contents.tree(contents.TEMPLATES, "", "setup.sh", "run_autograder"),
        "requirements.txt": contents.requirements(),
        "lab": lab.name.encode(),
        **contents.library(),
        **{name: data for name, data in code.items() if not name.startswith(bundled)},
        # Every lab's questions and text, to tell a student which wrong lab they handed in.
        **contents.tree(ROOT, bundled, f"{TESTS}/*/{MANIFEST}", f"{NOTEBOOKS}/*/[0-9]*.ipynb"),
        **contents.tree(ROOT, bundled, f"{TESTS}/{lab.name}/*.py"),
        **{
            f"{bundled}/{NOTEBOOKS}/{lab.name}/{name}": (lab.notebook.parent / name).read_bytes()
            for name in lab.needed_files
        },
    }


def _zipped(files: Files) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return buffer.getvalue()
