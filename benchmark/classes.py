"""The whole `grade` command: cold start, sandbox on, every page written, an empty folder."""

import csv
import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from regression_grader.course import Lab, all_labs, find_lab
from regression_grader.demo.notebooks import synthetic_notebook

from . import peers
from .timing import OURS, command, row, timed

CLASS, SAMPLE = 300, 4 * peers.CORES


def make(lab: Lab, students: int, folder: Path, figures: bool = True) -> list[Path]:
    folder.mkdir(parents=True)
    paths = [folder / f"synthetic{number}.ipynb" for number in range(students)]
    for number, path in enumerate(paths):
        path.write_text(json.dumps(synthetic_notebook(lab, number, figures)))
    return paths


def against_peers(scratch: Path) -> Iterator[str]:
    def grading(lab: Lab) -> float:
        folder = scratch / lab.name
        return timed(OURS, "grade", lab.name, folder / "in", "--out", folder / "out")

    notebooks = {lab: make(lab, CLASS, scratch / lab.name / "in") for lab in all_labs()}
    took = {lab: grading(lab) for lab in all_labs()}
    each = ", ".join(f"{lab.name[:2]}: {seconds:.1f} s" for lab, seconds in took.items())
    yield row(f"{CLASS} hand-ins of each lab", each)

    third, slowest = find_lab("03"), max(took, key=took.__getitem__)
    for lab, name, peer, target in (
        (third, "`otter run`", peers.otter, 50),
        (third, "nbgrader", peers.nbgrader, 20),
        (slowest, "`otter run`", peers.otter, 30),
    ):
        (folder := scratch / f"peer{target}").mkdir()
        seconds, totals = peer(lab, notebooks[lab][:SAMPLE], folder)
        _must_agree(totals, lab, scratch / lab.name / "out")
        ours, theirs = CLASS / took[lab], SAMPLE / seconds
        yield row(
            f"Lab {lab.name[:2]}{' (the slowest)' * (target == 30)} against {name}",
            f"{ours / theirs:.0f} x: {ours:.1f} against {theirs:.3f} hand-ins a second",
            f"{target} x",
            ours / theirs >= target,
        )

    again = grading(third)
    share = again / took[third]
    yield row(
        "A second run, nothing changed",
        f"{share:.2f} of the first: {again:.2f} s",
        "0.1",
        share <= 0.1,
    )

    one = notebooks[third][:1]
    ours = timed(OURS, "grade", "03", one[0], "--out", scratch / "one")
    theirs = peers.otter(third, one, scratch / "one")[0]
    measured = f"{ours / theirs:.2f} of `otter run`: {ours:.1f} s against {theirs:.1f} s"
    yield row("One hand-in", measured, "0.5", ours / theirs <= 0.5)


def _must_agree(totals: peers.Totals, lab: Lab, out: Path) -> None:
    autograded = [question.name for question in lab.questions if not question.written]
    with (out / "grades.csv").open(encoding="utf-8") as file:
        ours = {
            r["student"]: sum(float(r[name]) for name in autograded) for r in csv.DictReader(file)
        }
    if len(totals) != SAMPLE or any(ours[student] != total for student, total in totals.items()):
        raise RuntimeError(f"A peer gave other totals for {lab.name}: {totals}")


def at_scale(scratch: Path) -> Iterator[str]:
    """Without stored figures, which would take gigabytes of disk at this size."""
    took, peak = {}, {}
    for students in 1500, 15_000:
        make(find_lab("03"), students, scratch / f"in{students}", figures=False)
        arguments = "grade", "03", scratch / f"in{students}", "--out", scratch / f"out{students}"
        took[students], peak[students] = _watched(command(OURS, *arguments))
    ratio = took[15_000] / took[1500]
    measured = f"{ratio:.1f} x the time: {took[15_000]:.0f} s against {took[1500]:.0f} s"
    yield row("15,000 hand-ins against 1,500", measured, "about 10 x", ratio <= 11)
    measured = f"{peak[15_000]:.2f} GiB, against {peak[1500]:.2f} GiB for 1,500"
    yield row(
        "Peak memory for 15,000, all processes", measured, "under 1.5 GiB", peak[15_000] < 1.5
    )


def _watched(words: list[str]) -> tuple[float, float]:
    """Wall time, and peak GiB. Memory is PSS, which counts a shared page once."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as grading:
        while grading.poll() is None:
            total = 0
            with suppress(psutil.Error):
                main = psutil.Process(grading.pid)
                for process in [main, *main.children(recursive=True)]:
                    with suppress(psutil.Error):
                        total += process.memory_full_info().pss
            peak = max(peak, total)
            with suppress(subprocess.TimeoutExpired):
                grading.wait(1)
    if grading.returncode:
        raise RuntimeError(f"{' '.join(words)} failed")
    return time.perf_counter() - start, peak / 2**30
