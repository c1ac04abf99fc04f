"""`make benchmark`, or `python -m benchmark [PART]...`. Prints a Markdown table."""

import compileall
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from regression_grader.course import LIBRARY, PACKAGE

from . import classes, commands, labs, library

PARTS = {
    "class": classes.against_peers,
    "loops": classes.with_endless_loops,
    "labs": labs.in_a_kernel,
    "library": library.against_the_usual_way,
    "commands": commands.everyday,
    "term": commands.a_term,
    "scale": classes.at_scale,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Run these parts of the benchmark, or all of them."""
    for folder in LIBRARY, PACKAGE:  # The Makefile has compiled the other packages.
        compileall.compile_dir(folder, quiet=1)
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}\n")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    for part in parts or PARTS:
        with TemporaryDirectory() as scratch:
            for row in PARTS[part](Path(scratch)):
                print(row, flush=True)


main()
