"""Every file that one master makes."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import nbformat
import yaml

from regression_labs.editions import digest
from regression_labs.lab import HAS_CHANGED, MANIFEST, answer_id
from regression_labs.records import Cell, Question

from ..course import EDITIONS, NOTEBOOKS, SOLUTIONS, TESTS
from ..errors import UserError
from . import data_files
from .assign import Assigned, as_bytes, assigned
from .expansion import Expansion, Worked
from .history import History, RecordedQuestion
from .master import Block, blocks_of, refuse_a_boundary_that_is_not_raw, without_marks
from .mending import Mending
from .running import beside

_FORM_ONLY = """from otter.test_files import test_case

OK_FORMAT = False

name = "{name}"
points = 1

@test_case(points=None, hidden=False)
def test_form(env):
    from regression_labs.checks import Form
    question = Form(name)
    question.check(env)
"""


@dataclass(frozen=True)
class Options:
    keep_figures: bool = False
    forget_editions: bool = False
    say: Callable[[str], None] = lambda remark: None


def built_from(root: Path, master: Path, options: Options) -> dict[Path, bytes]:
    """The files by their paths in the repository."""
    lab, record = master.stem, EDITIONS / f"{master.stem}.json"
    history = History() if options.forget_editions else History.read(root / record)
    cells, listed = _read(master)
    expansion = Expansion(master, history, lambda remark: options.say(f"{lab}: {remark}"))
    expansion.expand(cells)
    blocks, worked = blocks_of(expansion.cells), expansion.worked
    if not blocks:
        raise UserError("It has no question. A question's cell starts `#| question: name`.")
    made = assigned(expansion.cells, blocks)
    blank = [Cell(cell.cell_type, cell.source, cell.id) for cell in made.notebook.cells]
    files = {NOTEBOOKS / lab / master.name: as_bytes(made.notebook)}
    solved = {
        b.name: worked[b.name].solved or without_marks(b.sources("SOLUTION")[0]) for b in blocks
    }
    answers = {answer_id(name): text for name, text in solved.items()}
    for cell in made.notebook.cells:
        cell.source = answers.get(cell.id, cell.source)
    files[SOLUTIONS / master.name] = as_bytes(made.notebook)
    questions = [
        b.question(worked[b.name].prompt or "\n\n".join(b.sources("QUESTION")), solved[b.name])
        for b in blocks
    ]
    entries = [
        _entry(history, made, b, q, worked[b.name]) for b, q in zip(blocks, questions, strict=True)
    ]
    code_before, last = history.code(), history.editions[-1:]
    mending = Mending(history, history.edition(blank, entries), worked, expansion.say)
    with beside(master):
        mending.carry_back()
    code = (cell.source for cell in made.notebook.cells if cell.cell_type == "code")
    data = _data(root, master, {*listed, *data_files.named_in(code, master.parent)}, mending)
    history.add(mending.today)
    if [[e.name for e in each.questions] for each in last] != [[q.name for q in questions]]:
        expansion.say(f"its questions are {', '.join(q.name for q in questions)}.")
    quoted = {} if options.keep_figures else history.figures
    history.figures = expansion.figures.borne_out(quoted, same_code=history.code() == code_before)
    _hide_old_answers(history, worked)
    files |= {NOTEBOOKS / lab / name: held for name, held in data.items()}
    facts: dict[str, Any] = {"name": lab, "title": _title(blank, lab), "files": sorted(data)}
    facts["cells"] = [{"kind": cell.kind, "source": cell.source, "id": cell.id} for cell in blank]
    for folder, public in (TESTS / lab, False), (NOTEBOOKS / lab / "tests", True):
        shown = [
            replace(q, model_answer="", rubric="", items=()) if public else q for q in questions
        ]
        manifest = facts | {
            "questions": [*map(asdict, shown)],
            "history": history.for_manifest(public),
        }
        files[folder / MANIFEST] = (json.dumps(manifest, indent=1) + "\n").encode()
        files |= {folder / f"{n}.py": text.encode() for n, text in _tests(history, public).items()}
    return files | {record: history.to_bytes()}


def _read(master: Path) -> tuple[list[Any], list[str]]:
    """The master's cells, and the `files:` of Otter's settings, whose other keys `build` sets."""
    try:
        document = json.loads(master.read_bytes())
        raw = document["cells"]
    except (ValueError, KeyError, TypeError) as error:
        raise UserError("It is not a notebook. Open it in JupyterLab, and save it.") from error
    cells = []
    listed: list[str] = []
    ids: set[str] = set()
    for cell in nbformat.v4.to_notebook_json(document).cells if raw else ():
        cell.source = cell.source.replace("\r\n", "\n")
        while cell.get("id", "") in {*ids, ""}:
            cell.id = digest(cell.get("id", "") + cell.source)
        ids.add(cell.id)
        refuse_a_boundary_that_is_not_raw(cell)
        if cell.source.upper().startswith("# ASSIGNMENT CONFIG"):
            listed = (yaml.safe_load(cell.source) or {}).get("files") or []
        else:
            cells.append(cell)
    found = [
        [
            p.relative_to(master.parent).as_posix()
            for p in sorted((master.parent / name).rglob("*.*"))
        ]
        or [Path(name).as_posix()]
        for name in listed
    ]
    return cells, [name for names in found for name in names if "__pycache__" not in name]


def _data(root: Path, master: Path, names: set[str], mending: Mending) -> dict[str, bytes]:
    """Today's files, and the last build's copy of any other that an earlier notebook reads."""
    today = {name: data_files.contents(master.parent, name) for name in sorted(names)}
    built = data_files.last_built(root, master.stem)
    read = built.keys() & data_files.quoted_in(mending.history.every_code() if built else ())
    earlier = {name: built[name].read_bytes() for name in sorted(read)}
    for name in earlier.keys() & today.keys():
        if mending.kept and earlier[name].splitlines() != today[name].splitlines():
            raise UserError(
                f"{name} has changed, but earlier notebooks have another "
                f"{mending.kept[0].old.name}, whose test was made from the old data. Give the new "
                "file a new name, and they keep the old one. If no student has the lab yet, build "
                "with --forget-editions."
            )
    return earlier | today


def _title(cells: list[Cell], lab: str) -> str:
    first = cells[0].source.partition("\n")[0]
    return first.lstrip("# ") if cells[0].kind == "markdown" else lab


def _entry(
    history: History, made: Assigned, block: Block, question: Question, worked: Worked
) -> RecordedQuestion:
    def kept(tests: dict[str, str]) -> str:
        return "" if question.written else history.keep(history.steady(tests[question.name]))

    return RecordedQuestion(
        name=question.name,
        now=question.name,
        written=question.written,
        cells=[cell.id for cell in block.cells.get("QUESTION", [])],
        prompt=history.keep(question.prompt),
        test=kept(made.full),
        stamp=worked.stamp,
        public=kept(made.public),
        solution="" if question.written else history.keep(worked.solution),
        ranges=worked.ranges,
    )


def _hide_old_answers(history: History, worked: dict[str, Worked]) -> None:
    """An open question that was renamed as it became a closing one must not ship its answer."""
    for entry in history.entries:
        renamed = entry.now != entry.name and entry.now in worked
        if renamed and worked[entry.now].closing and entry.public == entry.test != "":
            entry.public = history.keep(_FORM_ONLY.format(name=entry.name))


def _tests(history: History, public: bool) -> dict[str, str]:
    """Today's test files. A hand-out keeps those of names that have gone, for old notebooks."""
    entries = history.entries if public else history.editions[-1].questions
    newest = {entry.name: entry for entry in entries if not entry.written}
    changed = {e.name for e in history.entries if e.test not in ("", newest.get(e.name, e).test)}
    return {
        name: history.texts[entry.public if public else entry.test]
        + HAS_CHANGED * (name in changed)
        for name, entry in newest.items()
    }
