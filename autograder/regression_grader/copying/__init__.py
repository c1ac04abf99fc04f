"""Finds hand-ins that share what honest work would not. It changes no mark.

`grade` runs the search and keeps what it found. The report only reads that.
"""

from .compare import compare_hand_ins
from .findings import Kind, pairs_in
from .shapes import in_common

__all__ = ["Kind", "compare_hand_ins", "in_common", "pairs_in"]
