"""The local page on which a TA marks written answers and overrides automatic marks."""

from .server import serve

__all__ = ["serve"]
