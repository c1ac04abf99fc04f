"""A file name for each student's page that is safe, and theirs alone, on every system."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from pathvalidate import FileNameSanitizer

_SANITIZER = FileNameSanitizer(max_len=180, fs_encoding="utf-8")


class PageNames:
    """An ordinary key gives `<key>.html`; any other, `<safe part>~<digest of the key>.html`."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = keys
        self._spellings = Counter(map(_folded, keys))

    def of(self, key: str) -> str:
        safe = _safe(key)
        if safe == key and not self._clashes(key):
            return f"{key}.html"
        return f"{safe}~{sha256(key.encode()).hexdigest()[:10]}.html"

    def outgrown(self) -> list[str]:
        """Names that a student may have had until a classmate's key came to clash with theirs."""
        return [f"{key}.html" for key in self._keys if self._clashes(key) and _safe(key) == key]

    def _clashes(self, key: str) -> bool:
        return self._spellings[_folded(key)] > 1


def _safe(key: str) -> str:
    # A leading dot would hide the page, and the tilde is kept for names with a digest.
    stem = str(_SANITIZER.sanitize(key.replace("~", "_").lstrip(". "), replacement_text="_"))
    return stem or "student"


def _folded(key: str) -> str:
    """macOS and Windows ignore case in file names, and macOS how an accent is encoded."""
    return unicodedata.normalize("NFKD", key).upper().casefold()
