"""Commands that make labs from their masters."""

import click

from ..errors import UserError


@click.command()
@click.argument("lab", default="")
@click.option("--check", is_flag=True, help="Change nothing, and fail if a built file is stale.")
def build(lab: str, check: bool) -> None:
    """Rebuild the labs and tests from the masters."""
    from ..authoring import build
    from ..course import ROOT

    stale = build.changes(ROOT, lab.zfill(2) if lab else "")
    names = "".join(f"\n  {path.relative_to(ROOT)}" for path in sorted(stale))
    if check and stale:
        raise UserError(f"These built files are stale. Run regression-labs build.{names}")
    build.rebuild(stale)
    click.echo(f"Rebuilt:{names}" if stale else "The built files are up to date.")


COMMANDS = [build]
