"""Commands that record people's marks."""

from pathlib import Path

import click

from .options import FOLDER


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def mark(directory: Path, port: int, no_browser: bool) -> None:
    """Mark written answers in the browser."""
    from ..marking import serve

    serve(directory, port, open_browser=not no_browser)


COMMANDS = [mark]
