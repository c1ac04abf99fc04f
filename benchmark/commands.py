"""The other commands, as a user runs them."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.request import Request, urlopen

from regression_grader.course import all_labs, find_lab

from .timing import ENVIRONMENT, OURS, command, row, run, seconds, timed, under

SMALL, LARGE = 30, 1500
_SAVING = "A mark saved"


def everyday(scratch: Path) -> Iterator[str]:
    yield under("`--help`", timed(OURS, "--help", repeats=9), 0.3)
    for work, took in (
        ("`release`", timed(OURS, "release", scratch / "release")),
        ("`release --one-file`", timed(OURS, "release", scratch / "single", "--one-file")),
        ("`start`, until JupyterLab listens", _starting(scratch / "labs")),
        ("`build --check`, all labs", timed(OURS, "build", "--check")),
    ):
        yield row(work, f"{took:.2f} s")


def a_term(scratch: Path) -> Iterator[str]:
    """What a TA runs after grading, on a synthetic term of every lab."""
    small, large = (_term_of(students, scratch / str(students)) for students in (SMALL, LARGE))
    for work, took in large.items():
        target = 0.1 if work == _SAVING else 5
        measured = f"{small[work]:.2g} s for {SMALL} students, {took:.2g} s for {LARGE:,}"
        yield row(work, measured, f"under {target} s", took < target)


def _term_of(students: int, out: Path) -> dict[str, float]:
    names = ",".join(lab.name for lab in all_labs())
    run(OURS, "demo", "--lab", names, "--students", students, "--out", out)
    lab, shares = out / find_lab("03").name, out / "synthetic-class/shares"
    into = "--into", out / "synthetic-class/canvas-gradebook.csv", "--allow-unmarked"
    return {
        "`share`": timed(OURS, "share", lab, "--between", "a,b,c", "--out", shares),
        _SAVING: _saving_a_mark(lab),
        "`merge`": timed(OURS, "merge", lab, shares),
        "`feedback`": timed(OURS, "feedback", lab, "--out", out / "back.zip"),
        "`export`, every lab": timed(OURS, "export", out, *into, "--out", out / "upload.csv"),
        "`term`": timed(OURS, "term", out),
    }


def _saving_a_mark(out: Path) -> float:
    words = command(OURS, "mark", out, "--no-browser", "--as", "a")
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = next(line.strip() for line in server.stdout if "http://" in line)
            sheet = json.load(urlopen(f"{url}answers"))
            answers = iter(sheet["answers"])
            headers = {"Content-Type": "application/json", "Origin": url.rsplit("/", 2)[0]}

            def save() -> None:
                answer = next(answers)
                seen = {answer["id"]: answer["version"]}
                body = {"question": sheet["question"]["name"], "seen": seen, "points": 1}
                urlopen(Request(f"{url}marks", json.dumps(body).encode(), headers)).read()

            return seconds(save, 21)
        finally:
            server.terminate()


def _starting(folder: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    words = command(OURS, "start", folder, "--no-browser", "--ip=127.0.0.1", f"--port={address[1]}")
    start = time.perf_counter()
    with subprocess.Popen(words, env=ENVIRONMENT, stderr=subprocess.DEVNULL) as server:
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(address) == 0:
                    took = time.perf_counter() - start
                    server.terminate()
                    return took
            time.sleep(0.05)
    raise RuntimeError("JupyterLab did not start")
