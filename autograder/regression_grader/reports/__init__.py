"""The gradebook's views: CSV files, feedback pages, the class report and the terminal summary."""

from .terminal import summary
from .write import write_reports

__all__ = ["summary", "write_reports"]
