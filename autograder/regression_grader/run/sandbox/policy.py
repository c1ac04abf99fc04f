"""What student code may read: Python, its libraries and the course's data, and nothing else."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path

from ...course import DATA, EDITIONS, LIBRARY, MASTERS, PACKAGE, ROOT, SOLUTIONS, TESTS

_SYSTEM = (
    "/lib /lib64 /usr/lib /usr/lib64 /usr/share/fonts /usr/share/zoneinfo /etc/ld.so.cache "
    "/etc/localtime /dev/urandom /dev/zero /System/Library"
)
_NEEDED = ("numpy", "scipy", "pandas", "matplotlib", "datascience", "IPython")


class Guard(StrEnum):
    """How student code is confined."""

    SYSTEM = "system"
    """Landlock and seccomp on Linux, Seatbelt on macOS."""
    USER = "user"
    """An unprivileged account, for a grader that runs as root in a container of its own."""
    NONE = "none"


def readable(private: Iterable[Path]) -> list[Path]:
    """Folders and files to allow. No rule can deny, so a folder with a secret in it is split up."""
    python = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")]
    prefixes = [Path(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix)]
    specs = (find_spec(name) for name in _NEEDED)
    packages = [Path(spec.origin).parents[1] for spec in specs if spec and spec.origin]
    named = map(Path, (*_SYSTEM.split(), *python, *site.getsitepackages()))
    wanted = [*named, *prefixes, *packages, LIBRARY, DATA]
    roots = {path.resolve() for path in wanted if path.exists()}
    # Another installation of this package would hold the same hidden tests.
    copies = [
        copy
        for root in roots
        for copy in (root / PACKAGE.name, *root.glob(f"python*/*-packages/{PACKAGE.name}"))
        if copy.exists()
    ]
    ours = [PACKAGE, *(ROOT / folder for folder in (MASTERS, EDITIONS, TESTS, SOLUTIONS))]
    secrets = {path.resolve() for path in (*private, *ours, *copies)}
    outermost = [root for root in sorted(roots) if roots.isdisjoint(root.parents)]
    return [path for root in outermost for path in _around(root, secrets)]


def _around(path: Path, secrets: set[Path]) -> Iterator[Path]:
    if not any(path in secret.parents for secret in secrets):
        yield path
        return
    with os.scandir(path) as entries:
        # A link needs no rule: it is its target that is allowed or not.
        children = [Path(entry.path) for entry in entries if not entry.is_symlink()]
    for child in children:
        if child not in secrets:
            yield from _around(child, secrets)
