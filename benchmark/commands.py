"""The other commands, as a user runs them."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from urllib.request import Request, urlopen

from .timing import ENVIRONMENT, OURS, command, row, run, seconds, timed, under


def everyday(scratch: Path) -> Iterator[str]:
    yield under("`--help`", timed(OURS, "--help", repeats=9), 0.3)
    out = scratch / "class"
    run(OURS, "demo", "--students", 1500, "--out", out)
    yield under("A mark saved, with 1,500 students", _saving_a_mark(out), 0.1)
    gradebook = out / "synthetic-class/canvas-gradebook.csv"
    export = "export", out, "--into", gradebook, "--out", scratch / "up.csv", "--allow-unmarked"
    for work, took in (
        ("`export`, 1,500 students", timed(OURS, *export)),
        ("`release`", timed(OURS, "release", scratch / "release")),
        ("`start`, until JupyterLab listens", _starting(scratch / "labs")),
        ("`build --check`, all seven labs", timed(OURS, "build", "--check")),
    ):
        yield row(work, f"{took:.2f} s")


def _saving_a_mark(out: Path) -> float:
    words = command(OURS, "mark", out, "--no-browser")
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = next(line.strip() for line in server.stdout if "http://" in line)
            sheet = json.load(urlopen(f"{url}answers"))
            answers = cycle(sheet["answers"])
            headers = {"Content-Type": "application/json", "Origin": url.rsplit("/", 2)[0]}

            def save() -> None:
                answer = next(answers)
                seen = {answer["id"]: answer["version"]}
                body = {"question": sheet["question"]["name"], "seen": seen, "points": 1}
                urlopen(Request(f"{url}marks", json.dumps(body).encode(), headers)).read()

            return seconds(save, 41)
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
