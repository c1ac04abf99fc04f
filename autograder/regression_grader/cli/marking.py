"""Commands that record people's marks."""

import shlex
from pathlib import Path

import click

from .options import FOLDER, PATH


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--as", "who", default="", metavar="NAME", help="Default: your user name.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def mark(directory: Path, who: str, port: int, no_browser: bool) -> None:
    """Mark answers, and decide on listed hand-ins, in the browser."""
    from ..marking.server import serve

    serve(directory, port, open_browser=not no_browser, who=who)


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.option("--between", required=True, metavar="A,B,C", help="The markers' names.")
@click.option("--out", type=FOLDER, required=True, metavar="FOLDER", help="Where the shares go.")
def share(directory: Path, between: str, out: Path) -> None:
    """Give each marker a part of the class to mark."""
    from ..gradebook import Gradebook, sharing
    from ..reports.wording import counted

    markers = [name.strip() for name in between.split(",") if name.strip()]
    with Gradebook.open(directory) as book:
        shares = sharing.share(book, markers, out)
    for each in shares:
        hand_ins = counted(len(each.students), "hand-in")
        click.echo(f"{each.folder}: {hand_ins}, with {each.work:,} to mark or look at")
    click.echo(
        "Send each marker their folder, which holds students' names and work. They run\n"
        f"  regression-labs mark {shlex.quote(markers[0])}\nand send it back. Then run\n"
        f"  regression-labs merge {shlex.join(map(str, [directory, out]))}"
    )


@click.command()
@click.argument("directory", type=FOLDER, metavar="DIR")
@click.argument("shares", type=PATH, nargs=-1, required=True, metavar="SHARE...")
def merge(directory: Path, shares: tuple[Path, ...]) -> None:
    """Bring back the marks in markers' shares."""
    from ..errors import UserError
    from ..gradebook import Gradebook, sharing
    from ..reports import summary, write_reports
    from ..reports.wording import counted

    folders = [folder for path in shares for folder in sharing.find_shares(path)]
    folders = [folder for folder in folders if folder.resolve() != directory.resolve()]
    with Gradebook.open(directory) as book:
        if book.marker:
            raise UserError(f"{directory} is a share. Give the class's results folder first.")
        for folder, steps in zip(folders, sharing.merge(book, folders), strict=True):
            click.echo(f"{folder}: {counted(steps, 'new step') if steps else 'nothing new'}")
        for question in book.questions:
            if book.rubric(question).disputes:
                click.echo(f"Markers' changes to the rubric of {question.name} conflict.")
        click.echo(f"\n{summary(book, write_reports(book, directory))}")


COMMANDS = [mark, share, merge]
