"""How one student's term has gone: what is missing, whether they are behind, what persists."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from statistics import fmean
from typing import Self

from regression_labs.records import Outcome

from ..gradebook import StudentGrade

RECENT_LABS = 2
LOW_SHARE = 0.6
FALL = 0.2


class State(StrEnum):
    """What became of one student's lab."""

    GRADED = "graded"
    TO_MARK = "to mark"
    MISSING = "missing"
    EXCUSED = "excused"
    NOT_GRADED = "not graded"
    ELSEWHERE = "graded in the platform"
    DRAFT = "draft"
    NOT_ENROLLED = "not enrolled"
    UNKNOWN = "not known"


@dataclass(frozen=True, slots=True)
class Work:
    """`points` are out of `possible`, which leaves out answers that are still to mark."""

    state: State
    points: float | None = None
    possible: float = 0
    mistakes: frozenset[str] = frozenset()

    @classmethod
    def of(cls, grade: StudentGrade, possible: float) -> Self:
        """`possible` is the whole lab's points."""
        if grade.total is None:
            return cls(State.EXCUSED if grade.excused else State.NOT_GRADED)
        return cls(
            State.TO_MARK if grade.unmarked else State.GRADED,
            grade.total,
            possible - sum(s.question.points for s in grade.scores if s.points is None),
            # A crash is no misconception, and follow-through repeats one that is counted already.
            frozenset(s.mistake for s in grade.scores if s.automatic.outcome is Outcome.WRONG)
            - {""},
        )

    @property
    def share(self) -> float | None:
        """Missing work counts as 0, and work with no grade does not count."""
        return (self.points or 0) / self.possible if self.possible else None


@dataclass
class Progress:
    """One person. `work` and `medians`, the class's shares, are by lab, in the course's order."""

    name: str
    known_by: str
    is_joined: bool
    work: dict[str, Work] = field(default_factory=dict)
    medians: Mapping[str, float] = field(default_factory=dict)

    def labs_that_are(self, state: State) -> list[str]:
        return [lab for lab, work in self.work.items() if work.state is state]

    @cached_property
    def missing(self) -> list[str]:
        return self.labs_that_are(State.MISSING)

    @cached_property
    def points(self) -> float:
        return sum(work.points or 0 for work in self.work.values())

    @cached_property
    def possible(self) -> float:
        return sum(work.possible for work in self.work.values())

    @property
    def share(self) -> float | None:
        return self.points / self.possible if self.possible else None

    @cached_property
    def behind(self) -> str:
        """Why they seem to be falling behind, if they do. A lab that all found hard is no sign."""
        shares = {lab: work.share for lab, work in self.work.items() if work.share is not None}
        if not shares or not self.is_joined:
            return ""
        recent = list(shares)[-RECENT_LABS:]
        now = fmean(shares[lab] for lab in recent)
        leads = [share - self.medians.get(lab, share) for lab, share in shares.items()]
        latest = f"{now:.0%} in the latest {'two labs' if len(recent) > 1 else 'lab'}"
        lead = fmean(leads[-RECENT_LABS:])
        if (before := leads[:-RECENT_LABS]) and lead < 0 and lead <= fmean(before) - FALL:
            return f"{latest}, down from {fmean(list(shares.values())[:-RECENT_LABS]):.0%}"
        return latest if now < LOW_SHARE and lead < 0 else ""

    @cached_property
    def persisting(self) -> dict[str, list[str]]:
        """The labs of each mistake that they made in more than one."""
        labs = defaultdict(list)
        for lab, work in self.work.items():
            for mistake in work.mistakes:
                labs[mistake].append(lab)
        return {mistake: labs[mistake] for mistake in sorted(labs) if len(labs[mistake]) > 1}
