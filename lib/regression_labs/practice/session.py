"""One student's run of practice problems: which comes next, and what they are told."""

import secrets
from collections.abc import Sequence
from html import escape
from typing import Any

from ..checks.probe import Namespace
from ..notebook import boxes
from ..own_numbers import drawing, shuffled
from .kind import Kind, Problem

EARLIER = 2
"""How many kinds from earlier labs join each round of a lab's own."""
HOW = "Type your answer, or the calculation, in place of the `...` in `practice.check(...)`."


class PracticeSession:
    """`labs` holds each lab's kinds. Problems come in rounds, and a missed kind soon returns."""

    def __init__(self, labs: Sequence[Sequence[Kind]]) -> None:
        self.labs = labs
        self.lab = 0
        self.waiting: list[Kind] = []
        self.current: tuple[Kind, Problem] | None = None
        self.tried = False
        self.last_answer = ""

    def new_problem(self, lab: int, seed: int | None = None) -> None:
        """Show a new problem for this lab. The same `seed` always gives the same one."""
        if lab not in range(1, len(self.labs) + 1):
            raise ValueError(f"There is practice for labs 1 to {len(self.labs)}, not {lab!r}.")
        if lab != self.lab or seed is not None:
            self.lab, self.waiting = int(lab), []
        seed = secrets.randbits(32) if seed is None else seed
        self.waiting = self.waiting or self._round(seed)
        kind = self.waiting.pop(0)
        problem = kind.problem(seed)
        self.current, self.tried = (kind, problem), False
        # The kind is not named, because choosing the method is part of the practice.
        rounding = "If you round, keep at least three decimals."
        boxes.say("waiting", "Practice problem", problem.prompt, rounding)

    def check(self, answer: Any = ...) -> None:
        """Say whether `answer` is right, with a hint, and offer the worked solution."""
        if not self.current:
            boxes.say("waiting", "There is no problem yet.", "Run `practice.new_problem` above.")
            return
        kind, problem = self.current
        folded = self._folded(kind, problem)
        if answer is ...:
            boxes.say("waiting", "Practice is optional.", HOW, html=folded)
            return
        verdict = problem.check.examine(Namespace({"answer": answer}), None)
        if verdict.passed:
            again = "For another problem, run `practice.new_problem` again."
            boxes.say("right", "That is right.", again, html=folded)
        elif not self.tried and repr(answer) == self.last_answer:
            heading = "That was your answer to the last problem."
            boxes.say("waiting", heading, "Replace it with one for the new problem.", html=folded)
            return
        else:
            found = verdict.problem.replace("`answer`", "Your answer")
            boxes.say("wrong", "That is not right yet.", found, verdict.advice, html=folded)
            if not self.tried:
                self.waiting.insert(2, kind)
        self.tried, self.last_answer = True, repr(answer)

    def _round(self, seed: int) -> list[Kind]:
        """Each of the lab's kinds once, and some earlier ones. One of its own comes first."""
        with drawing(seed):
            first, *rest = shuffled(self.labs[self.lab - 1])
            earlier = shuffled([kind for kinds in self.labs[: self.lab - 1] for kind in kinds])
            return [first, *shuffled([*rest, *earlier[:EARLIER]])]

    def _folded(self, kind: Kind, problem: Problem) -> str:
        lab = next(number for number, kinds in enumerate(self.labs, 1) if kind in kinds)
        steps = "".join(
            f"<li>{escape(words)}: <code>{escape(working)}</code> = {result}</li>"
            for words, working, result in problem.solution
        )
        return (
            '<details style="margin-top:.35em"><summary style="cursor:pointer;display:list-item">'
            f"Show a worked solution</summary>{kind.title} (Lab {lab})<ol>{steps}</ol></details>"
        )
