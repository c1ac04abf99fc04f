"""Finds the pairs, in a time that grows with the class and not with its square.

Evidence is counted in bits: something that one honest classmate in 2 ** n would share is n bits.
Each student is weighed only against the few who share the most rare things with them.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import chain, product
from math import log2

from .code import CodeUsage
from .findings import Evidence, Kind, Pair
from .wording import Words, WordUsage
from .work import Work

RARE = 30
"""What more students than this share brings no two of them together."""
_NEAREST = 3
_CODE_CLUES = 4  # A piece of code tells as much as this many runs of three words.
_LEAST_BITS, _USUAL_CLASS, _BITS_A_DOUBLING = 17.0, 250, 1.5
_WORTH_SHOWING = 4.0


class Search:
    """`texts` and `code` are the lab's own."""

    def __init__(self, everyone: Sequence[Work], texts: Iterable[str], code: Iterable[str]) -> None:
        self._everyone = everyone
        self._words = [Words(work.words) for work in everyone]
        self._usage = WordUsage(self._words, texts)
        self._code = CodeUsage(everyone, code)

    def pairs(self) -> list[Pair]:
        """The strongest first. A larger class has more pairs to be alike by chance."""
        least = _LEAST_BITS + _BITS_A_DOUBLING * log2(max(len(self._everyone) / _USUAL_CLASS, 1))
        weighed = (self.weigh(one, other) for one, other in sorted(self._nearest()))
        found = [(bits, pair) for bits, pair in weighed if bits >= least]
        return [pair for _, pair in sorted(found, key=lambda each: -each[0])]

    def _nearest(self) -> set[tuple[int, int]]:
        sharers: dict[Hashable, list[int]] = defaultdict(list)
        for student in range(len(self._everyone)):
            for clue in self._clues(student):
                sharers[clue].append(student)
        groups: list[list[list[int]]] = [[] for _ in self._everyone]
        for group in sharers.values():
            for student in group if 1 < len(group) <= RARE else ():
                groups[student].append(group)
        pairs = set()
        for one, own in enumerate(groups):
            near = Counter(chain.from_iterable(own))
            del near[one]
            for other in nlargest(_NEAREST, near, key=lambda n: (near[n], n)):
                pairs.add((min(one, other), max(one, other)))
        return pairs

    def _clues(self, student: int) -> set[Hashable]:
        """In a very large class every three words in a row are common, but not every seven."""
        words, usage = self._words[student], self._usage
        triples = words.triples() - usage.given
        sentences = [sentence for each in words.places.values() for sentence in each]
        keys = [code.key for code in self._everyone[student].code if code.kind]
        return {
            *(triple for triple in triples if 1 < usage.users[triple] <= RARE),
            *(each[n : n + 7] for each in sentences for n in range(max(len(each) - 6, 1))),
            *product(keys, range(_CODE_CLUES)),
        }

    def weigh(self, one: int, other: int) -> tuple[float, Pair]:
        first, second = self._everyone[one], self._everyone[other]
        found = [*self._same_words(one, other), *self._same_code(first, second)]
        found.sort(key=lambda each: -each[0])
        shown = [evidence for bits, evidence in found if bits >= _WORTH_SHOWING]
        shown = shown or [evidence for _, evidence in found]
        return sum(bits for bits, _ in found), Pair(first.student, second.student, shown)

    def _same_words(self, one: int, other: int) -> Iterator[tuple[float, Evidence]]:
        first, second = self._everyone[one].words, self._everyone[other].words
        for place, bits in self._usage.shared(self._words[one], self._words[other]).items():
            yield bits, Evidence(Kind.WORDING, place, (first[place], second[place]))

    def _same_code(self, first: Work, second: Work) -> Iterator[tuple[float, Evidence]]:
        """An answer counts once, though both its code and its value are the same."""
        theirs, counted = {code.key: code for code in second.code if code.kind}, set()
        for code in first.code:
            if code.kind and code.key in theirs and (code.place or code.key) not in counted:
                counted.add(code.place or code.key)
                others = self._code.holders[code.key] - 2
                texts = code.text, theirs[code.key].text
                yield self._code.shared(code), Evidence(code.kind, code.place, texts, others)
