"""Writing a file whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from filecmp import clear_cache, cmp
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write. It then takes the place of `path`, unless the two are the same."""
    draft = path.with_name(f".{path.name}.part")
    try:
        yield draft
        clear_cache()  # It goes by size and time, which two drafts can share.
        if not (path.is_file() and cmp(draft, path, shallow=False)):
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
