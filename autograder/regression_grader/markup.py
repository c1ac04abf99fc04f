"""Markdown as HTML for every page, with LaTeX as MathML, which browsers typeset offline."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

LONGEST_FORMULA = 5000
# What sets a formula's shape. LaTeX can also ask for links and styles, and students write some.
ATTRIBUTES = re.compile(
    "accent|alttext|column(align|spacing)|display(style)?|fence|form|largeop|linethickness|[lr]space"
    "|mathvariant|(max|min)size|movablelimits|rowspacing|scriptlevel|stretchy|width"
)


@lru_cache(maxsize=1024)
def markdown(text: str) -> Markup:
    """Raw HTML stays text, and no image is fetched. "$5 or $6" is no formula."""
    return Markup(_parser(whole=True).render(text))


def as_typed(text: str) -> Markup:
    """A student's answer, with only its code and formulas set apart: `a*b*c` keeps its stars."""
    return Markup(_parser(whole=False).render(text))


@cache
def _parser(whole: bool) -> MarkdownIt:
    if whole:
        parser = MarkdownIt("js-default").disable("image")
    else:
        parser = MarkdownIt("zero", {"breaks": True}).enable(["fence", "backticks", "newline"])
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=True,
        allow_digits=False,
        double_inline=True,
        renderer=_formula,
    )
    # The plug-in would put a block inside a paragraph.
    parser.add_render_rule(
        "math_inline_double",
        lambda _, tokens, at, *__: _formula(tokens[at].content, {"display_mode": True}),
    )
    return parser


def _formula(latex: str, options: dict[str, Any]) -> str:
    if len(latex) <= LONGEST_FORMULA:
        # The converter has no common base for its errors.
        with suppress(Exception):
            display = "block" if options["display_mode"] else "inline"
            element = convert_to_element(latex, display=display)
            element.set("alttext", latex)  # For where MathML is not drawn, as in a notebook.
            return _written(element)
    return f"<code>{escape(latex)}</code>"


def _written(element: Element) -> str:
    """The converter's own output does not escape the text of a formula."""
    kept = [(name, value) for name, value in element.items() if ATTRIBUTES.fullmatch(name)]
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in kept)
    inner = f"{escape(unescape(element.text or ''))}{''.join(map(_written, element))}"
    return f"<{element.tag}{attributes}>{inner}</{element.tag}>"
