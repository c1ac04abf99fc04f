"""IPython as a hand-in meets it: magics work, but nothing is installed, asked for or shown."""

import builtins
import getpass
import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from ...internals import AlwaysGrading

_INSTALLERS = ("pip", "conda", "mamba", "micromamba", "uv")
_SCRIPTS = ("bash", "sh", "script", "cmd", "sx", "system", "!")


class Shell(InteractiveShell):
    """`skipped` lists the commands that were passed over."""

    def __init__(self, **settings: Any) -> None:
        self.skipped: list[str] = []
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        for kind, names in ("line", _INSTALLERS), ("cell", _SCRIPTS):
            for name in names:
                self.register_magic_function(self._skipper(name), kind, name)

    def _skipper(self, name: str) -> Any:
        return lambda line, cell=None: self.skipped.append(f"%{name} {line}".strip())

    def system(self, cmd: str) -> None:
        self.skipped.append(f"!{cmd}")

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> SList:
        self.system(cmd)
        return SList()

    def ask_exit(self) -> None:
        self.skipped.append("exit()")

    def enable_gui(self, gui: Any = None) -> None:
        """There is no screen."""

    def enable_matplotlib(self, gui: Any = None) -> tuple[None, str]:
        """Figures are built, so that errors and return values are real, but never rendered."""
        return None, "agg"


class _Grader(AlwaysGrading):
    """Replaces `otter.Notebook`. Questions are judged outside this process, once each."""

    def __init__(self, *_arguments: Any, **_options: Any) -> None:
        pass

    def _ignore(self, *_arguments: Any, **_options: Any) -> None:
        pass

    check = check_all = export = to_pdf = _ignore


def _no_keyboard(*_arguments: Any, **_options: Any) -> NoReturn:
    raise EOFError("input() asks for typing, and nobody is there when a notebook is graded")


def make_shell() -> Shell:
    otter = module_from_spec(find_spec("otter") or ModuleSpec("otter", None))
    vars(otter)["Notebook"] = _Grader
    sys.modules["otter"] = otter
    builtins.input = getpass.getpass = _no_keyboard
    sys.breakpointhook = lambda *_arguments, **_options: None
    shell: Shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.display_formatter.active_types = ["text/plain"]  # type: ignore[union-attr]
    shell.builtin_trap.activate()
    return shell
