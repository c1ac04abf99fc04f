"""`regression-labs build`: brings the built files into line with the masters."""

import json
import os
from collections import Counter
from pathlib import Path

from otter.assign.utils import AssignNotebookFormatException
from yaml import YAMLError

from ..course import MANIFEST, MASTERS, NOTEBOOKS, PACKAGE, SOLUTIONS, TESTS, all_labs
from ..errors import UserError
from .assign import built_from
from .proof import prove


def changes(root: Path, only: str = "") -> dict[Path, bytes | None]:
    """What each stale file should hold, or None if it should go. `only` names one lab."""
    if root.is_relative_to(PACKAGE):
        raise UserError(
            "Cannot build: this command is an installed copy, and does not see your masters. In "
            "the clone, run `make test-tools`, then `source .venv/bin/activate`, and build again."
        )
    only = _start_of_name(root, only)
    wanted: dict[Path, bytes] = {}
    masters = sorted((root / MASTERS).glob(f"{only}*.ipynb"))
    if not masters:
        raise UserError(f"There is no master {only}*.ipynb in {root / MASTERS}.")
    for master in masters:
        try:
            wanted |= {root / path: data for path, data in built_from(master).items()}
        except (UserError, AssignNotebookFormatException, YAMLError, ValueError) as error:
            raise UserError(f"Cannot build {master.name}. {error}") from error
    others = [p for p in (root / TESTS).glob(f"*/{MANIFEST}") if not p.parent.name.startswith(only)]
    manifests = [data for path, data in wanted.items() if path.match(f"{TESTS}/*/{MANIFEST}")]
    _refuse_shared_names([*manifests, *(path.read_bytes() for path in others)])
    built = [
        *(root / NOTEBOOKS).glob(f"{only}*/tests/*.py"),
        *(path for path in (root / NOTEBOOKS).glob(f"{only}*/*.ipynb") if _named_as_lab(path)),
        *(root / TESTS).glob(f"{only}*/*.*"),
        *(root / SOLUTIONS).glob(f"{only}*.ipynb"),
    ]
    stale: dict[Path, bytes | None] = {path: None for path in built if path not in wanted}
    return stale | {p: data for p, data in wanted.items() if not _holds(p, data)}


def rebuild(stale: dict[Path, bytes | None]) -> None:
    """Write the changes, and take them back unless each changed lab grades as it should."""
    before = {path: path.read_bytes() if path.exists() else None for path in stale}
    write(stale)
    try:
        all_labs.cache_clear()
        for lab in all_labs() if hasattr(os, "fork") else ():
            if any(lab.name in (path.stem, *path.parts[-3:]) for path in stale):
                prove(lab)
    except BaseException:
        write(before)
        raise


def write(stale: dict[Path, bytes | None]) -> None:
    for path, data in stale.items():
        if data is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def _start_of_name(root: Path, lab: str) -> str:
    """Takes what `find_lab` takes, which cannot be used here: the lab may never have been built."""
    lab = lab.strip().removesuffix(".ipynb")
    names = {path.stem.partition("_")[2]: path.stem for path in (root / MASTERS).glob("*.ipynb")}
    return names.get(lab.lower(), lab) if lab else ""


def _named_as_lab(path: Path) -> bool:
    return path.stem == path.parent.name


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _refuse_shared_names(manifests: list[bytes]) -> None:
    names = Counter(q["name"] for data in manifests for q in json.loads(data)["questions"])
    if shared := [name for name, count in names.items() if count > 1]:
        raise UserError(
            f"More than one question is called {shared[0]}. Rename one: the grader tells the labs "
            "apart by their questions."
        )
