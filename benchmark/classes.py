"""The whole `grade` command: cold start, sandbox on, every page written, an empty folder."""

import csv
import json
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from regression_grader.course import Lab, find_lab
from regression_grader.demo.notebooks import synthetic_notebook

from . import peers
from .slips import Change, endless_loop, wrong_function
from .timing import OURS, command, row, timed

CLASS, SAMPLE = 300, 4 * peers.CORES


def make(
    lab: Lab, students: int, folder: Path, figures: bool = True, change: Change | None = None
) -> list[Path]:
    folder.mkdir(parents=True)
    paths = [folder / f"synthetic{number}.ipynb" for number in range(students)]
    for number, path in enumerate(paths):
        notebook = synthetic_notebook(lab, number, figures)
        if change:
            change({cell["id"]: cell for cell in notebook["cells"]}, number)
        path.write_text(json.dumps(notebook))
    return paths


def _grading(lab: Lab, folder: Path) -> float:
    return timed(OURS, "grade", lab.name, folder / "in", "--out", folder / "out")


def against_peers(scratch: Path) -> Iterator[str]:
    third, seventh = find_lab("03"), find_lab("07")
    otter, nbgrader = ("`otter run`", peers.otter), ("nbgrader", peers.nbgrader)
    for name, lab, change, targets in (
        ("Lab 3", third, None, {otter: 250, nbgrader: 120}),
        ("Lab 3, two in three with an unusual wrong function", third, wrong_function, {otter: 150}),
        ("Lab 7", seventh, None, {otter: 0}),
    ):
        notebooks = make(lab, CLASS, scratch / name / "in", change=change)
        took = _grading(lab, scratch / name)
        for (peer_name, peer), target in targets.items():
            (folder := scratch / name / peer.__name__).mkdir()
            seconds, totals = peer(lab, notebooks[:SAMPLE], folder)
            _must_agree(totals, lab, scratch / name / "out")
            ours, theirs = CLASS / took, SAMPLE / seconds
            yield row(
                f"{CLASS} of {name}, against {peer_name}",
                f"{ours / theirs:.0f} x: {took:.1f} s; {ours:.1f} against {theirs:.3f} a second",
                f"{target} x" if target else "",
                ours / theirs >= target if target else None,
            )
        if name == "Lab 3":
            yield from _again_and_alone(lab, scratch / name, took, notebooks[0])


def _again_and_alone(lab: Lab, folder: Path, first: float, one: Path) -> Iterator[str]:
    again = _grading(lab, folder)
    measured = f"{again / first:.2f} of the first: {again:.2f} s"
    yield row("A second run, nothing changed", measured, "0.1", again / first <= 0.1)
    ours = timed(OURS, "grade", lab.name, one, "--out", folder / "one")
    theirs = peers.otter(lab, [one], folder / "one")[0]
    measured = f"{ours / theirs:.2f} of `otter run`: {ours:.1f} s against {theirs:.1f} s"
    yield row("One hand-in", measured, "0.5", ours / theirs <= 0.5)


def with_endless_loops(scratch: Path) -> Iterator[str]:
    """Until the report is first written, which is when the others' pages are there too."""
    took = {}
    for name, change in ("without", None), ("with", endless_loop):
        make(find_lab("03"), CLASS, scratch / name / "in", change=change)
        out, start = scratch / name / "out", time.perf_counter()
        words = command(OURS, "grade", "03", scratch / name / "in", "--out", out)
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            while run.poll() is None and not (out / "report.html").exists():
                time.sleep(0.05)
            took[name] = time.perf_counter() - start
            run.send_signal(signal.SIGINT)
        if len(list(out.glob("feedback/*"))) < 0.9 * CLASS:
            raise RuntimeError(f"Some pages were missing from the run {name} loops.")
    ratio = took["with"] / took["without"]
    measured = f"{ratio:.2f} of the time without: {took['with']:.1f} s"
    yield row("The others' pages, when a tenth loop for ever", measured, "about 1", ratio <= 1.1)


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
