"""Exit codes by which a fork says why it ended."""

OUT_OF_MEMORY = 77
KERNEL_BROKEN = 78
"""The code that answers the grader raised, as it may once a notebook has patched Python."""
