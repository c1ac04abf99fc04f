"""The demo's folder, and the commands that take its class through the rest of a term."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..course import Lab
from ..errors import UserError
from ..gradebook.folder import GRADEBOOK, REPORT
from .download import write_download, write_gradebook, write_resubmissions

FOLDER = "synthetic-class"


@dataclass(frozen=True)
class Week:
    """One lab's `download`, which is to be graded into `out`."""

    lab: Lab
    download: Path
    out: Path


@dataclass(frozen=True)
class Made:
    weeks: list[Week]
    introduction: str
    next_steps: str


def make_class(labs: Sequence[Lab], students: int, out: Path) -> Made:
    """One lab's results go in `out`. Those of several each get a folder inside it."""
    places = [out / lab.name for lab in labs] if len(labs) > 1 else [out]
    for place in out, *places:
        if (place / GRADEBOOK).exists() and not (place / FOLDER).is_dir():
            raise UserError(
                f"Cannot put the demo in {place}: it holds a real gradebook. Give a new --out."
            )
    if len(labs) > 1 and (out / GRADEBOOK).exists():
        raise UserError(f"Cannot put a term in {out}: it holds one lab's demo. Give a new --out.")
    weeks = []
    for number, (lab, place) in enumerate(zip(labs, places, strict=True)):
        (place / FOLDER).mkdir(parents=True, exist_ok=True)
        weeks.append(Week(lab, place / FOLDER / "submissions.zip", place))
        write_download(lab, students, weeks[-1].download, number)
    (out / FOLDER).mkdir(exist_ok=True)
    gradebook = out / FOLDER / "canvas-gradebook.csv"
    write_gradebook(labs, students, gradebook)
    later = weeks[0].download.with_name("resubmissions.zip")
    resubmitted = write_resubmissions(labs[0], students, later)
    where = weeks[0].download if len(weeks) == 1 else out
    return Made(
        weeks,
        f"Made a synthetic class of {students} in {where}. No real student's work is in it.",
        _next_steps(weeks[0], out, gradebook, later if resubmitted else None),
    )


def _next_steps(week: Week, out: Path, gradebook: Path, later: Path | None) -> str:
    results, shares = week.out, out / FOLDER / "shares"
    steps: dict[str, list[list[object]]] = {}
    if later:
        steps["Grade a later download, from the synthetic students who tried again"] = [
            ["grade", week.lab.name, later, "--out", results]
        ]
    steps |= {
        "Share the marking between three TAs, mark one part, and bring the marks back": [
            ["share", results, "--between", "ta1,ta2,ta3", "--out", shares],
            ["mark", shares / "ta1"],
            ["merge", results, shares],
        ],
        "Fill the synthetic Canvas gradebook (with --allow-unmarked, before all is marked)": [
            ["export", out, "--into", gradebook, "--out", out / "upload.csv"]
        ],
        "Zip the feedback for Canvas": [["feedback", results, "--out", results / "feedback.zip"]],
        "See each student across the labs": [["term", out]],
    }
    if results == out:
        term = f"{out.resolve().name}-term"
        steps["Rehearse a term of three labs"] = [["demo", "--lab", "1,2,3", "--out", term]]
    lines = [f"\nTo see the class report, open {results / REPORT} in a browser. Then try these."]
    for purpose, commands in steps.items():
        lines.append(f"{purpose}:")
        lines += [f"  regression-labs {shlex.join(map(str, words))}" for words in commands]
    return "\n".join(lines)
