"""File names: which are litter, what their stems are, and how to show them."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath

from ..text import one_line

CHECKPOINTS = ".ipynb_checkpoints"
OTTER_TIMESTAMP = re.compile(r"_\d{4}_\d\d_\d\dT\d\d_\d\d_\d\d_\d+")

# Left by systems and tools. Some hold notebooks, or files named like them, that nobody wrote.
_LITTER = re.compile(
    r"\._.*|~\$.*|\.trash.*|\.ds_store|__macosx|thumbs\.db|desktop\.ini|icon\r|\$recycle\.bin"
    r"|system volume information|lost\+found|\.git|\.venv|site-packages|node_modules|__pycache__"
    r"|\.virtual_documents",
    re.IGNORECASE | re.DOTALL,
)


def shown(name: str) -> str:
    """A name on one line, spelled alike whether or not macOS has decomposed its accents."""
    return unicodedata.normalize("NFC", one_line(name))


def is_litter(name: str) -> bool:
    return _LITTER.fullmatch(name) is not None


def could_be_a_student(name: str) -> bool:
    return not is_litter(name) and (not name.startswith(".") or name.lower().endswith(".ipynb"))


def named_as_notebook(name: str) -> bool:
    return ".ipynb" in name.rpartition("/")[2].lower()


def named_as_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_checkpoint(name: str) -> bool:
    return CHECKPOINTS in name.split("/") or name.lower().endswith("-checkpoint.ipynb")


def stem(name: str) -> str:
    """A file's name without its extension, which may be a double one such as `.ipynb.json`."""
    return re.sub(r"(?i)(?<=.)\.(ipynb|tar)$", "", PurePosixPath(name).stem)


def listed(names: Sequence[str], most: int = 5) -> str:
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
