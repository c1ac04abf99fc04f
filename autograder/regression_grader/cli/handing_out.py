"""Commands that give the labs to students and to other graders."""

from pathlib import Path

import click

from .options import FILE, FOLDER


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTER OPTIONS]")
def start(arguments: tuple[str, ...]) -> None:
    """Open the labs in JupyterLab.

    Puts in DIR (default: my-labs) the labs and their corrections, and never touches your answers.
    """
    from ..distribute.start import start

    named = arguments and not arguments[0].startswith("-")
    directory, *options = arguments if named else ("my-labs", *arguments)
    start(Path(directory), options)


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--solutions", is_flag=True, help="Release the same notebooks solved.")
@click.option("--labs", metavar="1,2", help="Add only these labs to DIR, or `all`.")
@click.option("--one-file", is_flag=True, help="Make each lab one notebook that needs no folder.")
def release(directory: Path, solutions: bool, labs: str | None, one_file: bool) -> None:
    """Make a self-contained folder to hand out, or bring one up to date."""
    from ..course import all_labs
    from ..distribute.release import labs_named, release

    added = None if labs is None else labs_named(labs)
    out = release(directory, solutions, added, one_file)
    names = ", ".join(lab.name for lab in out)
    click.echo(f"Released in {directory}{', solved' if solutions else ''}: {names}.")
    if kept_back := [lab.name for lab in all_labs() if lab not in out]:
        click.echo(f"Not out yet: {', '.join(kept_back)}. Add one with --labs.")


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
