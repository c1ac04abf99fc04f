"""Opening the folders that `grade` wrote: one lab's, or a term's."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..errors import UserError
from ..gradebook import Gradebook
from ..gradebook.folder import GRADEBOOK


@contextmanager
def one_lab(directory: Path) -> Iterator[Gradebook]:
    with Gradebook.open(directory) as book:
        if book.marker:
            raise UserError(
                f"{directory} is only {book.marker}'s share of the marking. Bring it back with "
                "`regression-labs merge`, then give the folder that `grade` wrote."
            )
        yield book


@contextmanager
def all_labs_in(folder: Path) -> Iterator[list[Gradebook]]:
    """In the order of the course: `folder` itself, or else those up to two folders down."""
    found = sorted([*folder.glob(f"*/{GRADEBOOK}"), *folder.glob(f"*/*/{GRADEBOOK}")])
    with ExitStack() as stack:
        if not found or (folder / GRADEBOOK).exists():
            yield [stack.enter_context(one_lab(folder))]
            return
        books: dict[str, Gradebook] = {}
        for path in found:
            book = stack.enter_context(Gradebook.open(path.parent))
            if not book.marker and books.setdefault(book.lab_name, book) is not book:
                raise UserError(
                    f"{books[book.lab_name].directory} and {path.parent} both hold "
                    f"{book.lab_name}. Move one of them out of {folder}."
                )
        yield [books[lab] for lab in sorted(books)] or [stack.enter_context(one_lab(path.parent))]
