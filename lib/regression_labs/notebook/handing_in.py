"""The last cell of a lab."""

import time
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from ..internals import is_grading
from ..own_data import files_beside
from . import editors
from .boxes import Message, Slot, listed
from .lab_cells import running
from .rehearsal import Rehearsal
from .saved import Saved, wait_for
from .session import Session

WAIT_SECONDS = 15
"""How long the editor, or the student, has to save the notebook."""
BRIEF_SECONDS = 4
"""The same, when a save of a moment ago would do."""
_SAVE_KEYS = "Ctrl+S, or Cmd+S on a Mac"
_MAY_BE_OLD = (
    f"This editor did not save when asked. If you typed anything after that time, save "
    f"({_SAVE_KEYS}) and run this cell again."
)
_COLAB_MENU = "File > Download > Download .ipynb"
_BY_MENU = f"Choose {_COLAB_MENU}, and hand that file in."


def hand_in(grader: Any) -> None:
    """Save the notebook, rehearse its grading, and make the zip to submit."""
    if is_grading(grader):
        return
    if (session := running()) is None:
        Slot(Message("waiting", "Run the lab's first code cell, then this one again."))
        return
    slot = Slot(Message("waiting", "Saving the notebook."))
    with Rehearsal(session) as rehearsal:
        saved, is_current = _save(session, slot)
        if saved is None:
            slot.show(_not_saved(session))
            return
        target = saved.path.with_suffix(".zip")
        files = files_beside(session.built, saved.cells, session.folder)
        fault = _write_zip(target, saved, files)  # First, so that no trouble below can cost it.
        report = rehearsal.report(saved.cells, files, slot.show)
    if fault:
        heading, link = f"Could not make `{target.name}`: {fault}.", ""
        next_step = f"Hand in the notebook itself, `{saved.path.name}`, which counts the same."
    else:
        at = time.strftime("%H:%M:%S", time.localtime(saved.time))
        heading = f"Made `{target.name}` from the notebook as saved at {at}."
        next_step, link = _offer(target)
    if files:
        carried = "Hand in {} with it." if fault else "It holds your data too: {}."
        next_step = f"{next_step} {carried.format(listed(files))}"
    tone = "right" if report.all_done and is_current and not fault else "careful"
    said = *report.summary, "" if is_current else _MAY_BE_OLD, next_step
    slot.show(Message(tone, heading, *said, html=link + report.html), plain=report.text)


def _offer(target: Path) -> tuple[str, str]:
    """What to do with the file, and a link to it where one works."""
    next_step = "Hand that file in. If you change anything, run this cell again."
    if not editors.on_colab():
        name = escape(target.name)
        link = f'<a href="{quote(target.name)}" download="{name}">Download {name}</a>'
        return next_step, f'<div style="margin-top:.35em"><strong>{link}</strong></div>'
    if editors.download_from_colab(target):
        return f"{next_step} If no download starts, use {_COLAB_MENU}.", ""
    return f"Colab could not download it. {_BY_MENU}", ""


def _save(session: Session, slot: Slot) -> tuple[Saved | None, bool]:
    """The notebook, and whether it is known to hold the latest edits."""
    if editors.on_colab():
        saved = session.saved(colab_seconds=WAIT_SECONDS)
        return saved if saved and saved.cells else None, True
    saved = session.saved()
    if not editors.in_editor(session.shell):
        return saved, True
    recent = saved if saved and saved.is_recent(session.runs) else None
    mark = uuid4().hex
    asking = Message("waiting", "Saving the notebook.", f"If this stays, press {_SAVE_KEYS}.")
    slot.show(asking, plain=mark)
    editors.ask_to_save(session.shell)
    found = wait_for(mark, session.folder, BRIEF_SECONDS if recent else WAIT_SECONDS)
    if not (found or recent) and (saved := session.saved()):  # Some hubs save no outputs.
        recent = saved if saved.is_recent(session.runs) else None
    return found or recent, found is not None


def _not_saved(session: Session) -> Message:
    if editors.on_colab():
        return Message("wrong", "Colab did not give this cell the notebook.", _BY_MENU)
    return Message(
        "wrong",
        "Nothing was exported: the saved notebook may be older than what you see.",
        f"Save it ({_SAVE_KEYS}), then run this cell again straight away. If you have moved it out "
        f"of the folder `{session.folder.name}`, move it back first.",
    )


def _write_zip(target: Path, saved: Saved, files: dict[str, bytes]) -> str:
    """Gives the cause if it fails. It holds the very bytes that are rehearsed."""
    try:
        with ZipFile(target, "w", ZIP_DEFLATED) as archive:
            archive.writestr(saved.path.name, saved.data)
            for name, data in files.items():
                archive.writestr(name, data)
    except OSError as error:
        return str(error.strerror)
    return ""
