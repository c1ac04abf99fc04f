"""Tries the guards before any hand-in runs, so that a system that lacks one is refused."""

import os
import socket
from pathlib import Path
from tempfile import TemporaryDirectory

from regression_labs.judge.state import NotebookState

from ...errors import UserError
from .policy import Guard

_ATTEMPTS = """
import os, socket, sysconfig
def allowed(action):
    try:
        action()
    except OSError:
        return False
    return True
attempts = {{
    "read a private file": lambda: open({secret!r}).close(),
    "write outside its folder": lambda: open({secret!r} + ".new", "w").close(),
    "signal the grader": lambda: os.kill({pid}, 0),
}}
if {network_is_guarded}:
    attempts["use TCP"] = lambda: socket.create_connection({tcp}, 1).close()
    attempts["use UDP"] = lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", {udp})
faults = ["could " + what for what, action in attempts.items() if allowed(action)]
if not allowed(lambda: [open(module.__file__).close() for module in (os, __import__("numpy"))]):
    faults.append("could not read Python's own libraries")
"""


def refusal(cause: str) -> UserError:
    return UserError(
        f"Cannot confine student code on this system: {cause}. Nothing was graded. You can:\n"
        "  - grade on Linux 5.13 or later, with Landlock on and libseccomp installed "
        "(on Windows, in WSL 2);\n"
        "  - grade on Gradescope: regression-labs package LAB --for gradescope;\n"
        "  - pass --no-sandbox, if you accept that hand-ins can read and change your files."
    )


def try_the_guards(state: NotebookState, guard: Guard) -> None:
    """Raise unless every guard holds, against a file and loopback ports made for the purpose."""
    if guard is Guard.NONE:
        return
    with (
        TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        secret = Path(folder, "secret")
        secret.touch()
        code = _ATTEMPTS.format(
            secret=str(secret),
            pid=os.getpid(),
            tcp=tcp.getsockname(),
            udp=udp.getsockname(),
            network_is_guarded=guard is Guard.SYSTEM,  # Otherwise it is the container's business.
        )
        ran = state.run(code)
        faults = [str(ran.failure)] if ran.failure else state.ask("read", "faults").value
    if faults:
        raise refusal(f"in a trial it {', and '.join(faults)}")
