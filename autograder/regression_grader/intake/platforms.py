"""Who a file belongs to, from the name that Canvas or Moodle gave it."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from ..records import Student
from .names import OTTER_TIMESTAMP

# An id has no leading zero, which tells it from the number of a lab. The name is matched lazily
# because Canvas takes `_<digits>_` out of names, but not out of the file name that follows.
_UPLOAD = r"_(?:(?P<upload>[1-9][0-9]{0,19})_.+|(?:text|link)\.html)"
_CANVAS = re.compile(r"(?P<name>[^\s.]*?)_(?P<late>LATE_|late_)?(?P<id>[1-9][0-9]*)" + _UPLOAD)
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<id>anon_[A-Za-z0-9]+)" + _UPLOAD)
_MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>[0-9]+))?_assignsubmission_[a-z]+(?:_.*)?")
_DATE = re.compile(r"20\d\d_(1[0-2]|[1-9])_[0-3]?\d(?!\d)|[1-3]?\d_[1-3]?\d_20\d\d(?!\d)")


@dataclass(frozen=True)
class Owner:
    student: Student
    upload: int = 0
    # What was read as ids could as well be a date.
    doubtful: bool = False


def owners(names: Collection[str]) -> dict[str, Owner]:
    """The owners of those entries of one folder that a platform named."""
    moodle = {name: owner for name in names if (owner := _moodle(name))}
    canvas = {name: owner for name in names if name not in moodle and (owner := _canvas(name))}
    # A number that several people share is a section or a year, not an id.
    people = {(owner.student.platform_id, owner.student.name) for owner in canvas.values()}
    sharing = Counter(platform_id for platform_id, _ in people)
    canvas = {name: o for name, o in canvas.items() if sharing[o.student.platform_id] == 1}
    # Anyone may put two numbers in a file name, so Canvas is believed only of most of a folder.
    if 2 * len(canvas) > len(names) and not all(owner.doubtful for owner in canvas.values()):
        return moodle | canvas
    return moodle


def _moodle(file_name: str) -> Owner | None:
    match = _MOODLE.fullmatch(file_name)
    if not match:
        return None
    name, participant = match["name"], match["id"] or ""
    key = f"{name}_{participant}" if participant else name or file_name
    return Owner(Student(key, name or key, "moodle", participant))


def _canvas(file_name: str) -> Owner | None:
    file_name = OTTER_TIMESTAMP.sub("", file_name)
    if match := _ANONYMOUS.fullmatch(file_name):
        key = name = match["id"]
    elif (match := _CANVAS.fullmatch(file_name)) and match["name"] == match["name"].lower():
        key = f"{match['name']}_{match['id']}"
        name = match["name"] or key
    else:
        return None
    return Owner(
        Student(key, name, "canvas", match["id"], late=bool(match["late"])),
        upload=int(match["upload"] or 0),
        doubtful=bool(_DATE.match(file_name, match.start("id"))),
    )
