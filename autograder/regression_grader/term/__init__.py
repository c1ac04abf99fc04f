"""Each student across the labs of a term: `term.csv` and `term.html`."""

from .write import write_term

__all__ = ["write_term"]
