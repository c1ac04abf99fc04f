"""Commands that make labs from their masters."""

import click

from ..errors import UserError


@click.command()
@click.argument("lab", default="")
@click.option("--check", is_flag=True, help="Change nothing, and fail if a built file is stale.")
@click.option("--keep-figures", is_flag=True, help="The figures quoted in the prose are right.")
@click.option(
    "--forget-editions",
    is_flag=True,
    help="Forget LAB's earlier builds. Only for a lab that no student has yet.",
)
def build(lab: str, check: bool, keep_figures: bool, forget_editions: bool) -> None:
    """Rebuild the labs and tests from the masters."""
    from ..authoring import build
    from ..course import ROOT

    if forget_editions and not lab:
        raise UserError("Name the one lab whose editions are to be forgotten.")
    options = build.Options(keep_figures, forget_editions, click.echo)
    stale = build.changes(ROOT, lab, options)
    names = "".join(f"\n  {path.relative_to(ROOT)}" for path in sorted(stale))
    if check and stale:
        raise UserError(f"These built files are stale. Run regression-labs build.{names}")
    build.rebuild(ROOT, stale)
    click.echo(f"Rebuilt:{names}" if stale else "The built files are up to date.")


@click.command()
@click.argument("lab")
def new(lab: str) -> None:
    """Start the master of a new lab, such as 09_bikes."""
    from ..authoring.new import start_master
    from ..course import ROOT

    master = start_master(ROOT, lab)
    click.echo(f"Wrote {master}.\nEdit it in JupyterLab, then: regression-labs build {master.stem}")


COMMANDS = [new, build]
