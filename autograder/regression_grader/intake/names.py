"""File names: which are litter, whom they name, and how to show them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import PurePosixPath

from .. import course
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
# Words that tell one person's files apart, and never one person from another.
_VERSION_WORDS = (
    "lab|labs|hw|homework|assignment|notebook|notebooks|regression|untitled|scratch|notes|practice"
    "|copy|of|final|draft|old|new|backup|checkpoint|version|v|my|answers|solution|submission(?![\\W_]?\\d)"
)
_GROUP = re.compile(
    r"(?i)(?<![^\W\d_])(lab|project|study)?"
    r"(team|group|grp|pair|table|section|gruppe|groupe|grupo|gruppo|groep|equipo|[eé]quipe)"
    r"(?![^\W\d_])"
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


def named_as_work(name: str) -> bool:
    return named_as_notebook(name) or named_as_zip(name)


def people_named(stems: Iterable[str]) -> set[str]:
    """What is left without the words for the work: `ada_lab3` and `Ada final` name one person."""
    version = _version_words(tuple(lab.name for lab in course.all_labs()))
    rests = (version.sub("", OTTER_TIMESTAMP.sub("", each).lower()) for each in stems)
    return {re.sub(r"[\W_]", "", rest) for rest in rests} - {""}


@lru_cache(maxsize=1)
def _version_words(labs: tuple[str, ...]) -> re.Pattern[str]:
    topics = [re.escape(lab[3:]).replace("_", ".?") for lab in labs]
    words = "|".join([*(rf"(\d\d?[\W_]*)?{topic}" for topic in topics), _VERSION_WORDS])
    return re.compile(rf"\(\d+\)|(?<![^\W\d_])({words})(?![^\W\d_])([\W_]?\d\d?(?!\d))?")


def names_a_group(name: str) -> bool:
    return _GROUP.search(name) is not None


def is_checkpoint(name: str) -> bool:
    return CHECKPOINTS in name.split("/") or name.lower().endswith("-checkpoint.ipynb")


def stem(name: str) -> str:
    """A file's name without its extension, which may be a double one such as `.ipynb.json`."""
    return re.sub(r"(?i)(?<=.)\.(ipynb|tar)$", "", PurePosixPath(name).stem)


def listed(names: Sequence[str], most: int = 5) -> str:
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
