"""Tells a check which of the library's functions did the arithmetic inside a student's answer."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager

_OF_THE_CHECKS = ("checks.catalogue.facts", "checks.locate.operations")
_ARITHMETIC = {
    f"{__package__}.{module}"
    for module in ("inputs", "regression", "averages", "summaries", *_OF_THE_CHECKS)
}
_PICTURES = (f"{__package__}.plots", f"{__package__}.explorers")
_watchers: list[set[str]] = []


@contextmanager
def watching() -> Iterator[set[str]]:
    """Collect the names of the library functions that are called from outside the library."""
    _watchers.append(set())
    try:
        yield _watchers[-1]
    finally:
        _watchers.pop()


def note_use() -> None:
    """Called wherever numbers enter the library, so that no alias or wrapper goes unseen."""
    if not _watchers:
        return
    here = inspect.currentframe()
    frame, entry = here and here.f_back, ""
    while frame and frame.f_globals.get("__name__") in _ARITHMETIC:
        entry = frame.f_code.co_qualname.partition(".")[0]
        frame = frame.f_back
    if not (frame and str(frame.f_globals.get("__name__")).startswith(_PICTURES)):
        _watchers[-1].add(entry)
