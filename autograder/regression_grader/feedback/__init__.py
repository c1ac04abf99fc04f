"""One zip that returns every student's feedback through Canvas or Moodle."""

from .bundle import write_feedback

__all__ = ["write_feedback"]
