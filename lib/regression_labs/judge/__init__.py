"""The one judge: takes a notebook through its lab, and says what each question earns and why.

    with FreshProcess(lab) as runner:
        judgement = judge(lab, cells, runner)

`rules/` has the fairness rules. `kernel/` works in the process that a `Runner` starts, and `wire`
is all that passes between the two sides, so tests and marks stay out of the student's reach.
"""

from ..errors import GraderFault
from .fresh_process import FreshProcess
from .judging import Judgement, judge
from .runner import Runner, Stopped

__all__ = ["FreshProcess", "GraderFault", "Judgement", "Runner", "Stopped", "judge"]
