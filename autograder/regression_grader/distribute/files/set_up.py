"""Gets a machine ready for a one-file lab, whose first cell unpacks this script and runs it.

Beside it lie the library, `tests/`, any `data/` of the lab's own, and `pinned.txt`. What the
machine lacks goes into a folder of ours, so none of its own packages is ever replaced.
"""

import importlib
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).parent
PACKAGES = Path.home() / ".regression-labs" / sys.implementation.cache_tag
# What Otter and datascience import. They ask for far more, and for an ipywidgets that Colab cannot
# draw, so they are installed without their dependencies.
BARE = {"fica": "fica", "frontmatter": "python-frontmatter", "ipylab": "ipylab"}
ORDINARY = {
    **{name: name for name in ("numpy", "scipy", "pandas", "matplotlib", "ipywidgets", "folium")},
    **{name: name for name in ("nbformat", "nbconvert", "jinja2", "requests", "dill", "wrapt")},
    "yaml": "pyyaml",
}


class NotReady(Exception):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


def main() -> None:
    sys.path[:0] = [str(HERE), str(PACKAGES)]
    install_what_is_missing()
    for data in filter(Path.is_file, HERE.glob("data/**/*")):
        beside = data.relative_to(HERE / "data")
        try:
            if not beside.exists():
                beside.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(data, beside)
        except OSError as error:
            raise NotReady(
                f"This lab needs {beside} beside it, and cannot write to {Path.cwd()}. Move the "
                "notebook to a folder of your own, and run this cell again."
            ) from error
    os.environ["REGRESSION_LABS_TESTS"] = str(HERE / "tests")
    importlib.import_module("regression_labs")


def install_what_is_missing() -> None:
    pins = (HERE / "pinned.txt").read_text(encoding="utf-8").split()
    bare = [pin for pin in pins if not _is_installed(*pin.split("=="))]
    bare += [package for module, package in BARE.items() if not find_spec(module)]
    ordinary = [package for module, package in ORDINARY.items() if not find_spec(module)]
    if not (missing := bare + ordinary):
        return
    names = ", ".join(package.partition("==")[0] for package in missing)
    print(f"Fetching {names}. This happens once on each machine.", flush=True)
    try:
        PACKAGES.mkdir(parents=True, exist_ok=True)
        into_ours = "--no-deps", "--no-compile", "--upgrade", "--target", str(PACKAGES)
        _pip(*into_ours, *bare, *_with_needs(ordinary))
    except OSError as error:
        cause = f"there is no right to write to {PACKAGES} ({error.strerror})"
    except subprocess.CalledProcessError as error:
        said = error.stderr.strip().rpartition("\n")[2]
        cause = f"pip could not fetch them. Is this machine online? It said: {said}"
    else:
        importlib.invalidate_caches()
        return
    raise NotReady(
        f"This lab needs packages that are missing here: {names}.\nThey cannot be added, as {cause}"
        "\nMend that and run this cell again, or upload this notebook to Google Colab."
    )


def _is_installed(name: str, version: str) -> bool:
    return any(found.version == version for found in distributions(name=name))


def _with_needs(packages: list[str]) -> list[str]:
    """These packages, and those that they need and the machine has in no version."""
    if not packages:
        return []
    plan = json.loads(_pip("--dry-run", "--report", "-", *packages))["install"]
    wanted = {step["metadata"]["name"]: step["metadata"]["version"] for step in plan}
    return [f"{n}=={version}" for n, version in wanted.items() if not any(distributions(name=n))]


def _pip(*arguments: str) -> str:
    quietly = "--quiet", "--disable-pip-version-check", "--no-user", "--retries=1"
    return subprocess.run(
        [sys.executable, "-m", "pip", "install", *quietly, *arguments],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=True,
    ).stdout


if __name__ == "__main__":
    main()
