"""The command line. Each command imports what it needs when it runs, to keep `--help` quick."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from .errors import UserError
from .limits import Limits

_PATH = click.Path(path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:  # As after `| head`, which click handles quietly.
            raise
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            advice = "Mend that and run the same command again."
            raise click.ClickException(f"{error.strerror or error}{place}. {advice}") from error

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _grading_options(command: Callable[..., None]) -> Callable[..., None]:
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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="regression-labs")
def main() -> None:
    """Seven labs on the regression line, and their grader. LAB is a lab's number or name."""


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTER OPTIONS]")
def start(arguments: tuple[str, ...]) -> None:
    """Open the labs in JupyterLab.

    Puts in DIR (default: my-labs) the labs that are not there yet, and never touches your work.
    """
    from .distribute.start import start

    named = arguments and not arguments[0].startswith("-")
    directory, *options = arguments if named else ("my-labs", *arguments)
    start(Path(directory), options)


@main.command()
@click.argument("directory", type=_FOLDER, metavar="DIR")
@click.option("--solutions", is_flag=True, help="Release the same notebooks solved.")
def release(directory: Path, solutions: bool) -> None:
    """Make a self-contained folder to hand out."""
    from .distribute.release import release

    release(directory, solutions)
    click.echo(f"Released the {'solved ' if solutions else ''}labs in {directory}.")


@main.command()
@click.argument("lab")
@click.argument("path", type=_PATH)
@click.option("--out", type=_FOLDER, required=True, metavar="DIR", help="Where the results go.")
@_grading_options
def grade(lab: str, path: Path, out: Path, **options: Any) -> None:
    """Grade a folder, an LMS download or one hand-in."""
    _grade(lab, path, out, **options)


def _grade(
    lab: str, path: Path, out: Path, workers: int | None, no_sandbox: bool, **limits: Any
) -> None:
    from .course import find_lab
    from .grading.whole_class import grade_class
    from .run.sandbox.policy import Guard

    guard = Guard.NONE if no_sandbox else Guard.SYSTEM
    try:
        run = grade_class(find_lab(lab), path, out, Limits(**limits), guard, workers)
    except KeyboardInterrupt:
        click.echo("\nStopped. What was graded is kept, and the same command carries on.", err=True)
        raise SystemExit(130) from None
    click.echo(run.summary)
    if run.grader_errors:
        raise UserError(f"The grader failed on {run.grader_errors} hand-in(s). They have no score.")


@main.command()
@click.argument("directory", type=_FOLDER, metavar="DIR")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def mark(directory: Path, port: int, no_browser: bool) -> None:
    """Mark written answers in the browser."""
    from .marking import serve

    serve(directory, port, open_browser=not no_browser)


@main.command()
@click.argument("directory", type=_FOLDER, metavar="DIR")
@click.option("--into", type=_FILE, required=True, help="The CSV file that you downloaded.")
@click.option("--out", type=_FILE, required=True, help="The filled copy to upload.")
@click.option("--column", help="The lab's column, if it cannot be found by its title.")
@click.option("--allow-unmarked", is_flag=True, help="Export totals that lack unmarked answers.")
def export(directory: Path, into: Path, out: Path, **options: Any) -> None:
    """Fill a Canvas gradebook or Moodle worksheet."""
    from .export import export

    click.echo(export(directory, into, out, **options))


@main.command()
@click.argument("lab")
@click.option("--for", "platform", type=click.Choice(["otter", "gradescope"]), required=True)
@click.option("--out", type=_FILE, required=True, help="The zip to write.")
def package(lab: str, platform: str, out: Path) -> None:
    """Make an autograder zip. Keep it from students."""
    from .course import find_lab
    from .distribute.package import package

    package(find_lab(lab), platform, out)
    click.echo(f"Wrote {out}. It holds the hidden tests, so keep it from students.")


@main.command()
@click.option("--out", type=_FOLDER, default="demo", metavar="DIR", help="Default: demo.")
@click.option("--lab", default="03", help="Default: 03.")
@click.option("--students", type=click.IntRange(1, 20_000), default=100, help="Default: 100.")
@_grading_options
def demo(out: Path, lab: str, students: int, **options: Any) -> None:
    """Make a synthetic class and grade it."""
    from .course import find_lab
    from .demo import make_class

    made = make_class(find_lab(lab), students, out)
    click.echo(made.introduction)
    _grade(lab, made.download, out, **options)
    click.echo(made.next_steps)


@main.command()
@click.argument("lab", default="")
@click.option("--check", is_flag=True, help="Change nothing, and fail if a built file is stale.")
def build(lab: str, check: bool) -> None:
    """Rebuild the labs and tests from the masters."""
    from .authoring import build
    from .course import ROOT

    stale = build.changes(ROOT, lab.zfill(2) if lab else "")
    names = "".join(f"\n  {path.relative_to(ROOT)}" for path in sorted(stale))
    if check and stale:
        raise UserError(f"These built files are stale. Run regression-labs build.{names}")
    build.rebuild(stale)
    click.echo(f"Rebuilt:{names}" if stale else "The built files are up to date.")
