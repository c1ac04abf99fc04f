"""The life of one hand-in's process."""

import os
import random
import socket
import sys
from pathlib import Path
from typing import NoReturn

from regression_labs.checks.failure import Failure
from regression_labs.checks.probe import Reading
from regression_labs.judge.kernel.kernel import Kernel
from regression_labs.judge.kernel.surroundings import move_into
from regression_labs.judge.wire import pack, unpack

from ...limits import MIB, Limits
from ..exit_codes import KERNEL_BROKEN, OUT_OF_MEMORY
from ..sandbox.confine import Confinement


def live(
    kernel: Kernel,
    confinement: Confinement,
    pipe: socket.socket,
    scratch: Path,
    files: dict[str, bytes],
) -> NoReturn:
    """Confine this process, then answer requests until the grader hangs up."""
    code = KERNEL_BROKEN
    try:
        try:
            os.setsid()
            confinement.apply(scratch)
            move_into(scratch, files)
            os.environ.update(HOME=str(scratch), TMPDIR=str(scratch))
            sys.path.append("")
            random.seed(20_252)  # Python reseeds this one in every fork.
        except Exception as error:
            pipe.sendall(pack((0, Reading(failure=Failure.of(error)))))
            raise
        pipe.sendall(pack((0, Reading())))
        _serve(kernel, pipe, confinement.limits)
        code = 0
    except MemoryError:
        code = OUT_OF_MEMORY
    finally:
        os._exit(code)


def _serve(kernel: Kernel, pipe: socket.socket, limits: Limits) -> None:
    me = os.getpid()
    for line in pipe.makefile("rb"):
        number, request, arguments = unpack(line)
        reply = pack((number, getattr(kernel, request)(*arguments)))
        if os.getpid() != me:  # A cell forked. Only the original may answer.
            return
        if len(reply) > limits.output_mb * MIB:
            too_large = Failure("ValueError", f"the result is larger than {limits.output_mb} MiB")
            reply = pack((number, Reading(failure=too_large)))
        pipe.sendall(reply)
