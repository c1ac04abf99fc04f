"""The last cell of a lab."""

import sys
import time
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from IPython.core.getipython import get_ipython

from . import boxes
from .saved import Saved, save_and_find

PLACEHOLDER = "_Type your answer here, replacing this text._"
"""What Otter Assign puts in the cell for a written answer."""


def hand_in(grader: Any) -> None:
    """Save the notebook, make the zip to submit, and say which questions are still open."""
    if grader._grading_mode:  # Otter would count these checks in place of those above.
        return
    env = sys._getframe(1).f_globals
    questions = sorted(path.stem for path in Path("tests").glob("*.py"))
    saved, differing, current = save_and_find(get_ipython(), questions)
    if saved is None or not current:
        boxes.say(
            "wrong",
            "Nothing was exported: the saved notebook may be older than what you see.",
            "Save it (Ctrl+S, or Cmd+S on a Mac), then run this cell again straight away.",
            f"Run the cell of {_listed(differing)} first, if you edited it." if differing else "",
        )
        return
    text = "\n".join(map(saved.text_of, saved.cells))
    questions.sort(key=lambda name: text.find(f'grader.check("{name}")'))
    still_open = [name for name in questions if not grader.check(name, env).passed_all]
    still_open += _unwritten(saved)
    target = saved.path.with_suffix(".zip")
    grader.export(str(saved.path), str(target), pdf=False, display_link=False, ignore_log=True)
    name = escape(target.name)
    boxes.say(
        "careful" if still_open or differing else "right",
        f"Made `{target}` from the notebook as saved at "
        f"{time.strftime('%H:%M:%S', time.localtime(saved.time))}.",
        f"Still open: {_listed(still_open)}." if still_open else "No question is still open.",
        f"Changed since it last ran, so not checked: {_listed(differing)}." if differing else "",
        "Hand that file in. If you change anything, run this cell again.",
        html=f'<div><a href="{quote(target.name)}" download="{name}">Download {name}</a></div>',
    )


def _unwritten(saved: Saved) -> list[str]:
    blank = [
        str(cell.get("id"))
        for cell in saved.cells
        if saved.text_of(cell).strip() == PLACEHOLDER
        or (str(cell.get("id")).startswith("answer-") and not saved.text_of(cell).strip())
    ]
    named = [cell_id.partition("answer-")[2] for cell_id in blank]
    return [name or "a written answer" for name in named]


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" if name.isidentifier() else name for name in names)
