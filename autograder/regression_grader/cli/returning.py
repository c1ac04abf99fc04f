"""Commands that take grades and feedback back to a platform, and that look over a term."""

import sys
from pathlib import Path
from typing import Any

import click

from .options import FILE, FOLDER

_drafts = click.option(
    "--allow-drafts", is_flag=True, help="Count Moodle drafts that were never submitted."
)


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--into", type=FILE, required=True, help="The CSV file that you downloaded.")
@click.option("--out", type=FILE, required=True, help="The file to upload.")
@click.option(
    "--column",
    multiple=True,
    metavar="[LAB=]COLUMN",
    help="A lab's column, if it cannot be found by its title.",
)
@click.option(
    "--points",
    type=click.FloatRange(0, 1_000_000, min_open=True),
    metavar="N",
    help="The points possible, if the file gives none.",
)
@click.option("--groups", type=FILE, help="A Canvas group set's roster, for group hand-ins.")
@click.option("--allow-unmarked", is_flag=True, help="Export totals that lack unmarked answers.")
@_drafts
@click.option("--replace", is_flag=True, help="Overwrite grades that were entered in the platform.")
def export(directory: Path, into: Path, out: Path, **options: Any) -> None:
    """Fill a Canvas gradebook or Moodle worksheet.

    DIR is one lab's results. For Canvas, a folder of them fills every lab's column.
    """
    from ..export import export

    click.echo(export(directory, into, out, **options))


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--out", type=FILE, required=True, help="The zip to upload.")
@click.option("--worksheet", type=FILE, help="Moodle's worksheet, if `export` has not seen it.")
@_drafts
def feedback(directory: Path, out: Path, **options: Any) -> None:
    """Zip everyone's feedback for Canvas or Moodle."""
    from ..feedback import write_feedback

    ask = click.confirm if sys.stdin and sys.stdin.isatty() else None
    click.echo(write_feedback(directory, out, ask=ask, **options))


@click.command()
@click.argument("folder", type=FOLDER)
def term(folder: Path) -> None:
    """Show each student across the labs in FOLDER."""
    from ..term import write_term

    click.echo(write_term(folder))


COMMANDS = [export, feedback, term]
