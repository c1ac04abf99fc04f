"""Clocks, and the rows of the table."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
}
OURS = "regression_grader"


def row(work: str, measured: str, target: str = "", met: bool | None = None) -> str:
    return (
        f"| {work} | {measured} | {target} | {'' if met is None else 'yes' if met else '**no**'} |"
    )


def under(work: str, took: float, target: float) -> str:
    return row(work, f"{took:.3g} s", f"under {target:g} s", took < target)


def seconds(action: Callable[[], object], repeats: int = 1) -> float:
    """The median wall time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def command(module: str, *arguments: object) -> list[str]:
    return [sys.executable, "-m", module, *map(str, arguments)]


def run(module: str, *arguments: object, cwd: Path | None = None) -> None:
    words = command(module, *arguments)
    done = subprocess.run(words, env=ENVIRONMENT, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")


def timed(module: str, *arguments: object, repeats: int = 1) -> float:
    return seconds(lambda: run(module, *arguments), repeats)
