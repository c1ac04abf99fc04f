"""The gradebook's views: CSV files, feedback pages, the class report and the terminal summary."""

from .terminal import summary
from .write import remove_pages, write_reports

__all__ = ["remove_pages", "summary", "write_reports"]
