"""Who is who across labs. Rows are joined by an id that lasts, and never by a name.

A Moodle participant id lasts for one assignment, so there it takes the worksheet's address.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from ..errors import UserError
from ..export import moodle, people
from ..export.matching import caseless, match, same_name
from ..export.people import Person
from ..export.sheet import number
from ..gradebook import Gradebook
from ..gradebook.folder import GRADES, QUESTIONS
from ..intake.canvas import ANONYMOUS
from ..intake.names import names_a_group
from ..records import Student
from .progress import Progress, State, Work


@dataclass(frozen=True, slots=True)
class _Entry:
    """One person in one lab. `kind` and `id` say who, and `kind` is empty if that is not known.

    `is_listed` says that they are on the platform's list of the class.
    """

    kind: str
    id: str
    name: str
    work: Work
    logins: tuple[str, ...] = ()
    is_listed: bool = False


def join(books: Sequence[Gradebook], folder: Path) -> list[Progress]:
    """Everyone who handed in or is on a platform's list, in order of name."""
    labs = {book.lab_name: list(_entries(book, folder)) for book in books}
    owners = defaultdict(set)
    for entry in (entry for entries in labs.values() for entry in entries):
        for login in entry.logins:
            owners[caseless(login)].add((entry.kind, entry.id))
    everyone: dict[tuple[str, ...], Progress] = {}
    for lab, entries in labs.items():
        for entry in entries:
            who: tuple[str, ...] = (entry.kind, entry.id) if entry.kind else ("", lab, entry.id)
            if entry.kind == "login" and len(owners[entry.id]) == 1:
                [who] = owners[entry.id]
            progress = everyone.setdefault(who, Progress(entry.name, who[-1], bool(entry.kind)))
            if entry.is_listed:
                progress.name = entry.name
            progress.work[lab] = _one_of(progress.work.get(lab), entry.work)
    _complete(everyone.values(), books, labs)
    return sorted(everyone.values(), key=lambda each: (caseless(each.name), each.known_by))


def _one_of(one: Work | None, other: Work) -> Work:
    """Of two hand-ins that claim one person, neither counts if both have a score."""
    if one is None or one.points is None:
        return one if one and other.state is State.MISSING else other
    return one if other.points is None else Work(State.UNKNOWN)


def _complete(
    everyone: Iterable[Progress], books: Sequence[Gradebook], labs: dict[str, list[_Entry]]
) -> None:
    """Give everyone every lab. Work is missing only if no hand-in of that lab could be theirs."""
    medians, absent = {}, {}
    for book in books:
        entries = labs[book.lab_name]
        shares = [e.work.share for e in entries if e.work.points is not None]
        medians[book.lab_name] = median([s for s in shares if s is not None] or [0])
        in_doubt = any(not entry.kind or entry.work.state is State.UNKNOWN for entry in entries)
        missing = Work(State.MISSING, possible=book.possible)
        if all(entry.is_listed for entry in entries) and entries:
            missing = Work(State.NOT_ENROLLED)
        absent[book.lab_name] = Work(State.UNKNOWN) if in_doubt else missing
    for progress in everyone:
        rest = absent if progress.is_joined else dict.fromkeys(absent, Work(State.UNKNOWN))
        progress.work, progress.medians = rest | progress.work, medians


def _entries(book: Gradebook, folder: Path) -> Iterator[_Entry]:
    grades = list(book.grades(pictures=False))
    listed = people.recall(book) or _in_a_worksheet([g.student for g in grades], book, folder)
    matches = match(grades, listed)
    uses = Counter(caseless(login) for person in listed for login in set(person.logins))
    strays = [grade for grade in grades if grade.student.key in matches.strays]
    unknown = [_unlisted(grade.student, Work.of(grade, book.possible)) for grade in strays]
    in_doubt = matches.lone_members or any(not entry.kind for entry in unknown)
    for person in listed:
        hand_ins = matches.hand_ins.get(person.key, [])
        logins = tuple(login for login in person.logins if uses[caseless(login)] == 1)
        if person.platform == "canvas" and person.id:
            kind, who = "canvas", person.id
        else:
            kind, who = ("login", caseless(logins[0])) if logins else ("", str(person))
        works = [
            Work(State.DRAFT) if person.is_draft else Work.of(grade, book.possible)
            for grade in hand_ins
        ]
        if person.grade.casefold() in ("ex", "excused", "n/a"):
            works = [Work(State.EXCUSED)]
        elif not works and kind and not person.is_test_student:
            missing = Work(State.UNKNOWN) if in_doubt else Work(State.MISSING, None, book.possible)
            works = [Work(State.ELSEWHERE) if number(person.grade) else missing]
        yield from (_Entry(kind, who, person.name, work, logins, is_listed=True) for work in works)
    yield from unknown


def _unlisted(student: Student, work: Work) -> _Entry:
    """Someone who is known only by the name of their file."""
    entry = _Entry(student.platform, student.platform_id, student.name, work)
    if student.platform in ("", "blackboard"):
        return replace(entry, kind="login", id=caseless(student.key))
    hidden = student.platform_id.startswith(ANONYMOUS) or names_a_group(student.name)
    return (
        replace(entry, kind="", id=student.key) if student.platform == "moodle" or hidden else entry
    )


def _in_a_worksheet(students: Sequence[Student], book: Gradebook, folder: Path) -> list[Person]:
    """The people of a worksheet near the results that has every hand-in's id and name."""
    ours = [student for student in students if student.platform == "moodle"]
    places = {folder, book.directory, book.directory.parent} if ours else set()
    fitting = {}
    for path in sorted(path for place in places for path in place.glob("*.csv")):
        listed = [] if path.name in (GRADES, QUESTIONS) else _worksheet(path)
        by_id = {person.id: person for person in listed}
        if all(s.platform_id in by_id and same_name(s, by_id[s.platform_id]) for s in ours):
            fitting[tuple(by_id[student.platform_id].logins for student in ours)] = listed
    return next(iter(fitting.values())) if len(fitting) == 1 else []


def _worksheet(path: Path) -> list[Person]:
    with suppress(UserError):
        return moodle.people_in(path)
    return []
