"""The life of one hand-in's process."""

import os
import random
import socket
import sys
from pathlib import Path
from typing import NoReturn

import numpy as np

from regression_labs import datasets
from regression_labs.checks.probe import Reading, error_text

from ...limits import MIB, Limits
from ..exit_codes import KERNEL_BROKEN, OUT_OF_MEMORY
from ..sandbox.confine import Confinement
from ..wire import pack, unpack
from .kernel import Kernel


def live(kernel: Kernel, confinement: Confinement, pipe: socket.socket, scratch: Path) -> NoReturn:
    """Confine this process, then answer requests until the grader hangs up."""
    code = KERNEL_BROKEN
    try:
        try:
            os.setsid()
            confinement.apply(scratch)
            _move_into(scratch)
        except Exception as error:
            pipe.sendall(pack((0, Reading(error=error_text(error)))))
            raise
        pipe.sendall(pack((0, Reading())))
        _serve(kernel, pipe, confinement.limits)
        code = 0
    except MemoryError:
        code = OUT_OF_MEMORY
    finally:
        os._exit(code)


def seed_random() -> None:
    """Seed every source of chance, so that a hand-in gets the same grade on every run."""
    np.random.seed(20_250)
    # Where `default_rng()` gets its seed when it is given none.
    np.random.bit_generator.randbits = random.Random(20_251).getrandbits  # type: ignore[attr-defined]


def _move_into(scratch: Path) -> None:
    """Lay the folder out as a released lab is, with the data one level up."""
    for folder in "lab", "regression_labs":
        (scratch / folder).mkdir()
    (scratch / "regression_labs/data").symlink_to(datasets.FOLDER)
    os.chdir(scratch / "lab")
    os.environ.update(HOME=str(scratch), TMPDIR=str(scratch))
    sys.path.append("")
    random.seed(20_252)  # Python reseeds this one in every fork.


def _serve(kernel: Kernel, pipe: socket.socket, limits: Limits) -> None:
    me = os.getpid()
    for line in pipe.makefile("rb"):
        number, request, arguments = unpack(line)
        reply = pack((number, getattr(kernel, request)(*arguments)))
        if os.getpid() != me:  # A cell forked. Only the original may answer.
            return
        if len(reply) > limits.output_mb * MIB:
            too_large = f"ValueError: the result is larger than {limits.output_mb} MiB"
            reply = pack((number, Reading(error=too_large)))
        pipe.sendall(reply)
