"""The coloured boxes in which a lab speaks to the student."""

import re
from html import escape
from typing import Any

from IPython.display import display

from ..checks import verdict

# A symbol and a heading go with each colour, so that colour is never the only signal.
_TONES = {
    "right": ("#009E73", "\N{CHECK MARK}"),
    "waiting": ("#8A8A8A", "\N{WHITE CIRCLE}"),
    "careful": ("#E69F00", "!"),
    "wrong": ("#D55E00", "\N{BALLOT X}"),
}
_HEADINGS = {
    "right": ("right", "`{}` passed."),
    "follow-through": ("careful", "`{}` passed, but an earlier answer needs work."),
}


def box(tone: str, heading: str, *paragraphs: str, html: str = "") -> str:
    """HTML for a message. The texts are plain, with `backticks` round code; `html` is trusted."""
    colour, symbol = _TONES[tone]
    body = "".join(f'<div style="margin-top:.35em">{_marked(p)}</div>' for p in paragraphs if p)
    return (
        f'<div style="border-left:4px solid {colour};background:{colour}1A;padding:.55em .9em;'
        f'max-width:52em;line-height:1.45"><strong>{symbol} {_marked(heading)}</strong>'
        f"{body}{html}</div>"
    )


def say(tone: str, heading: str, *paragraphs: str, html: str = "") -> None:
    text = "\n".join(filter(None, [heading, *paragraphs]))
    display({"text/html": box(tone, heading, *paragraphs, html=html), "text/plain": text}, raw=True)


def show_checks_in(shell: Any) -> None:
    """Show the result of Otter's `grader.check` as a box, with no traceback and no alarm."""
    formatters = shell.display_formatter.formatters
    test_file = ("otter.test_files.exception_test", "ExceptionTestFile")
    formatters["text/html"].for_type_by_name(*test_file, _check_as_html)
    formatters["text/plain"].for_type_by_name(*test_file, _check_as_text)
    verdict.shown_by_notebook = True


def _verdict_of(test_file: Any) -> verdict.Verdict | None:
    """The verdict behind a result, unless some other assertion in the test decided it."""
    found = verdict.latest.get(test_file.name)
    return found if found and found.passed == test_file.passed_all else None


def _check_as_html(test_file: Any) -> str:
    if not (found := _verdict_of(test_file)):
        tone = "right" if test_file.passed_all else "wrong"
        return box(tone, f"`{test_file.name}`", html=f"<pre>{escape(test_file.summary())}</pre>")
    if found.outcome == "not attempted":
        return box("waiting", found.problem, found.advice)
    tone, heading = _HEADINGS.get(found.outcome, ("wrong", "`{}` is not right yet."))
    if found.form_only:
        tone, heading = "waiting", "`{}` is answered."
    return box(tone, heading.format(found.question), found.problem, found.advice)


def _check_as_text(test_file: Any, printer: Any, _cycle: bool) -> None:
    found = _verdict_of(test_file)
    if found and not found.passed:
        printer.text(f"{found.question} results: {found.outcome}. {found.message}")
    elif found and found.form_only:
        printer.text(f"{found.question} results: answered. {found.message}")
    else:
        printer.text(f"{test_file.summary()} {found.message if found else ''}".strip())


def _marked(text: str) -> str:
    # Jupyter would typeset the text between two dollar signs as mathematics.
    safe = escape(text, quote=False).replace("$", "<span>$</span>")
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", safe)
