"""The zip's own scripts, in Gradescope's folder layout. `setup.sh` installs packages for real."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest

from classroom import Notebook, write_class
from grader.kinds import UPSIDE_DOWN
from regression_grader.course import find_lab
from regression_grader.distribute.package import package

AS_ROOT = sys.platform == "linux" and os.geteuid() == 0
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not AS_ROOT, reason="Gradescope runs as root")]


@pytest.fixture(scope="module")
def base():
    # Not under pytest's own folder, which the account that runs student code cannot enter.
    with TemporaryDirectory() as folder:
        base = Path(folder)
        base.chmod(0o755)
        package(find_lab("03"), "gradescope", base / "autograder.zip")
        with ZipFile(base / "autograder.zip") as archive:
            archive.extractall(base / "source")
        (base / "autograder.zip").unlink()
        shutil.copy(base / "source/run_autograder", base)
        subprocess.run(["bash", base / "source/setup.sh"], check=True)
        yield base


def submit(base, files):
    shutil.rmtree(base / "submission", ignore_errors=True)
    write_class(base / "submission", files)
    subprocess.run(["bash", "run_autograder"], cwd=base, check=True, timeout=600)
    return json.loads((base / "results/results.json").read_text())


def test_hints_are_visible_and_hidden_cases_wait_for_publishing(base):
    results = submit(
        base, {"mine": Notebook(slope=UPSIDE_DOWN, no_correlation="no_correlation = 1")}
    )
    visible = {t["name"].split()[-1]: t for t in results["tests"] if t["visibility"] == "visible"}
    later = {t["name"]: t for t in results["tests"] if t["visibility"] == "after_published"}
    assert {name for name, test in later.items() if test["score"] < test["max_score"]} == {
        "slope",
        "no_correlation",
    }
    assert results["score"] == sum(test["score"] for test in results["tests"])
    assert "SD belongs on top" in visible["slope"]["output"]
    assert visible["no_correlation"]["status"] == "passed"
    assert later["no_correlation"]["status"] == "failed"
    assert {part["output_format"] for part in [results, *results["tests"]]} == {"text"}


def test_student_code_is_kept_from_the_tests_and_the_results(base):
    test = next(base.glob("source/**/tests/03_regression_line/slope.py"))
    attempts = [
        f"open({str(test)!r})",
        f"open('{base}/results/results.json', 'w')",
        f"open('{base}/runtime/venv/planted', 'w')",
        "import os; os.kill(os.getppid(), 0)",
    ]
    greedy = "np.ones(10**8)"
    results = submit(base, {"mine": Notebook().first(*attempts, greedy, "import scipy.signal")})
    assert results["output"].count("PermissionError") == len(attempts)
    assert "MiB of memory" in results["output"]
    assert "scipy" not in results["output"]
    assert all(test["status"] == "passed" for test in results["tests"])


def test_another_lab_is_named(base):
    results = submit(base, {"mine": Notebook("01")})
    assert [test["visibility"] for test in results["tests"]] == ["after_published"]
    assert "01_standard_units" in results["output"]
