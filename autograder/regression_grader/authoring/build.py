"""`regression-labs build`: brings the built files into line with the masters."""

import os
import re
from pathlib import Path

from otter.assign.utils import AssignNotebookFormatException
from yaml import YAMLError

from ..course import MANIFEST, MASTERS, NOTEBOOKS, PACKAGE, SOLUTIONS, TESTS, Lab, all_labs
from ..errors import UserError
from .data_files import last_built
from .history import alike
from .lab_files import Options as Options
from .lab_files import built_from
from .proof import prove

LAB_NAME = re.compile(r"\w+", re.ASCII)


def changes(root: Path, only: str = "", options: Options | None = None) -> dict[Path, bytes | None]:
    """What each stale file should hold, or None if it should go. `only` names one lab."""
    refuse_an_installed_copy(root)
    only = _start_of_name(root, only)
    wanted: dict[Path, bytes] = {}
    masters = sorted((root / MASTERS).glob(f"{only}*.ipynb"))
    if not masters:
        raise UserError(f"There is no master {only}*.ipynb in {root / MASTERS}.")
    for master in masters:
        if not LAB_NAME.fullmatch(master.stem):
            raise UserError(f"Rename or remove {master}: a master is named like 09_bikes.ipynb.")
        try:
            wanted |= {
                root / path: data
                for path, data in built_from(root, master, options or Options()).items()
            }
        except (UserError, AssignNotebookFormatException, YAMLError, ValueError) as error:
            raise UserError(f"Cannot build {master.name}. {error}") from error
    built = [
        *(root / NOTEBOOKS).glob(f"{only}*/tests/*.py"),
        *(path for path in (root / NOTEBOOKS).glob(f"{only}*/*.ipynb") if _named_as_lab(path)),
        *(root / TESTS).glob(f"{only}*/*.*"),
        *(
            p
            for lab in (root / TESTS).glob(f"{only}*/")
            for p in last_built(root, lab.name).values()
        ),
        *(root / SOLUTIONS).glob(f"{only}*.ipynb"),
    ]
    stale: dict[Path, bytes | None] = {path: None for path in built if path not in wanted}
    return stale | {p: data for p, data in wanted.items() if not _holds(p, data)}


def refuse_an_installed_copy(root: Path) -> None:
    if root.is_relative_to(PACKAGE):
        raise UserError(
            "Cannot build: this command is an installed copy, and does not see your masters. In "
            "the clone, run `make test-tools`, then `source .venv/bin/activate`, and build again."
        )


def rebuild(root: Path, stale: dict[Path, bytes | None]) -> None:
    """Write the changes, and take them back unless each changed lab grades as it should."""
    before = {path: path.read_bytes() if path.exists() else None for path in stale}
    write(stale)
    try:
        all_labs.cache_clear()
        for manifest in sorted((root / TESTS).glob(f"*/{MANIFEST}")) if hasattr(os, "fork") else ():
            name = manifest.parent.name
            if any(name in (path.stem, *path.relative_to(root).parts) for path in stale):
                prove(Lab.read(manifest.parent))
    except BaseException:
        write(before)
        raise


def write(stale: dict[Path, bytes | None]) -> None:
    for path, data in stale.items():
        if data is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def _start_of_name(root: Path, lab: str) -> str:
    """Takes what `find_lab` takes, which cannot be used here: the lab may never have been built."""
    lab = lab.strip().removesuffix(".ipynb")
    names = {path.stem.partition("_")[2]: path.stem for path in (root / MASTERS).glob("*.ipynb")}
    return names.get(lab.lower(), lab.zfill(2)) if lab else ""


def _named_as_lab(path: Path) -> bool:
    return path.stem == path.parent.name


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and alike(path.read_bytes().decode("latin-1"), data.decode("latin-1"))
