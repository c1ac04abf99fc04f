"""Sets a lab's session up, and lets a cell wait for an answer."""

import sys
from typing import Any

import matplotlib as mpl
import numpy as np
from IPython.core.getipython import get_ipython

from ..checks.plain_values import Routine, plain
from ..plots import style
from ..plots.showing import show_figures_in
from . import boxes


def set_up() -> None:
    """Draw figures in the notebook, in the course's style, and show checks calmly."""
    shell: Any = get_ipython()
    if shell:
        shell.run_line_magic("matplotlib", "inline")  # Importing datascience turned this off.
        boxes.show_checks_in(shell)
        show_figures_in(shell)
        # The NumPy printing that datascience insists on shows 1.8014 as 1.8013999999999999.
        text = shell.display_formatter.formatters["text/plain"]
        text.for_type(np.float64, lambda value, printer, _: printer.text(repr(float(value))))
    mpl.rcParams.update(style.SETTINGS)


def written(*names: str) -> bool:
    """Whether these answers are filled in. If not, say which the cell is waiting for."""
    env = sys._getframe(1).f_globals
    waiting = [f"`{name}`" for name in names if _is_blank(env.get(name, ...))]
    if waiting:
        them = "it" if len(waiting) == 1 else "them"
        boxes.say("waiting", f"This cell needs {' and '.join(waiting)}.", f"Write {them} first.")
    return not waiting


def _is_blank(answer: object) -> bool:
    routine = plain(answer) if callable(answer) else Routine()
    return answer is Ellipsis or (isinstance(routine, Routine) and routine.blank)
