"""A digest of everything but the hand-in that a grade depends on."""

import sys
from hashlib import blake2b
from importlib.metadata import version

from ..course import DATA, LIBRARY, PACKAGE, Lab, all_labs
from ..limits import Limits
from ..run.sandbox.policy import Guard

_LIBRARIES = ("numpy", "scipy", "pandas", "matplotlib", "datascience", "ipython", "otter-grader")


def settings_digest(lab: Lab, limits: Limits, guard: Guard) -> str:
    files = [*lab.tests.glob("*.*"), *LIBRARY.rglob("*.py"), *DATA.rglob("*.csv")]
    files += [other.notebook for other in all_labs()]  # They decide what is a wrong lab.
    files += [lab.notebook.parent / name for name in lab.files]
    files += PACKAGE.rglob("*.py")
    settings = (limits, guard, sys.version, [version(name) for name in _LIBRARIES])
    digest = blake2b(repr(settings).encode(), digest_size=16)
    for path in sorted(files):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()
