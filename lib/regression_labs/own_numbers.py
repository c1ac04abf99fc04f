"""Numbers that differ from one student, or one practice problem, to the next.

with drawing("any seed"):
    height = own(58, 70, step=0.25)
"""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from itertools import count
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")
_luck: ContextVar[Random | None] = ContextVar("luck", default=None)


@contextmanager
def drawing(seed: int | str) -> Iterator[None]:
    """Inside this, `own` and `shuffled` draw at random, and the same seed draws the same."""
    token = _luck.set(Random(seed))
    try:
        yield
    finally:
        _luck.reset(token)


def own(first: Any, last: float | None = None, step: float = 1) -> Any:
    """A number from `first` to `last`, both included, or one item of the list `first`.

    Outside `drawing`, as when a master runs in Jupyter, it is the first.
    """
    luck = _luck.get()
    if last is None:
        items = list(first)
        return luck.choice(items) if luck else items[0]
    if step <= 0 or last < first:
        raise ValueError("own(first, last, step) needs first <= last, and a step above 0.")
    start, end, stride = (Decimal(str(number)) for number in (first, last, step))
    drawn = start + stride * (luck.randint(0, int((end - start) / stride)) if luck else 0)
    return int(drawn) if drawn == int(drawn) else float(drawn)


def shuffled(items: Sequence[T]) -> list[T]:
    """The items in a drawn order. Outside `drawing` they stay in theirs."""
    luck = _luck.get()
    return luck.sample(items, len(items)) if luck else list(items)


def plain_me(me: object) -> str:
    """What a student typed as `me`, without case or outer spaces. Empty unless text or an id."""
    is_id = isinstance(me, int) and 100 <= me < 10**30
    return str(me).strip().casefold() if is_id or isinstance(me, str) else ""


def variant_of(me: str, question: str, variants: int, retired: Collection[int] = ()) -> int:
    """Which variant of a question is this student's. With no `me` it is 0, the master's own.

    Retiring a variant moves only the students who had it.
    """
    if not me:
        return 0
    digests = (hashlib.sha256(ascii((me, question, n)).encode()).digest() for n in count())
    drawn = (int.from_bytes(digest) % variants for digest in digests)
    return next(variant for variant in drawn if variant not in retired)
