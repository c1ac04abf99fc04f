"""The command line. Each command imports what it needs when it runs, to keep `--help` quick."""

from typing import Any

import click

from .errors import UserError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
def main() -> None:
    """Seven labs on the regression line, and their grader."""


@main.command()
@click.argument("lab", default="")
@click.option("--check", is_flag=True, help="Change nothing, and fail if a built file is stale.")
def build(lab: str, check: bool) -> None:
    """Rebuild the labs and tests from the masters."""
    from .authoring import build
    from .course import ROOT

    stale = build.changes(ROOT, lab)
    if check and stale:
        raise UserError("stale")
    build.write(stale)
    click.echo(f"Changed {len(stale)} files.")
