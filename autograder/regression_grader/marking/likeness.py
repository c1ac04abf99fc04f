"""Putting written answers in an order in which each is like its neighbours."""

import heapq
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

# Answers are compared only within a block, so that time grows in step with the class.
BLOCK = 250
NEIGHBOURS = 5
# The part of two answers' words that they must share to be called similar.
SIMILAR = 0.25
_WORD = re.compile(r"\w{3,}|\d")


@lru_cache(maxsize=8)
def arrange(texts: tuple[str, ...]) -> list[tuple[int, list[int]]]:
    """The position of each text, in the new order, with those of the texts most like it."""
    words = [{word[:6] for word in _WORD.findall(text.casefold())} for text in texts]
    uses = Counter(word for own in words for word in own)
    # The words that part the class most evenly come first, and so decide the blocks.
    ranked = sorted(uses, key=lambda word: (abs(2 * uses[word] - len(texts)), word))
    rank = {word: place for place, word in enumerate(ranked)}
    order = sorted(range(len(texts)), key=lambda at: sorted(rank[word] for word in words[at]))
    return [
        (block[at], [block[other] for other in near])
        for block in (order[start : start + BLOCK] for start in range(0, len(order), BLOCK))
        for at, near in _chain([words[at] for at in block])
    ]


def _chain(words: list[set[str]]) -> Iterator[tuple[int, list[int]]]:
    """From the first answer, go on each time to the likest that is left."""
    bits = {word: 1 << place for place, word in enumerate(set().union(*words))}
    masks = [sum(bits[word] for word in own) for own in words]
    left, at = set(range(len(masks))), 0
    while left:
        left.remove(at)
        mask = masks[at]
        shared = [(mask & other).bit_count() / ((mask | other).bit_count() or 1) for other in masks]
        shared[at] = 0
        likest = heapq.nlargest(NEIGHBOURS, range(len(masks)), key=shared.__getitem__)
        yield at, [other for other in likest if shared[other] >= SIMILAR]
        at = max(left, key=shared.__getitem__, default=0)
