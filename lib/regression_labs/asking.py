"""Shows a question with the student's own numbers. `build` writes the cells that call this."""

import ast
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .lab import ME, Lab, answer_id
from .own_numbers import plain_me, variant_of
from .reading import cells_of, passed_when_saved, read_code
from .records import Cell

FIELD = re.compile(r"(?<![\\^_}])(?<!\\frac)\{\{(.+?)\}\}")
"""`{{height}}` in a prompt, but not LaTeX's `x^{{2}}`."""
_NO_ME = (
    "**This question has your own numbers.** Type your e-mail address or student id between the "
    'quotes of `me = ""`, near the top. Run that cell, and then this one again.'
)
_NO_TESTS = "The `tests` folder beside this notebook is missing or out of date. Get the lab again."
_SHOWN_BEFORE = (
    "**This question has changed since you answered, as it does with `me`.** Check your answer."
)


@dataclass(frozen=True)
class Wording:
    """A prompt with `{{fields}}`, and what fills them in each variant.

    `numbers` are what was drawn for each variant. Those in `retired` are no longer handed out.
    """

    question: str
    prompt: str
    fields: list[dict[str, str]]
    numbers: list[dict[str, Any]]
    retired: list[int]

    def variant(self, me: str) -> int:
        return variant_of(me, self.question, len(self.fields), self.retired)

    def text(self, variant: int) -> str:
        return FIELD.sub(lambda found: self.fields[variant][found[1]], self.prompt)


@dataclass
class _Session:
    lab: Lab | None = None
    shown: dict[str, list[tuple[str, int]]] = field(default_factory=dict)


_session = _Session()


def use(lab: Lab) -> None:
    """Name the lab that is running, so that `ask` works from any folder."""
    _session.lab = lab


def running_lab() -> Lab:
    try:
        return _session.lab or Lab.read(Path("tests"))
    except (OSError, ValueError):
        return Lab("", "", (), ())


def wording(lab: Lab, stamp: str) -> Wording:
    return Wording(**lab.history["wordings"][stamp])


def ask(question: str, stamp: str) -> None:
    """Show the student's own prompt. `stamp` names the wording that this notebook was handed."""
    from IPython.display import publish_display_data

    env, lab = sys._getframe(1).f_globals, running_lab()
    if stamp not in lab.history["wordings"]:
        text, marks = _NO_TESTS, _answered_for(question, stamp, env)
    elif me := me_of(env):
        asked = wording(lab, stamp)
        now = stamp, asked.variant(me)
        marks = [*(old for old in _answered_for(question, stamp, env) if old != now), now]
        changed = any(old[0] == stamp for old in marks[:-1])
        text = asked.text(now[1]) + (f"\n\n{_SHOWN_BEFORE}" if changed else "")
    else:
        text, marks = _NO_ME, _answered_for(question, stamp, env)
    _session.shown[question] = marks
    trace = "".join(f"\n[{question} {old_stamp}-{variant}]" for old_stamp, variant in marks)
    publish_display_data({"text/markdown": text, "text/plain": text + trace})


def _answered_for(question: str, stamp: str, env: Mapping[str, Any]) -> list[tuple[str, int]]:
    """The variants that were on show while the answer was written, before a restart too."""
    if question in _session.shown and env.get(question, ...) is not ...:
        return _session.shown[question]
    cells = own_cells() or ()
    blanks = {cell.source for cell in running_lab().cells}
    answered = any(c.id == answer_id(question) and c.source not in blanks for c in cells)
    return shown_in(cells, question, stamp) if answered else []


def own_cells() -> tuple[Cell, ...] | None:
    """The running notebook as last saved. Under `otter run` it is the only one in the folder."""
    from . import notebook

    if cells := getattr(notebook, "saved_cells", tuple)():
        return cells
    with suppress(OSError, ValueError):
        [only] = Path().glob("*.ipynb")
        return cells_of(json.loads(only.read_bytes()))
    return None


def shown_in(cells: Sequence[Cell], question: str, stamp: str) -> list[tuple[str, int]]:
    """The stamp and number of each variant that a notebook's saved output says was shown.

    An answer that was checked with none on show is older than its variants, as when a correction
    was merged in later. It answered the master's own.
    """
    trace = re.compile(rf"^\[{question} (\w+)-(\d{{1,4}})\]$", re.MULTILINE)
    found = [(old, int(number)) for cell in cells for old, number in trace.findall(cell.output)]
    passed = not found and question in passed_when_saved(cells)
    return [(stamp, 0)] if passed else list(dict.fromkeys(found))[-10:]


def me_in(sources: Iterable[str]) -> str:
    """The last text or id that some code gives to `me`. A margin of error is neither."""
    me = ""
    for source in (source for source in sources if ME in source):
        for statement in read_code(source).statements:
            match statement.node:
                case ast.Assign(value=ast.Constant(value)) if ME in statement.sets:
                    me = plain_me(value) or me
    return me


def me_of(env: Mapping[str, Any]) -> str:
    """The `me` of a running notebook, even after its name was used for something else."""
    if isinstance(me := env.get(ME), str):
        return plain_me(me)
    return me_in(code for code in env.get("_ih", ()) if isinstance(code, str)) or plain_me(me)


def my_numbers(stamp: str) -> dict[str, Any]:
    """The numbers in this student's prompt, by name. A solved lab uses them."""
    asked = wording(running_lab(), stamp)
    return asked.numbers[asked.variant(me_of(sys._getframe(1).f_globals))]


def my_option(stamp: str, text: str) -> int:
    """The number that an option has in this student's prompt. A solved lab uses it."""
    asked = wording(running_lab(), stamp)
    options = asked.fields[asked.variant(me_of(sys._getframe(1).f_globals))]
    return list(options.values()).index(text) + 1
