"""Shows a question with the student's own numbers. `build` writes the cells that call this."""

import ast
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .editions import digest
from .internals import history_of
from .lab import ME, Lab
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
    "**This question has changed since you answered it**, which happens when `me` changes. "
    "Write your answer again."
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


class Shown(NamedTuple):
    """A variant that was on show.

    Say that a student answers, and then corrects `me`. The first variant is kept, with a digest of
    that code as its `answer`, until the code changes. So the grader can see what it answered.
    """

    stamp: str
    variant: int
    answer: str = ""


@dataclass
class _Running:
    lab: Lab | None = None
    shown: dict[str, list[Shown]] = field(default_factory=dict)


_running = _Running()


def use(lab: Lab) -> None:
    """Name the lab that is running, so that `ask` works from any folder."""
    _running.lab = lab


def running_lab() -> Lab:
    try:
        return _running.lab or Lab.read(Path("tests"))
    except (OSError, ValueError):
        return Lab("", "", (), ())


def wording(lab: Lab, stamp: str) -> Wording:
    return Wording(**lab.history["wordings"][stamp])


def ask(question: str, stamp: str) -> None:
    """Show the student's own prompt. `stamp` names the wording that this notebook was handed."""
    from IPython.display import publish_display_data

    env, lab = sys._getframe(1).f_globals, running_lab()
    shown = _answered(question, stamp, env)
    if stamp not in lab.history["wordings"]:
        text = _NO_TESTS
    elif me := me_of(env):
        asked = wording(lab, stamp)
        now = Shown(stamp, asked.variant(me))
        shown = [*(old for old in shown if differ(lab, old, now)), now]
        text = asked.text(now.variant) + (f"\n\n{_SHOWN_BEFORE}" if len(shown) > 1 else "")
    else:
        text = _NO_ME
    _running.shown[question] = shown
    # Only the plain text has this trace, so that it is saved but not seen.
    trace = "".join(f"\n[{question} {old.stamp}-{old.variant}-{old.answer}]" for old in shown)
    publish_display_data({"text/markdown": text, "text/plain": text + trace})


def _answered(question: str, stamp: str, env: Mapping[str, Any]) -> list[Shown]:
    """The variants that were on show while the answer was written, before a restart too."""
    shown, sources = _running.shown.get(question), history_of(env)
    if shown is None or not _answer_in(sources, question):
        cells = own_cells() or ()
        shown, sources = shown_in(cells, question, stamp), [cell.source for cell in cells]
    answer = _answer_in(sources, question)
    return [old._replace(answer=answer) for old in shown if answer and old.answer in ("", answer)]


def _answer_in(sources: Sequence[str], question: str) -> str:
    """A digest of the last code that sets an answer, unless that is the blank."""
    for source in (source for source in reversed(sources) if question in source):
        if setters := [each for each in read_code(source).statements if question in each.sets]:
            return "" if setters[-1].is_blank else digest(source)
    return ""


def differ(lab: Lab, one: Shown, other: Shown) -> bool:
    """Whether two variants have other numbers or options. One that is not known has none."""
    known = [each for each in (one, other) if each.stamp in lab.history["wordings"]]
    found = [f for each in known for f in wording(lab, each.stamp).fields[each.variant :][:1]]
    return len(found) == 2 and found[0] != found[1]


def own_cells() -> tuple[Cell, ...] | None:
    """The running notebook as last saved. Under `otter run` it is the only one in the folder."""
    from .notebook import saved_cells

    if cells := saved_cells():
        return cells
    with suppress(OSError, ValueError):
        [only] = Path().glob("*.ipynb")
        return cells_of(json.loads(only.read_bytes()))
    return None


def shown_in(cells: Sequence[Cell], question: str, stamp: str) -> list[Shown]:
    """The variants that a notebook's saved output says its answer may have been written for.

    An answer that was checked with none on show is older than its variants, as when a correction
    was merged in later. It answered the master's own.
    """
    trace = re.compile(rf"^\[{question} (\w+)-(\d{{1,4}})-(\w*)\]$", re.MULTILINE)
    found = [Shown(a, int(b), c) for cell in cells for a, b, c in trace.findall(cell.output)]
    if not found:
        return [Shown(stamp, 0)] if question in passed_when_saved(cells) else []
    answer = _answer_in([cell.source for cell in cells], question)
    return [shown for shown in found[-10:] if shown.answer in ("", answer)]


def each_me_in(sources: Iterable[str]) -> Iterator[str]:
    """Each text or id that some code gives to `me`, in order. A margin of error is neither."""
    for source in (source for source in sources if ME in source):
        for statement in read_code(source).statements:
            match statement.node:
                case ast.Assign(value=ast.Constant(value)) if ME in statement.sets:
                    yield from filter(None, [plain_me(value)])


def me_in(sources: Iterable[str]) -> str:
    """The last one counts."""
    return ["", *each_me_in(sources)][-1]


def me_of(env: Mapping[str, Any]) -> str:
    """The `me` of a running notebook, even after its name was used for something else."""
    if isinstance(me := env.get(ME), str):
        return plain_me(me)
    return me_in(history_of(env)) or plain_me(me)


def my_numbers(stamp: str) -> dict[str, Any]:
    """The numbers in this student's prompt, by name. A solved lab uses them."""
    asked = wording(running_lab(), stamp)
    return asked.numbers[asked.variant(me_of(sys._getframe(1).f_globals))]


def my_option(stamp: str, text: str) -> int:
    """The number that an option has in this student's prompt. A solved lab uses it."""
    asked = wording(running_lab(), stamp)
    options = asked.fields[asked.variant(me_of(sys._getframe(1).f_globals))]
    return list(options.values()).index(text) + 1
