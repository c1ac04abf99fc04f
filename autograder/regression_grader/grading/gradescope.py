"""Grades one hand-in inside Gradescope's container, and writes its results.json."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..course import Lab, find_lab
from ..intake import one_hand_in
from ..limits import Limits
from ..records import Graded, Status, Student
from ..run.confined_fork import ConfinedFork
from ..run.sandbox.policy import Guard
from ..run.warm import Warm
from .one import get_ready, grade_one

# Gradescope allows 768 MB, of which the grader takes about 400, and 10 minutes of half a CPU.
LIMITS = Limits(memory_mb=250, notebook_seconds=60, hand_in_mb=50, files_mb=100)
_WHERE_TO_LOOK = "Staff can read the reasons in the autograder's output."


def main(base: Path, guard: Guard = Guard.USER) -> None:
    """It is graded twice. All that shows before publishing is from a run with no hidden test."""
    lab = find_lab((base / "source/lab").read_text())
    hand_in = one_hand_in(base / "submission", Student("student", "student"))
    with Warm(lab, 1, LIMITS, guard, []) as warm:
        get_ready(warm, lab, LIMITS, guard)
        public, graded = [
            grade_one(hand_in, lab, ConfinedFork(warm.fork_servers[0], LIMITS), LIMITS, hidden)
            for hidden in (False, True)
        ]
    for each in public, graded:
        if each.status is Status.GRADER_ERROR:
            # With no results.json, Gradescope reports that the autograder failed, not a zero.
            sys.exit(each.notes[0].text)
    for note in graded.notes:
        if note.attention:
            print(note.text)  # Only staff see what is printed.
    (base / "results/results.json").write_text(json.dumps(results(lab, graded, public), indent=1))


def results(lab: Lab, graded: Graded, public: Graded) -> dict[str, Any]:
    lines = [note.for_student for note in public.notes if note.for_student]
    if public.status is not Status.GRADED:
        lines = [note.for_student or note.text for note in public.notes]
        lines.insert(0, f"Not graded ({public.status}). Please submit {lab.name} again.")
    elif written := [q.name for q in lab.questions if q.written] + _waiting(lab, public):
        lines.append(f"Marked by a person, and not in this score: {', '.join(written)}.")
    tests = list(_tests(lab, graded, public))
    return {
        "score": sum(test["score"] for test in tests),
        "output": "\n".join(lines),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    }


def _waiting(lab: Lab, graded: Graded) -> list[str]:
    """The automatic questions that were left to a person, for want of the student's data."""
    automatic = {question.name for question in lab.questions if not question.written}
    return [r.question for r in graded.results if r.points is None and r.question in automatic]


def _tests(lab: Lab, graded: Graded, public: Graded) -> Iterator[dict[str, Any]]:
    """The check that the student has already seen is visible. Every mark waits for publishing."""
    possible = {q.name: q.points for q in lab.questions if not q.written}
    for result in (each for each in public.results if each.question in possible):
        output = result.message or "Passed the notebook's own check. Marks come later."
        name = f"Notebook check: {result.question}"
        yield _test(name, result.outcome.passed, output, "visible", 0, 0)
    for result in (each for each in graded.results if each.question in possible):
        name, points = result.question, result.points
        if points is None:
            continue
        output = f"{result.outcome.capitalize()}. {result.message}".strip()
        yield _test(name, result.outcome.passed, output, "after_published", points, possible[name])
    # Not "hidden": while any test is, Gradescope keeps the total from the student.
    if listed := [note for note in graded.notes if note.attention]:
        lines = [*filter(None, (note.for_student for note in listed)), _WHERE_TO_LOOK]
        yield _test("For staff to look at", False, "\n".join(lines), "after_published", 0, 0)


def _test(
    name: str, passed: bool, output: str, visibility: str, score: float, possible: float
) -> dict[str, Any]:
    return {
        "name": name,
        "score": score,
        "max_score": possible,
        "status": "passed" if passed else "failed",
        "output": output,
        "output_format": "text",
        "visibility": visibility,
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]))
