"""Deciding, row by row, which of a lab's grades go to the platform."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from ..gradebook import Gradebook, StudentGrade
from . import people
from .matching import match
from .roster import EXCUSED, Roster, Seat
from .sheet import Row, folded, number
from .summary import Summary, Topic

# Both platforms show two decimals.
_HUNDREDTH = Decimal("0.01")
_SENT = "exported grades"
_IF_OUT_OF_DATE = {
    "canvas": "With an old file, Canvas undoes what has been typed in since.",
    "moodle": "Moodle skips the new grades of an old file.",
}


@dataclass(frozen=True, kw_only=True)
class Choices:
    """The options of `export`. `points` are the points possible, for a file that gives none."""

    allow_unmarked: bool = False
    allow_drafts: bool = False
    replace: bool = False
    points: float | None = None


class Column:
    """One lab's `grades` for a downloaded file, and the account of them.

    `fits` is False if no hand-in has a row, as in the file of another class or assignment.
    """

    def __init__(self, book: Gradebook, roster: Roster, choices: Choices) -> None:
        self.book, self.roster, self._choices = book, roster, choices
        self.grades: dict[Row, str] = {}
        self._summary = Summary(Topic)
        # Each student's grades since the last that was seen in the platform. Any may be there now.
        self._sent: dict[str, list[str]] = book.recall(_SENT)
        self._not_arrived = self._students = 0
        self._maxima: set[Decimal] = set()
        grades = list(book.grades(pictures=False))
        matches = match(grades, [seat.person for seat in roster.seats])
        self.fits = bool(matches.hand_ins)
        for key, cause in matches.strays.items():
            self._summary.add(Topic.STRAY, f"{key}: {cause}")
        for seat in roster.seats:
            hand_ins = matches.hand_ins.get(seat.person.key, [])
            if seat.person.is_test_student and not hand_ins:
                continue
            self._students += 1
            self._fill(seat, hand_ins)
            if seat.row in self.grades and seat.person.key in matches.lone_members:
                self._note(Topic.GROUP, seat, hand_ins[0].student.name)

    def remember(self, grades_too: bool) -> bool:
        """Keep the file's students, and what was exported. False if the folder is read-only."""
        if self.fits:
            people.remember(self.book, [seat.person for seat in self.roster.seats])
        return not grades_too or self.book.remember(_SENT, self._sent)

    def account(self, *more: str) -> str:
        lines = [
            f"{len(self.grades)} of {self._students} students have a grade from "
            f'{self.book.lab_name} in the column "{self.roster.title}".'
        ]
        stated = " or ".join(f"{float(points):g}" for points in sorted(self._maxima))
        if stated not in ("", f"{self.book.possible:g}"):
            lines.append(f"Totals out of {self.book.possible:g} are scaled to {stated} points.")
        if self._not_arrived:
            lines.append(
                f"{self._not_arrived} grade(s) of your last export are not in "
                f"{self.roster.sheet.path.name}. If you uploaded them, it is out of date: download "
                f"it again and export again. {_IF_OUT_OF_DATE[self.roster.platform]}"
            )
        return self._summary.after(*lines, *more)

    def _fill(self, seat: Seat, hand_ins: Sequence[StudentGrade]) -> None:
        shown, key = seat.person.grade, seat.person.key
        sent = self._sent.get(key, [])
        ours = [place for place, each in enumerate(sent) if _same(each, shown)]
        grade = self._counting(seat, hand_ins)
        new = grade and self._in_platform(seat, grade)
        if not grade or not new:
            if ours and not seat.closed:
                self._note(Topic.NOW_UNGRADED, seat, shown)
            return
        if shown and not _same(shown, new):
            if not ours and _same(shown, EXCUSED):
                self._note(Topic.CLOSED, seat, "excused")
                return
            if not ours and not self._choices.replace:
                self._note(Topic.NOT_OURS, seat, f"{shown} there, {new} here")
                return
            self._note(Topic.REPLACED, seat, f"{shown} is now {new}")
        self.grades[seat.row] = new
        self._not_arrived += bool(sent) and (not shown or ours[-1:] not in ([], [len(sent) - 1]))
        since = sent[ours[-1] :] if ours else sent
        self._sent[key] = [*(each for each in since if each != new), new]
        self._remark(seat, grade, hand_ins)

    def _counting(self, seat: Seat, hand_ins: Sequence[StudentGrade]) -> StudentGrade | None:
        """The grade for a row, or None with the reason in the summary."""
        graded = [grade for grade in hand_ins if grade.total is not None or grade.excused]
        if seat.closed:
            self._note(Topic.CLOSED, seat, seat.closed)
        elif not graded and _same(seat.person.grade, EXCUSED):
            self._note(Topic.CLOSED, seat, "excused")
        elif not hand_ins:
            self._note(Topic.NO_HAND_IN, seat)
        elif not graded:
            self._note(Topic.NOT_GRADED, seat, ", ".join(each.status for each in hand_ins))
        elif len(graded) > 1:
            self._note(Topic.SEVERAL, seat, ", ".join(each.student.key for each in graded))
        elif graded[0].excused:
            return graded[0]
        elif seat.person.is_draft and not self._choices.allow_drafts:
            self._note(Topic.DRAFT, seat)
        elif graded[0].unmarked and not self._choices.allow_unmarked:
            self._note(Topic.UNMARKED, seat, f"{graded[0].unmarked} unmarked")
        else:
            return graded[0]
        return None

    def _in_platform(self, seat: Seat, grade: StudentGrade) -> str:
        """The grade as the platform takes it, or nothing if it cannot."""
        in_moodle = self.roster.platform == "moodle"
        if grade.excused:
            if in_moodle:
                self._note(Topic.EXCUSE_BY_HAND, seat, grade.excused)
            return "" if in_moodle else EXCUSED
        possible, total = self._possible(seat), grade.total or 0
        scaled = Decimal(str(total)) * possible / Decimal(str(self.book.possible or 1))
        points = scaled.quantize(_HUNDREDTH, ROUND_HALF_UP)
        has_extra = total > self.book.possible
        if in_moodle and has_extra:
            self._note(Topic.CAPPED, seat, f"{points} is {possible}")
        # Moodle skips a grade above the maximum, even one that rounding put there.
        return f"{points if has_extra and not in_moodle else min(points, possible):f}"

    def _possible(self, seat: Seat) -> Decimal:
        given = Decimal(str(self._choices.points)) if self._choices.points else None
        if given and seat.possible and given != seat.possible:
            raise self.roster.sheet.error(
                f'it gives "{self.roster.title}" {seat.possible} points, not the {given} of '
                "--points. Leave --points out, or change the assignment's points."
            )
        if not (possible := seat.possible or given):
            raise self.roster.sheet.error(
                f'it gives no points possible for "{self.roster.title}", so totals out of '
                f"{self.book.possible:g} cannot be scaled. Set the assignment's points and "
                f"download it again, or give them: --points {self.book.possible:g} keeps totals."
            )
        self._maxima.add(possible)
        return possible

    def _remark(self, seat: Seat, grade: StudentGrade, hand_ins: Sequence[StudentGrade]) -> None:
        if grade.excused:
            self._note(Topic.ADJUSTED, seat, f"excused: {grade.excused}")
            return
        if changes := [f"{each.points:+g} ({each.reason})" for each in grade.adjustments]:
            self._note(Topic.ADJUSTED, seat, ", ".join(changes))
        if grade.unmarked:
            self._note(Topic.COUNTED_AS_ZERO, seat, f"{grade.unmarked} unmarked")
        if seat.person.is_draft:
            self._note(Topic.DRAFT_COUNTED, seat)
        if any(each.look_at for each in hand_ins):
            self._note(Topic.ATTENTION, seat)
        if grade.student.late or seat.status:
            self._note(Topic.LATE, seat, seat.status)

    def _note(self, topic: Topic, seat: Seat, detail: str = "") -> None:
        self._summary.add(topic, f"{seat.person}: {detail}" if detail else seat.person)


def _same(one: str, other: str) -> bool:
    """Whether two cells hold one grade, as `7,5` and `7.50` do."""
    if {folded(one), folded(other)} <= {"ex", "excused"}:
        return True
    return number(one) is not None and number(one) == number(other)
