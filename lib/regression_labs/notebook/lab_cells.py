"""What a lab's own cells call: `set_up` in the first, and `written` in those that use an answer."""

import os
import sys
from pathlib import Path
from typing import Any

import matplotlib as mpl
import numpy as np
import otter
from IPython.core.getipython import get_ipython
from IPython.display import display

from ..checks.plain_values import Routine, plain
from ..internals import is_grading
from ..plots import style
from ..plots.showing import show_figures_in
from ..records import Cell
from . import editors, trouble
from .boxes import Message, listed
from .session import Session
from .watcher import Watcher

TESTS_VARIABLE = "REGRESSION_LABS_TESTS"
"""The environment variable that names the tests folder, where it is not beside the notebook."""

_sessions: dict[Any, Session] = {}


def set_up() -> None:
    """Draw figures in the course's style and, unless the lab is being graded, start helping."""
    shell: Any = get_ipython()
    if shell:
        shell.run_line_magic("matplotlib", "inline")  # Importing datascience turned this off.
        show_figures_in(shell)
        # The NumPy printing that datascience insists on shows 1.8014 as 1.8013999999999999.
        text = shell.display_formatter.formatters["text/plain"]
        text.for_type(np.float64, lambda value, printer, _: printer.text(repr(float(value))))
        if not (is_grading(otter.Notebook) or shell in _sessions):
            _start(shell)
    mpl.rcParams.update(style.SETTINGS)


def _start(shell: Any) -> None:
    from .live_checks import check_through

    tests = os.environ.get(TESTS_VARIABLE, "tests")
    folder = editors.notebook_folder(shell)  # A cell above this one may have used `%cd`.
    if not (folder / tests).is_dir() and Path(tests).is_dir():
        folder = Path.cwd()
    session = _sessions[shell] = Session(shell, folder, folder / tests)
    check_through(session)
    Watcher(session)


def running() -> Session | None:
    """This kernel's session, once `set_up` has started it."""
    return _sessions.get(get_ipython())


def saved_cells() -> tuple[Cell, ...] | None:
    """The running notebook's cells as they were last saved, if they can be had."""
    saved = (session := running()) and session.saved()
    return saved.cells if saved else None


def written(*names: str) -> bool:
    """Whether these answers are ready to use. If not, say what the cell is waiting for."""
    env, session = sys._getframe(1).f_globals, running()
    message = session and trouble.of_needed(session, names)
    if not message and (blank := [name for name in names if _is_blank(env.get(name, ...))]):
        them = "it" if len(blank) == 1 else "them"
        message = Message("waiting", f"This cell needs {listed(blank)}.", f"Write {them} first.")
    if message:
        display(message)
    return not message


def _is_blank(answer: object) -> bool:
    routine = plain(answer) if callable(answer) else Routine()
    return answer is Ellipsis or (isinstance(routine, Routine) and routine.blank)
