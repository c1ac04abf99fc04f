"""`regression-labs term`: writes the spreadsheet and the page, and says what they show."""

import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..export.results import all_labs_in
from ..gradebook import Gradebook
from ..reports.pages import stylesheet
from ..reports.wording import counted
from ..text import spreadsheet_cell
from ..whole_file import replacing
from . import progress
from .joining import join
from .progress import Progress, State

TABLE, PAGE = "term.csv", "term.html"
HOW_TO_JOIN = (
    "In Moodle, run `regression-labs export` with each lab's worksheet, whose e-mail addresses say "
    "who is who. Anonymous work is joined once you have graded it again with names, and Canvas "
    "groups once you have run `export` with --groups."
)


@dataclass
class Misconception:
    """How many made a mistake in each lab, and how many of them in more than one."""

    name: str
    by_lab: Counter[str]
    repeaters: int


def write_term(folder: Path) -> str:
    with all_labs_in(folder) as books:
        everyone = join(books, folder)
        _write_table(folder / TABLE, books, everyone)
        _write_page(folder / PAGE, books, everyone)
    joined = [each for each in everyone if each.is_joined]
    lines = [
        f"Wrote {folder / TABLE} and {folder / PAGE}: {counted(len(joined), 'student')} in "
        f"{counted(len(books), 'lab')}.",
        f"Missing work: {sum(bool(each.missing) for each in joined)}. "
        f"Falling behind: {sum(bool(each.behind) for each in joined)}. "
        f"Repeating a mistake: {sum(bool(each.persisting) for each in joined)}.",
    ]
    if apart := len(everyone) - len(joined):
        lines.append(f"{counted(apart, 'hand-in')} could not be joined to a student. {HOW_TO_JOIN}")
    return "\n".join(lines)


def _write_table(path: Path, books: Sequence[Gradebook], everyone: Sequence[Progress]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        last = ["total", "possible", "missing", "falling_behind", "persistent_mistakes", "notes"]
        rows.writerow(["student", "name", *(book.lab_name for book in books), *last])
        for each in everyone:
            points = [*(work.points for work in each.work.values()), each.points, each.possible]
            notes = [
                f"{lab}: {work.state}"
                for lab, work in each.work.items()
                if work.state not in (State.GRADED, State.MISSING)
            ]
            notes = notes if each.is_joined else ["not joined to a student"]
            lists = (each.missing, [each.behind], each.persisting, notes)
            rows.writerow(
                [
                    *map(spreadsheet_cell, (each.known_by, each.name)),
                    *("" if value is None else f"{value:.12g}" for value in points),
                    *(spreadsheet_cell(" | ".join(items)) for items in lists),
                ]
            )


def _write_page(path: Path, books: Sequence[Gradebook], everyone: Sequence[Progress]) -> None:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template(PAGE).render(
        books=books,
        numbers={book.lab_name: book.lab_name.partition("_")[0].lstrip("0") for book in books},
        students=[each for each in everyone if each.is_joined],
        apart=[each for each in everyone if not each.is_joined],
        medians=everyone[0].medians if everyone else {},
        misconceptions=_misconceptions(everyone),
        rules=progress,
        how_to_join=HOW_TO_JOIN.replace("`", ""),
        stylesheet=stylesheet(),
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _misconceptions(everyone: Sequence[Progress]) -> list[Misconception]:
    """Those that the class made in more than one lab, the most often repeated first."""
    by_lab: dict[str, Counter[str]] = defaultdict(Counter)
    for each in everyone:
        for lab, work in each.work.items():
            for mistake in work.mistakes:
                by_lab[mistake][lab] += 1
    repeaters = Counter(mistake for each in everyone for mistake in each.persisting)
    found = [Misconception(m, labs, repeaters[m]) for m, labs in by_lab.items() if len(labs) > 1]
    return sorted(found, key=lambda each: (-each.repeaters, -each.by_lab.total(), each.name))
