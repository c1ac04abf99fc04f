"""The command line. Each command imports what it needs when it runs, to keep `--help` quick."""

import io
import sys
from typing import Any

import click

from ..errors import UserError
from . import authoring, grading, handing_out, marking, returning


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        # Windows gives a pipe or a file an encoding that lacks most of the world's names.
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        return super().main(*arguments, **options)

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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="regression-labs")
def main() -> None:
    """Labs on the regression line, and their grader. LAB is a lab's number or name."""


for module in handing_out, grading, marking, returning, authoring:
    for command in module.COMMANDS:
        main.add_command(command)
