"""The process of a `FreshProcess`: requests come on its input, and replies go to its output."""

import builtins
import json
import mmap
import os
import sys
import warnings
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from ... import about, datasets
from ...checks.probe import Reading
from ...reading import read_code
from ..wire import pack, unpack
from .kernel import Kernel
from .surroundings import move_into, seed_random

_DATA_FILES = (".csv", ".tsv", ".xls", ".xlsx")


def main() -> None:
    # The notebook gets neither end of the pipe as its own input or output.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    order, scratch = json.loads(requests.readline()), Path.cwd()
    warnings.simplefilter("ignore")
    os.environ["IPYTHONDIR"] = str(scratch)
    move_into(scratch, {name: Path(path).read_bytes() for name, path in order["files"].items()})
    kernel = Kernel(order["cells"])
    with (scratch / "progress").open("r+b") as file:
        kernel.progress = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
    reply = pack((0, Reading(failure=kernel.run(order["cells"][0], None).failure)))
    _keep_to_what_the_grader_has(scratch, order["cells"])
    seed_random()
    waiting: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    while True:
        replies.write(reply)
        replies.flush()
        number, request, arguments = unpack(waiting.get())
        reply = pack((number, getattr(kernel, request)(*arguments)))


def _listen(requests: BinaryIO, waiting: SimpleQueue[bytes]) -> None:
    """Ends this process with the one that started it, even in the middle of an endless loop."""
    for line in requests:
        waiting.put(line)
    os._exit(0)


def _keep_to_what_the_grader_has(scratch: Path, cells: list[str]) -> None:
    """Refuse this machine's own packages, data files and network, which would not be there."""
    known = {*sys.stdlib_module_names, *about.PACKAGES, "regression_labs"}
    imports = "\n".join(s.text for cell in cells for s in read_code(cell).statements if s.defines)
    known |= set(imports.replace(".", " ").split())
    allowed = [path.resolve() for path in (scratch, datasets.FOLDER, Path(sys.prefix))]
    real_import = builtins.__import__

    def guarded_import(name: str, scope: Any = None, *arguments: Any, **options: Any) -> Any:
        if scope and scope.get("__name__") == "__main__" and name.partition(".")[0] not in known:
            raise ModuleNotFoundError(f"the grader does not have the package {name!r}")
        return real_import(name, scope, *arguments, **options)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("socket.connect", "socket.getaddrinfo"):
            raise PermissionError("the grader has no network")
        if event == "open" and str(arguments[0]).lower().endswith(_DATA_FILES):
            path = Path(str(arguments[0])).resolve()
            if not any(map(path.is_relative_to, allowed)):
                raise FileNotFoundError(f"the grader does not have the file {arguments[0]}")

    builtins.__import__ = guarded_import  # type: ignore[assignment]
    sys.addaudithook(audit)


main()
