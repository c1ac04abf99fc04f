"""What several commands take."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path

import click

from ..limits import Limits

PATH = click.Path(path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)


def grading_options(command: Callable[..., None]) -> Callable[..., None]:
    for limit in reversed(fields(Limits)):
        positive = click.FloatRange if limit.type is float else click.IntRange
        command = click.option(
            f"--{limit.name.replace('_', '-')}",
            type=positive(0, 1_000_000, min_open=True),
            default=limit.default,
            metavar="N",
            help=f"{limit.metadata['help']} Default: {limit.default:g}.",
        )(command)
    unconfined = "Run student code unconfined. It can then read and change your files."
    command = click.option("--no-sandbox", is_flag=True, help=unconfined)(command)
    workers = "Hand-ins to grade at once. Default: one for each core."
    return click.option("--workers", type=click.IntRange(1), metavar="N", help=workers)(command)
