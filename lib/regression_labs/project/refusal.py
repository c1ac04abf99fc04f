"""How the project's tools say no."""


class DataError(ValueError):
    """A file or a column that cannot be used as it is. The text gives the cause and the way out."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


def quoted(text: object) -> str:
    """A student's own text, short enough for a sentence."""
    text = " ".join(str(text).replace("`", "'").split())
    return f"`{text[:40]}...`" if len(text) > 40 else f"`{text}`"


def lines_named(numbers: list[int], word: str = "line") -> str:
    """Such as "line 4", or "lines 4, 9, 12, 13, 20 and 7 more"."""
    more = f" and {len(numbers) - 5:,} more" if len(numbers) > 5 else ""
    return f"{word}{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:5]))}{more}"
