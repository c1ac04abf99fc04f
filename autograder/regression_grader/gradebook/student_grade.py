"""Where a student stands, once results, marks and decisions are all counted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from regression_labs.records import Note, Question

from ..records import Attempt, Status, Student
from .attempts import KeptAttempt, notes_on_attempts
from .packing import digest
from .score import CONFLICT, Score, add_up, note_key
from .steps import Adjustment, Clearance, Excuse, Step, TotalByHand, in_order, last_words, live


@dataclass(frozen=True)
class StudentGrade:
    """One student's grade. Unless `status` is graded, `scores` is empty.

    - `by_hand` is what a marker gave a hand-in with no scores. With neither, `total` is None.
    - `total` has the `adjustments` in it, and is final only when `unmarked` is 0.
    - `excused` is the reason, if the student is. `total` is then None.
    - `attempt` is the one that counts, and `attempts` are all of them, oldest first.
    - `clearance` is a person's decision to let the hand-in pass as it is.
    - `history` is every step taken on the student, apart from those on one question.
    """

    student: Student
    status: Status
    notes: tuple[Note, ...]
    scores: tuple[Score, ...] = ()
    total: float | None = None
    unmarked: int = 0
    _: KW_ONLY
    me: str = ""
    attempt: Attempt = field(default_factory=Attempt)
    attempts: tuple[KeptAttempt, ...] = ()
    by_hand: float | None = None
    excused: str = ""
    adjustments: tuple[Adjustment, ...] = ()
    clearance: Clearance | None = None
    history: tuple[Step, ...] = ()

    @property
    def needs_attention(self) -> bool:
        undecided = self.total is None and not (self.clearance or self.excused)
        return undecided or any(note.attention for note in self.notes)

    @property
    def look_at(self) -> str:
        """Why a person should look at this hand-in, or nothing. Every list of them goes by this."""
        if not self.needs_attention:
            return ""
        notes = [note for note in self.notes if note.attention] or self.notes
        return " ".join(note.text for note in notes) or f"Not graded: {self.status}."

    @property
    def handed_in(self) -> str:
        """Changes with a new attempt, or when another one counts. A clearance then lapses."""
        digests = sorted(kept.attempt.digest for kept in self.attempts)
        return digest(self.status.value, self.attempt.digest, digests)

    @property
    def version(self) -> str:
        """Changes with anything that a decision on the whole hand-in goes by."""
        listed = sorted(note_key(note) for note in self.notes if note.attention)
        return digest(self.handed_in, listed, sorted(step.id for step in self.history))

    def score(self, question: str) -> Score | None:
        return next((score for score in self.scores if score.question.name == question), None)


def student_grade(
    student: Student,
    attempts: Sequence[KeptAttempt],
    counts: KeptAttempt,
    notes: Sequence[Note],
    questions: Sequence[Question],
    scores: Mapping[str, Score],
    steps: Sequence[Step],
) -> StudentGrade:
    """`notes` are the attempt's and the class's. Those on a question are in its score as well."""
    status = counts.status
    if status is Status.GRADED and (missing := [q.name for q in questions if q.name not in scores]):
        cause = f"No result for {', '.join(missing)} as the lab now stands. Grade it again."
        notes = [Note(cause, attention=True, kind="lab changed"), *notes]
        status, scores = Status.GRADER_ERROR, {}
    if len(attempts) > 1:
        notes = [*notes, *notes_on_attempts(attempts, counts, steps)]
    ordered = tuple(scores[question.name] for question in questions) if scores else ()
    points = [score.points for score in ordered if score.points is not None]
    grade = StudentGrade(
        student if student.late == counts.late else replace(student, late=counts.late),
        status,
        (
            *(note for note in notes if note.question not in scores),
            *(note for score in ordered for note in score.notes),
        ),
        ordered,
        add_up(points) if status is Status.GRADED else None,
        len(ordered) - len(points),
        me=counts.me,
        attempt=counts.attempt,
        attempts=tuple(attempts),
        history=tuple(in_order(steps)),
    )
    if not steps:
        return grade
    possible = add_up(question.points for question in questions)
    return _cleared(_excused(_adjusted(_by_hand(grade, possible))))


def _by_hand(grade: StudentGrade, possible: float) -> StudentGrade:
    """A total belongs to the attempt that it was given to, for as long as that has no scores."""
    if not (given := live(grade.history, TotalByHand)):
        return grade
    words = last_words([step for step in given if step.digest == grade.attempt.digest])
    if grade.status is Status.GRADED or not words:
        text = (
            f"The total of {given[-1].points:g} that was given by hand no longer counts: the "
            "student has handed in again, or the hand-in has now been graded."
        )
        return replace(grade, notes=(*grade.notes, Note(text, True, kind="total lapsed")))
    if len({(word.points, word.possible, word.reason) for word in words}) > 1:
        note = Note("Markers gave different totals by hand. Give one again.", True, kind=CONFLICT)
        return replace(grade, notes=(*grade.notes, note))
    word = words[-1]
    points = add_up([word.points * possible / (word.possible or 1)])
    text = f"Marked by hand, {points:g} out of {possible:g}: {word.reason}"
    settled = (replace(note, attention=False, for_student="") for note in grade.notes)
    notes = (*settled, Note(text, kind="total by hand", for_student=text))
    return replace(grade, total=points, by_hand=points, notes=notes)


def _adjusted(grade: StudentGrade) -> StudentGrade:
    adjustments = live(grade.history, Adjustment)
    total = grade.total
    if total is not None:
        total = max(add_up([total, *(each.points for each in adjustments)]), 0)
    notes = (*grade.notes, *_notes_on(adjustments))
    return replace(grade, total=total, notes=notes, adjustments=tuple(adjustments))


def _notes_on(adjustments: Sequence[Adjustment]) -> Iterator[Note]:
    for each in adjustments:
        name = "Bonus" if each.points > 0 else "Penalty"
        text = f"{name} of {abs(each.points):g}: {each.reason}"
        yield Note(text, kind="adjustment", for_student=text)
    if len(words := last_words(adjustments)) > 1:
        text = "Markers gave a penalty or bonus without knowing of each other's. All of them count."
        yield Note(text, True, kind=f"adjustments {' '.join(word.id for word in words)}")


def _excused(grade: StudentGrade) -> StudentGrade:
    words = last_words(live(grade.history, Excuse))
    if len({bool(word.reason) for word in words}) > 1:
        note = Note("Markers disagree on whether this student is excused.", True, kind=CONFLICT)
        return replace(grade, notes=(*grade.notes, note))
    if not (reason := words[-1].reason if words else ""):
        return grade
    note = Note(f"Excused: {reason}", kind="excused", for_student="You are excused from this lab.")
    notes = (*(replace(each, attention=False) for each in grade.notes), note)
    return replace(grade, total=None, unmarked=0, notes=notes, excused=reason)


def _cleared(grade: StudentGrade) -> StudentGrade:
    """Only choosing one side settles a conflict."""
    found = [each for each in live(grade.history, Clearance) if each.attempts == grade.handed_in]
    if not found:
        return grade
    keys = {key for clearance in found for key in clearance.settles}

    def settled(notes: Sequence[Note]) -> tuple[Note, ...]:
        return tuple(
            replace(note, attention=False)
            if note_key(note) in keys and note.kind != CONFLICT
            else note
            for note in notes
        )

    return replace(grade, notes=settled(grade.notes), clearance=found[-1])
