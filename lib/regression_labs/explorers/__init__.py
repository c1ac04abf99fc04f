"""The labs' interactive figures. End a cell with a call to one of these to show it."""

from .line import two_lines as two_lines
