"""Commands that grade a class."""

import gc
from pathlib import Path
from typing import Any

import click

from ..errors import UserError
from ..limits import Limits
from .options import FOLDER, PATH, grading_options


@click.command()
@click.argument("lab")
@click.argument("path", type=PATH)
@click.option("--out", type=FOLDER, required=True, metavar="DIR", help="Where the results go.")
@grading_options
def grade(lab: str, path: Path, out: Path, **options: Any) -> None:
    """Grade a folder, an LMS download or one hand-in."""
    _grade(lab, path, out, **options)


def _grade(
    lab: str, path: Path, out: Path, workers: int | None, no_sandbox: bool, **limits: Any
) -> None:
    from ..course import find_lab
    from ..grading.whole_class import grade_class
    from ..run.sandbox.policy import Guard

    gc.set_threshold(50_000)  # At Python's 700, looking for garbage takes a tenth of the start-up.
    guard = Guard.NONE if no_sandbox else Guard.SYSTEM
    try:
        run = grade_class(find_lab(lab), path, out, Limits(**limits), guard, workers)
    except KeyboardInterrupt:
        click.echo("\nStopped. What was graded is kept, and the same command carries on.", err=True)
        raise SystemExit(130) from None
    click.echo(run.summary)
    if run.grader_errors:
        raise UserError(f"The grader failed on {run.grader_errors} hand-in(s). They have no score.")


@click.command()
@click.option("--out", type=FOLDER, default="demo", metavar="DIR", help="Default: demo.")
@click.option("--lab", default="03", help="Default: 03. Several, as in 1,2,3, make a term.")
@click.option("--students", type=click.IntRange(1, 20_000), default=100, help="Default: 100.")
@grading_options
def demo(out: Path, lab: str, students: int, **options: Any) -> None:
    """Make a synthetic class and grade it."""
    from ..course import find_lab
    from ..demo import make_class

    made = make_class(list(dict.fromkeys(map(find_lab, lab.split(",")))), students, out)
    click.echo(made.introduction)
    for week in made.weeks:
        _grade(week.lab.name, week.download, week.out, **options)
    click.echo(made.next_steps)


COMMANDS = [grade, demo]
