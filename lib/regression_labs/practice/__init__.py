"""Optional practice at the end of a lab. It is never graded, and sets no name in the notebook.

practice.new_problem(3)  # A new problem from Lab 3, or now and then from an earlier lab.
practice.check(0.6 * 2)  # Right, or a hint. A worked solution is folded under either.
"""

from .correlation import LAB_1, LAB_2
from .inference import LAB_7
from .line import LAB_3, LAB_4
from .session import PracticeSession
from .slopes import LAB_5, LAB_6

__all__ = ["LABS", "check", "new_problem"]

LABS = (LAB_1, LAB_2, LAB_3, LAB_4, LAB_5, LAB_6, LAB_7)
_session = PracticeSession(LABS)
new_problem = _session.new_problem
check = _session.check
