"""What a gradebook's folder holds, and what to say when it cannot be written."""

from pathlib import Path

from ..errors import UserError

GRADEBOOK = "gradebook.sqlite"
BACKUP = "gradebook.format-1.sqlite"
GRADES = "grades.csv"
QUESTIONS = "questions.csv"
FEEDBACK = "feedback"
REPORT = "report.html"


def claim(directory: Path) -> None:
    """Make a folder for a new gradebook, unless its views would replace somebody's own files."""
    for name in (GRADES, QUESTIONS, FEEDBACK, REPORT):
        if (directory / name).exists():
            raise UserError(
                f"Cannot grade into {directory}: it holds {name} but no gradebook, so grading "
                f"would overwrite your own work. Move {name} away, or give --out another folder."
            )
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise UserError(
            f"Cannot grade into {directory}: a file is in the way. Give --out a folder."
        ) from error
    except OSError as error:
        raise cannot_write(directory, error.strerror) from error


def cannot_write(path: Path, cause: object) -> UserError:
    return UserError(
        f"Cannot write to {path}: {cause}. Nothing saved so far is lost. Make sure that the disk "
        "has room and that you may write to the folder; the same command will then carry on."
    )
