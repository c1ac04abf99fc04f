"""Reading the names in a Canvas download: `<name>[_LATE]_<user id>_<upload id>_<file name>`.

A group's name can end in a number and a file's can start with one, so `team_3_4503_9003_lab.ipynb`
has two readings: user 3 with upload 4503, or user 4503 with upload 9003. The rest of the download
says which is right.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import median

from ..records import Student
from .names import OTTER_TIMESTAMP, named_as_work, names_a_group, people_named, stem

ANONYMOUS = "anon_"
# An id has no leading zero, which tells it from the number of a lab.
_FILE = r"_(?:(?P<upload>[1-9][0-9]{0,19})_(?P<file>.+)|(?:text|link)\.html)"
_AFTER_NAME = re.compile(r"_(?P<late>LATE_|late_)?(?P<id>[1-9][0-9]{0,19})" + _FILE)
_NAMELESS = re.compile(rf"(?P<late>LATE_)?(?P<id>{ANONYMOUS}[A-Za-z0-9]+)" + _FILE)
# Canvas takes all of these out of a name.
_NOT_IN_A_NAME = re.compile(r"[\s.]|_[0-9]+_|_late$")
_DATE = re.compile(r"20\d\d_(1[0-2]|[1-9])_[0-3]?\d(?!\d)|[1-3]?\d_[1-3]?\d_20\d\d(?!\d)")
# A lab, a section or a group has a smaller number than this.
_SMALL = 100
_MOST_NOTEBOOKS_EACH = 3
_SHORTEST_STUDENT_NUMBER = 100_000


@dataclass(frozen=True)
class CanvasName:
    """One reading of a file's name. `upload` grows with time, and is 0 for a text or a link."""

    student: Student
    upload: int
    file: str
    could_be_a_date: bool = False


def readings(file_name: str) -> list[CanvasName]:
    """Every way in which Canvas could have made this name, the shortest student's name first."""
    file_name = OTTER_TIMESTAMP.sub("", file_name)
    if match := _NAMELESS.fullmatch(file_name):
        return [_reading(match, match["id"], match["id"])]
    found = []
    for underscore in re.finditer("_", file_name):
        name = file_name[: underscore.start()]
        if name != name.lower() or _NOT_IN_A_NAME.search(name):
            break
        if match := _AFTER_NAME.fullmatch(file_name, underscore.start()):
            key = f"{name}_{match['id']}"
            found.append(_reading(match, key, name or key))
    return found


def read_download(file_names: Collection[str]) -> dict[str, CanvasName]:
    """The entries of one folder that Canvas named.

    Anyone may put two numbers in a file name, so Canvas is believed only of most of a folder.
    """
    possible = {name: found for name in file_names if (found := readings(name))}
    sure = [found[0] for found in possible.values() if len(found) == 1 and found[0].upload]
    numbered = [_sizes(each) for each in sure if each.student.platform_id.isdigit()]
    usual = [median(sizes) for sizes in zip(*numbered, strict=True)]
    chosen = {name: _likeliest(found, usual) for name, found in possible.items()}
    files = defaultdict(list)
    for each in chosen.values():
        files[each.student.name, each.student.platform_id].append(each)
    # A number that several people share is a section or a year, not an id.
    sharing = Counter(user for _, user in files)
    few_names = len({name for name, _ in files}) <= 2
    crowds = {who for who, theirs in files.items() if _is_a_crowd(theirs, few_names)}
    believed = {
        name: each
        for name, each in chosen.items()
        if sharing[each.student.platform_id] == 1
        and (each.student.name, each.student.platform_id) not in crowds
    }
    if 2 * len(believed) <= len(file_names) or all(e.could_be_a_date for e in believed.values()):
        return {}
    # In a real download, one student may well hand in a great many notebooks.
    return {name: each for name, each in chosen.items() if sharing[each.student.platform_id] == 1}


def _reading(match: re.Match[str], key: str, name: str) -> CanvasName:
    return CanvasName(
        Student(key, name, "canvas", match["id"], late=bool(match["late"])),
        int(match["upload"] or 0),
        match["file"] or "",
        could_be_a_date=bool(_DATE.match(match.string, match.start("id"))),
    )


def _sizes(name: CanvasName) -> tuple[float, float]:
    return math.log(int(name.student.platform_id)), math.log(name.upload or 1)


def _likeliest(found: Sequence[CanvasName], usual: Sequence[float]) -> CanvasName:
    """`usual` gives the sizes of the ids in the names that have only one reading, if any has."""
    if len(found) == 1:
        return found[0]
    person, group = found[:2]
    number = int(person.student.platform_id)
    if names_a_group(person.student.name) and number < 10 * _SMALL:
        return group
    if usual:
        ids = 2 if group.upload else 1
        return min(found, key=lambda each: math.dist(_sizes(each)[:ids], usual[:ids]))
    return group if number < _SMALL and 10 * _SMALL <= person.upload < group.upload else person


def _is_a_crowd(files: Sequence[CanvasName], few_names: bool) -> bool:
    """Whether one "student" is several, as in `lab_3_20270001_ada` and `lab_3_20270002_bo`."""
    student = files[0].student
    if student.name.replace("_", "").isalpha() and not people_named([student.name]):
        return True
    work = [each for each in files if named_as_work(each.file)]
    if len(work) < 2 or not few_names:
        return len(work) > _MOST_NOTEBOOKS_EACH
    names = [each.file for each in work]
    # Canvas numbers a second file of the same name.
    repeated = len(set(names)) < len(names) and work[0].upload >= _SHORTEST_STUDENT_NUMBER
    telling = len(work) > 2 or work[0].upload >= 10 * _SMALL
    return repeated or (telling and len(people_named(map(stem, names))) > 1)
