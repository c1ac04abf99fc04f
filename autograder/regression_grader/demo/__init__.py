"""A synthetic class, for the demo, the tests and the benchmark. None of it is anyone's work."""

from .rehearsal import make_class

__all__ = ["make_class"]
