"""Locates a fault, by searching for one or two small edits that make the student's code right.

It says where, and never which edit: some repairs are right by accident. docs/hints.md has more.
"""

from .places import places
from .source import failing_line

__all__ = ["failing_line", "places"]
