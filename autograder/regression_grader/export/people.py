"""The students that a platform lists. `export` keeps the list for `feedback` and `term`."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from ..gradebook import Gradebook
from ..text import one_line, storable

_TOPIC = "people"


@dataclass(frozen=True)
class Person:
    """A row of a Canvas gradebook or a Moodle worksheet.

    - `id` is Canvas's user id, or Moodle's participant id, which holds for one assignment only.
    - `logins` are the addresses, logins and student numbers that the row gives.
    - `groups` are the cells that may name their group, and `in_team` says that one does.
    - `grade` is what the platform showed for this lab.
    """

    platform: str
    id: str
    name: str
    logins: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    in_team: bool = False
    is_draft: bool = False
    grade: str = ""

    @property
    def key(self) -> str:
        return storable(f"{self.platform} {self.id or self.logins}")

    @property
    def is_test_student(self) -> bool:
        return self.name.casefold() in ("student, test", "test student")

    def __str__(self) -> str:
        return one_line(f"{self.name} ({self.id or 'no id'})")


def remember(book: Gradebook, people: Iterable[Person]) -> None:
    book.remember(_TOPIC, {person.key: _stored(person) for person in people})


def recall(book: Gradebook) -> list[Person]:
    return msgspec.convert(list(book.recall(_TOPIC).values()), list[Person])


def _stored(person: Person) -> dict[str, object]:
    texts = {
        "name": storable(person.name),
        "logins": [*map(storable, person.logins)],
        "groups": [*map(storable, person.groups)],
    }
    return vars(person) | texts
