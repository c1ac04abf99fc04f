"""Commands that give the labs to students and to other graders."""

from pathlib import Path

import click

from .options import FILE, FOLDER


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTER OPTIONS]")
def start(arguments: tuple[str, ...]) -> None:
    """Open the labs in JupyterLab.

    Puts in DIR (default: my-labs) the labs that are not there yet, and never touches your work.
    """
    from ..distribute.start import start

    named = arguments and not arguments[0].startswith("-")
    directory, *options = arguments if named else ("my-labs", *arguments)
    start(Path(directory), options)


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--solutions", is_flag=True, help="Release the same notebooks solved.")
def release(directory: Path, solutions: bool) -> None:
    """Make a self-contained folder to hand out."""
    from ..distribute.release import release

    release(directory, solutions)
    click.echo(f"Released the {'solved ' if solutions else ''}labs in {directory}.")


@click.command()
@click.argument("lab")
@click.option("--for", "platform", type=click.Choice(["otter", "gradescope"]), required=True)
@click.option("--out", type=FILE, required=True, help="The zip to write.")
def package(lab: str, platform: str, out: Path) -> None:
    """Make an autograder zip. Keep it from students."""
    from ..course import find_lab
    from ..distribute.package import package

    package(find_lab(lab), platform, out)
    click.echo(f"Wrote {out}. It holds the hidden tests, so keep it from students.")


COMMANDS = [start, release, package]
