"""Whose a file is, and which of their attempts, from the name that a platform gave it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile

from ..records import Student
from . import canvas
from .entries import Entry
from .files import first_line

_MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>[0-9]+))?_assignsubmission_[a-z]+(?:_.*)?")
_BLACKBOARD = re.compile(
    r"(?P<head>.+?_.+?)_attempt_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:(?P<receipt>\.txt)|_.+)"
)
_BRIGHTSPACE = re.compile(
    r"(?P<id>[0-9]+)-[0-9]+ - (?P<name>.+?) - (?P<day>[^-]*[0-9]{4}) "
    r"(?P<hour>[0-9]{1,2})[:_]?(?P<minute>[0-9]{2})(?: ?(?P<half>[AP]M))?(?: - .+)?"
)
_BRIGHTSPACE_DAYS = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y")
BRIGHTSPACE_INDEX = "index.html"


@dataclass(frozen=True)
class Owner:
    """A student's entries with the same `attempt` were handed in together.

    `order` grows with the time of handing in, and is 0 where the name does not tell.
    """

    student: Student
    order: int = 0
    attempt: str = ""
    is_receipt: bool = False


def owners(entries: Sequence[Entry]) -> dict[str, Owner]:
    """The owners of those entries of one folder that a platform named."""
    found = _blackboard(entries)
    for entry in entries:
        if owner := _moodle(entry.name) or _brightspace(entry.name):
            found[entry.name] = owner
    if found:
        return found
    named = canvas.read_download([entry.name for entry in entries])
    return {name: Owner(each.student, each.upload) for name, each in named.items()}


def _moodle(file_name: str) -> Owner | None:
    match = _MOODLE.fullmatch(file_name)
    if not match:
        return None
    name, participant = match["name"], match["id"] or ""
    key = f"{name}_{participant}" if participant else name or file_name
    return Owner(Student(key, name or key, "moodle", participant))


def _blackboard(entries: Sequence[Entry]) -> dict[str, Owner]:
    """A title and a username may both hold underscores. The receipt says where they meet."""
    matches = {entry: match for entry in entries if (match := _BLACKBOARD.fullmatch(entry.name))}
    titles = [match["head"].split("_")[:-1] for match in matches.values()]
    shared = takewhile(lambda pieces: len(set(pieces)) == 1, zip(*titles, strict=False))
    title = "_".join(pieces[0] for pieces in shared)
    usernames = {}
    for entry, match in matches.items():
        said = match["receipt"] and re.search(r"\(([^()]+)\)\s*$", first_line(entry.parts[0]))
        if said and match["head"].endswith(f"_{said[1]}"):
            usernames[match["head"]] = said[1]
    found = {}
    for entry, match in matches.items():
        head = match["head"]
        user = usernames.get(head) or (head[len(title) + 1 :] if title else head)
        order = _seconds(match["time"], "%Y-%m-%d-%H-%M-%S")
        student = Student(user, user, "blackboard", user)
        found[entry.name] = Owner(student, order, match["time"], bool(match["receipt"]))
    return found


def _brightspace(file_name: str) -> Owner | None:
    match = _BRIGHTSPACE.fullmatch(file_name)
    if not match:
        return None
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] == "PM")
    time = f"{match['day'].replace(',', '')} {hour}:{match['minute']}"
    student = Student(f"{match['name']}_{match['id']}", match["name"], "brightspace", match["id"])
    return Owner(student, max(_seconds(time, f"{day} %H:%M") for day in _BRIGHTSPACE_DAYS), time)


def _seconds(time: str, layout: str) -> int:
    """Since 1970, or 0 if the time is not written that way."""
    try:
        return int(datetime.strptime(time, layout).timestamp())
    except (ValueError, OSError):
        return 0
