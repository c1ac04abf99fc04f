"""Grades one hand-in inside Gradescope's container, and writes its results.json."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from regression_labs.checks.verdict import Verdict

from ..course import Lab, find_lab
from ..intake import one_hand_in
from ..limits import Limits
from ..records import Graded, Status, Student
from ..run.sandbox.policy import Guard
from ..run.warm import Warm
from .one import get_ready, grade_one

# Gradescope allows 768 MB, of which the grader takes about 400, and 10 minutes of half a CPU.
LIMITS = Limits(memory_mb=250, notebook_seconds=100, hand_in_mb=50, files_mb=100)


def main(base: Path) -> None:
    lab = find_lab((base / "source/lab").read_text())
    hand_in = one_hand_in(base / "submission", Student("student", "student"))
    with Warm(lab, 1, LIMITS, Guard.USER, []) as warm:
        get_ready(warm, lab, LIMITS, Guard.USER)
        graded, public = grade_one(hand_in, lab, warm.fork_servers[0], LIMITS)
    if graded.status is Status.GRADER_ERROR:
        # With no results.json, Gradescope reports that the autograder failed, not a zero.
        sys.exit(graded.notes[0].text)
    (base / "results/results.json").write_text(json.dumps(results(lab, graded, public), indent=1))


def results(lab: Lab, graded: Graded, public: dict[str, Verdict]) -> dict[str, Any]:
    lines = [note.text for note in graded.notes]
    if graded.status is not Status.GRADED:
        lines.insert(0, f"Not graded ({graded.status}). Please submit {lab.name} again.")
    elif written := [question.name for question in lab.questions if question.written]:
        lines.append(f"Marked by a person, and not in this score: {', '.join(written)}.")
    return {
        "score": sum(result.points or 0 for result in graded.results if result.question in public),
        "output": "\n".join(lines),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": list(_tests(lab, graded, public)),
    }


def _tests(lab: Lab, graded: Graded, public: dict[str, Verdict]) -> Iterator[dict[str, Any]]:
    """The check that the student has already seen is visible. Every mark waits for publishing."""
    possible = {question.name: question.points for question in lab.questions}
    for name, verdict in public.items():
        output = verdict.message or "Passed."
        yield _test(f"Notebook check: {name}", verdict.passed, output, "visible", 0, 0)
    for result in graded.results:
        if (name := result.question) in public:
            points = result.points or 0
            output = f"{result.outcome.capitalize()}. {result.problem} {result.advice}".strip()
            yield _test(name, points > 0, output, "after_published", points, possible[name])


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
