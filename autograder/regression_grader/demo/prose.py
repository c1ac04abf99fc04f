"""Synthetic written answers, which differ as a class's do: in what they say, and in how."""

import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from regression_labs.records import Question

_INNERMOST = re.compile(r"\{([^{}]*)\}")
_WORD = re.compile(r"[A-Za-z]+")


def write(question: Question, luck: Random, is_good: bool) -> str:
    """A question with no phrases of its own gets pieces of its model answer, reworded."""
    common, own = _phrases()["any"], _phrases().get(question.name, {})
    points = [[_drawn(each, luck) for each in point] for point in own.get("points", ())]
    points = points or [[reworded(each, 0.5, luck)] for each in sentences(question.model_answer)]
    said = [_likely(point, luck) for point in points if luck.random() < (0.9 if is_good else 0.4)]
    if not is_good or not said:
        weak = luck.choice(own.get("weak", []) * 4 + common["weak"])
        said.insert(luck.randint(0, len(said)), _drawn(weak, luck))
    if luck.random() < 0.25:
        said.append(_drawn(luck.choice(common["asides"]), luck))
    if luck.random() < 0.25 and said[0][:2] != "I ":
        opening = _drawn(luck.choice(common["openings"]), luck)
        said[0] = f"{opening} {said[0][:1].lower()}{said[0][1:]}"
    return _as_typed(reworded(" ".join(said), luck.choice([0, 0, 0.1, 0.3]), luck), luck)


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!])\s+", text.strip())


def reworded(text: str, share: float, luck: Random) -> str:
    """With this share of the words that have a synonym swapped for one."""

    def swap(word: re.Match[str]) -> str:
        others = _synonyms().get(word[0])
        return luck.choice(others) if others and luck.random() < share else word[0]

    return _WORD.sub(swap, text)


def _as_typed(text: str, luck: Random) -> str:
    def slip(word: re.Match[str]) -> str:
        if len(word[0]) < 5 or luck.random() > carelessness:
            return word[0]
        place = luck.randrange(1, len(word[0]))
        return word[0][:place] + word[0][place + 1 :]

    carelessness = luck.choice([0, 0, 0.02, 0.08])
    return _WORD.sub(slip, text.lower() if luck.random() < 0.1 else text)


def _drawn(pattern: str, luck: Random) -> str:
    while _INNERMOST.search(pattern):
        pattern = _INNERMOST.sub(lambda found: _likely(found[1].split("|"), luck), pattern)
    return pattern


def _likely(options: list[str], luck: Random) -> str:
    return luck.choices(options, [1 / rank for rank in range(2, len(options) + 2)])[0]


@cache
def _phrases() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))


@cache
def _synonyms() -> dict[str, list[str]]:
    groups = [group.split("|") for group in _phrases()["any"]["synonyms"]]
    return {word: [w for w in group if w != word] for group in groups for word in group}
