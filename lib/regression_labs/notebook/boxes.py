"""The coloured boxes in which a lab speaks to the student."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any
from uuid import uuid4

from IPython.display import display, update_display

# A symbol and a heading go with each colour, so that colour is never the only signal.
TONES = {
    "right": ("#009E73", "\N{CHECK MARK}"),
    "waiting": ("#8A8A8A", "\N{WHITE CIRCLE}"),
    "careful": ("#E69F00", "!"),
    "wrong": ("#D55E00", "\N{BALLOT X}"),
}
_CODE = '<code style="white-space:pre-wrap;overflow-wrap:anywhere">'


class Message:
    """The texts are plain, with `backticks` round code; `html` is trusted.

    `status` is the word or two that open a check's result in plain text, such as "not run".
    """

    def __init__(
        self, tone: str, heading: str, *paragraphs: str, html: str = "", status: str = ""
    ) -> None:
        self.tone, self.heading, self.html, self.status = tone, heading, html, status
        self.paragraphs = [paragraph for paragraph in paragraphs if paragraph]

    @property
    def text(self) -> str:
        return "\n".join([self.heading, *self.paragraphs])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        html = box(self.tone, self.heading, *self.paragraphs, html=self.html)
        return {"text/html": html, "text/plain": self.text}


class Slot:
    """A place under the running cell, whose message can be changed or taken away later."""

    def __init__(self, message: Message) -> None:
        self._id = uuid4().hex
        display(message, display_id=self._id)

    def show(self, message: Message, plain: str = "") -> None:
        """`plain` is said in plain text, in place of the message's `html`."""
        bundle = message._repr_mimebundle_()
        bundle["text/plain"] += f"\n{plain}" if plain else ""
        update_display(bundle, raw=True, display_id=self._id)

    def clear(self) -> None:
        update_display({"text/plain": ""}, raw=True, display_id=self._id)


def box(tone: str, heading: str, *paragraphs: str, html: str = "") -> str:
    colour, symbol = TONES[tone]
    body = "".join(f'<div style="margin-top:.35em">{marked(p)}</div>' for p in paragraphs if p)
    return (
        f'<div style="border-left:4px solid {colour};background:{colour}1A;padding:.55em .9em;'
        f'max-width:52em;line-height:1.45"><strong>{symbol} {marked(heading)}</strong>'
        f"{body}{html}</div>"
    )


def say(tone: str, heading: str, *paragraphs: str, html: str = "") -> None:
    display(Message(tone, heading, *paragraphs, html=html)._repr_mimebundle_(), raw=True)


def marked(text: str) -> str:
    """Plain text as HTML, with what is between backticks as code."""
    # Jupyter would typeset the text between two dollar signs as mathematics.
    safe = escape(text, quote=False).replace("$", "<span>$</span>")
    return re.sub(r"`([^`]+)`", rf"{_CODE}\1</code>", safe)


def listed(names: Iterable[str]) -> str:
    """Such as "`a`, `b` and `c`"."""
    *most, last = (f"`{name}`" for name in names)
    return f"{', '.join(most)} and {last}" if most else last
