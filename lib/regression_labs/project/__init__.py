"""The closing project's tools: load a student's own table, and pick two of its columns."""

from .loading import load
from .pairing import complete_rows
from .refusal import DataError

__all__ = ["DataError", "complete_rows", "load"]
