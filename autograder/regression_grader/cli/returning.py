"""Commands that take grades and feedback back to a platform."""

from pathlib import Path
from typing import Any

import click

from .options import FILE, FOLDER


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--into", type=FILE, required=True, help="The CSV file that you downloaded.")
@click.option("--out", type=FILE, required=True, help="The filled copy to upload.")
@click.option("--column", help="The lab's column, if it cannot be found by its title.")
@click.option("--allow-unmarked", is_flag=True, help="Export totals that lack unmarked answers.")
def export(directory: Path, into: Path, out: Path, **options: Any) -> None:
    """Fill a Canvas gradebook or Moodle worksheet."""
    from ..export import export

    click.echo(export(directory, into, out, **options))


COMMANDS = [export]
