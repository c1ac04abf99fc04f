"""The warm process: imports the libraries once, sets the lab up, and starts the fork servers."""

import gc
import json
import os
import socket
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from regression_labs import about
from regression_labs.checks.failure import Failure
from regression_labs.judge.kernel.kernel import Kernel
from regression_labs.judge.kernel.surroundings import move_into, seed_random
from regression_labs.lab import MANIFEST
from regression_labs.reading import read_code

from ...limits import Limits
from ..sandbox.confine import Confinement
from ..sandbox.policy import Guard
from . import fork_server


def main() -> None:
    order = json.load(sys.stdin)
    controls = [socket.socket(fileno=number) for number in order["controls"]]
    with tempfile.TemporaryDirectory(prefix="regression-labs-", ignore_cleanup_errors=True) as root:
        Path(root).chmod(0o711)
        os.environ.update(HOME=root, IPYTHONDIR=root)
        for control in controls:
            control.set_inheritable(False)
        with suppress(ConnectionError):
            _work(order, controls, root)


def _work(order: dict[str, Any], controls: list[socket.socket], root: str) -> None:
    warnings.simplefilter("ignore")
    files = {name: Path(path).read_bytes() for name, path in order["files"].items()}
    move_into(Path(root), files)
    kernel = Kernel([*order["cells"], *order["needed"]])
    del files[f"tests/{MANIFEST}"]  # The kernel has read it, so no fork needs a copy.
    exec(about.WARM_UP, {})
    error = kernel.run(order["cells"][0], None).error
    for statement in (each for cell in order["cells"] for each in read_code(cell).statements):
        if statement.imports:
            with suppress(ImportError):  # The cell itself will say so.
                exec(statement.text, {})
    sys.stderr = sys.__stderr__
    if error:
        raise RuntimeError(f"The lab's own set-up failed with {error}")
    try:
        private = map(Path, order["private"])
        confinement = Confinement(Guard(order["guard"]), Limits(**order["limits"]), private)
    except Exception as cause:
        controls[0].sendall(json.dumps(str(Failure.of(cause))).encode() + b"\n")
        return
    controls[0].sendall(b'""\n')
    _leave_no_trace()
    seed_random()
    gc.freeze()  # Or a fork's first collection would copy every page.
    gc.enable()
    for control in controls:
        if os.fork() == 0:
            try:
                for other in controls:
                    if other is not control:
                        other.close()
                fork_server.serve(control, kernel, confinement, root, files)
            finally:
                os._exit(0)
    for control in controls:
        control.close()
    for _ in controls:
        os.wait()


def _leave_no_trace() -> None:
    """Forks get no terminal, no settings of the TA's and no cached temporary folder."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    for name in os.environ.keys() - {"LANG", "MPLBACKEND"}:
        del os.environ[name]
    tempfile.tempdir = None
    sys.dont_write_bytecode = True


main()
os._exit(0)  # Taking the libraries apart one by one is slow, and the grader waits for it.
