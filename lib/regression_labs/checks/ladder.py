"""The rungs that every answer goes down before its value counts. None means that it holds."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from textwrap import shorten
from typing import Any

import numpy as np
from datascience import Table

from .catalogue.errors import ERRORS
from .catalogue.function_errors import code_errors
from .catalogue.syntax_errors import advice_on
from .failure import TIMED_OUT, Failure
from .mistake import Mistake
from .plain_values import Other, Routine, as_numbers, kind_of
from .probe import Reading
from .verdict import Outcome, Verdict


def not_attempted(name: str) -> Verdict:
    problem = f"`{name}` is not attempted yet."
    advice = "Replace the `...` in its cell, run that cell, then check again."
    return Verdict(name, Outcome.NOT_ATTEMPTED, "not attempted", problem, advice, lacks=name)


def never_run(name: str) -> Verdict:
    problem = f"Nothing is called `{name}` yet."
    advice = "Write your answer under exactly that name and run its cell. Mend any error it shows."
    return replace(not_attempted(name), problem=problem, advice=advice)


def right_form(name: str) -> Verdict:
    problem = "Your answer has the right form. Whether it is right is checked after you hand in."
    return Verdict(name, Outcome.RIGHT, problem=problem, form_only=True)


def raised(
    name: str, failure: Failure, mistakes: Iterable[Mistake], secret: bool, when: str = ""
) -> Verdict:
    """Explain an error. With `secret`, say nothing of its text, which could quote hidden data.

    `when` starts the evidence, as "On a table of three rows" does.
    """
    error = str(failure)
    if failure.kind == TIMED_OUT:
        advice = "Look for a loop that never ends."
        return Verdict(
            name, Outcome.TIMED_OUT, "timed out", f"`{name}` did not finish in time.", advice
        )
    if secret:
        problem = f"`{name}` stopped with an error on data that it had not seen before."
        return Verdict(name, Outcome.ERROR, "raises", problem, "It should work in other cases too.")
    if re.search(r"\b[Ee]llipsis\b(?! \(`)", error):  # NumPy's IndexError lists it among others.
        return replace(not_attempted(name), problem=f"`{name}` uses a `...` that is not filled in.")
    subject = f"the line `{failure.code.strip()}`" if failure.code else "it"
    subject = f"{when}, {subject}" if when else subject[0].upper() + subject[1:]
    brief = shorten(error.replace("`", ""), 200, placeholder=" [...]").rstrip(".")
    stopped = f"{subject} stopped with `{brief}`."
    advice = "Read the error's last words, and print each part of the line that it stops at."
    if failure.unreadable:
        return Verdict(name, Outcome.ERROR, "raises", stopped, advice_on(failure), error=error)
    verdict = Verdict(name, Outcome.ERROR, "raises", stopped, advice)
    for mistake in (*mistakes, *ERRORS):
        if mistake.raises and (found := re.search(mistake.raises, error)):
            verdict = mistake.verdict(name, Outcome.ERROR, **found.groupdict(""))
            verdict = replace(verdict, problem=f"{verdict.problem} {stopped}")
            break
    return replace(verdict, lacks=failure.name, error=error)


def cell_raised(name: str, failure: Failure, source: str, env: Mapping[str, Any]) -> Verdict:
    """Explain the error of an answer's cell, whose text is `source`, in the notebook `env`."""
    words = set(re.findall(r"\w+", source))
    texts = [word for word in words if isinstance(env.get(word), str)]
    return raised(name, failure, code_errors(words, failure.code, texts), secret=False)


def wrong_form(name: str, reading: Reading, like: Any, verb: str) -> Verdict | None:
    """Whether the value is of another type or shape than `like`. `verb` is "is" or "returns"."""
    value, wanted = reading.value, as_numbers(like)
    if value is Ellipsis:
        return not_attempted(name)
    if value is None:
        return _nothing(name, reading.printed, verb)
    if isinstance(value, list | tuple) and any(item is None for item in value):
        problem = f"`{name}` {verb} a collection with `None` where numbers should be."
        advice = (
            "A function gives `None` when it has no `return`, or only prints its result. End the "
            "one that makes these items with `return`."
        )
        return Verdict(name, Outcome.WRONG, "returns nothing", problem, advice)
    got = as_numbers(value)
    if got is not None and wanted is not None and got.shape == wanted.shape:
        return None
    problem = f"`{name}` {verb} {kind_of(value)}, where {kind_of(like)} is needed."
    if got is None:
        return Verdict(name, Outcome.WRONG, "wrong type", problem, _type_advice(value, like))
    if wanted is not None and wanted.ndim == 0:
        advice = "Take the one number out with `.item(0)`." if got.size == 1 else _TOO_MANY
    else:
        advice = "Look at what each step gives, and find where the number of values changes."
    return Verdict(name, Outcome.WRONG, "wrong shape", problem, advice)


_TOO_MANY = "Which step should turn many numbers into one, or pick out the one that you want?"


def _nothing(name: str, printed: bool, verb: str) -> Verdict:
    if verb == "is":
        problem = f"`{name}` is `None`."
        advice = (
            "That is what `print` gives, and a function with no `return`. Name the value itself."
        )
    elif printed:
        problem = f"`{name}` prints something, but returns nothing."
        advice = "`print` only shows a value. Use `return` to hand it back."
    else:
        problem = f"`{name}` returns nothing."
        advice = (
            "End it with `return` and the result, on one line, whichever way each `if` goes. "
            "`.append` and `.sort` give `None`."
        )
    return Verdict(name, Outcome.WRONG, "returns nothing", problem, advice)


_LAZY = "Its numbers have not been worked out yet. Collect them in a list or an array."
_OF_OTHER_TYPES = {
    "generator": _LAZY,
    "map": _LAZY,
    "complex": "That comes from the root of a negative number. Check what is inside each root.",
    "set": "Curly brackets make a set, which has no order. Use round or square ones.",
    "DataFrame": "That is a pandas table. Pick out the part that is asked for.",
}


def _type_advice(value: Any, like: Any) -> str:
    if isinstance(value, Routine):
        return (
            "If you have worked the result out, use the name that holds it. To get another "
            "function's result, call it: put its arguments in brackets after its name."
        )
    if isinstance(value, str):
        return "Give the number itself, with no quotes or words round it."
    if isinstance(value, Other) and value.type_name in _OF_OTHER_TYPES:
        return _OF_OTHER_TYPES[value.type_name]
    if isinstance(value, bool):
        return "Look for a comparison, such as `==`, where you meant to work something out."
    if isinstance(value, Table) and np.ndim(like):
        return "Give only the numbers: `.column(label)` takes one column out of a table."
    if isinstance(value, Table):
        return (
            "What do you want to know about that table? `.num_rows` counts its rows, a function "
            "such as `correlation` takes the table and two labels, and `.column(label)` gives an "
            "array to work on."
        )
    return "Give the numbers themselves, and nothing else."
