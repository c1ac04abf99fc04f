"""Finds the pairs, in a time that grows with the class and not with its square.

Evidence is counted in bits: something that one honest classmate in 2 ** n would share is n bits.
Each student is weighed only against the few who share the most rare things with them.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import log2

from .findings import Evidence, Kind, Pair
from .wording import Usage, Words
from .work import Code, Work

RARE = 12
"""What more students than this share makes no two of them suspects."""
_SUSPECTS = 2
_LEAST_BITS, _USUAL_CLASS = 17.0, 250
_BITS_A_TOKEN, _PLAIN_TOKENS = 0.3, 30
_ODD_BITS, _WORTH_SHOWING = 3.0, 4.0


class Search:
    def __init__(self, everyone: Sequence[Work], given: Iterable[str]) -> None:
        self._everyone = everyone
        self._words = [Words(work.words) for work in everyone]
        self._usage = Usage(self._words, given)
        self._holders = Counter(key for work in everyone for key in {c.key for c in work.code})

    def pairs(self) -> list[Pair]:
        """The strongest first. A larger class has more pairs to be alike by chance."""
        least = _LEAST_BITS + 2 * log2(max(len(self._everyone) / _USUAL_CLASS, 1))
        weighed = (self.weigh(one, other) for one, other in sorted(self.suspects()))
        found = [(bits, pair) for bits, pair in weighed if bits >= least]
        return [pair for _, pair in sorted(found, key=lambda each: -each[0])]

    def suspects(self) -> set[tuple[int, int]]:
        sharers: dict[Hashable, list[int]] = defaultdict(list)
        for student in range(len(self._everyone)):
            for clue in self._clues(student):
                sharers[clue].append(student)
        near: list[dict[int, float]] = [defaultdict(float) for _ in self._everyone]
        for students in sharers.values():
            for one in students if 1 < len(students) <= RARE else ():
                for other in students:
                    near[one][other] += (one != other) / (len(students) - 1)
        return {
            (min(one, other), max(one, other))
            for one, scores in enumerate(near)
            for other in sorted(scores, key=lambda n: (-round(scores[n], 6), n))[:_SUSPECTS]
            if other != one
        }

    def _clues(self, student: int) -> set[Hashable]:
        words, usage = self._words[student], self._usage
        triples = words.triples() - usage.given
        return {
            *(triple for triple in triples if 1 < usage.users[triple] <= RARE),
            *(sentence for each in words.places.values() for sentence in each),
            *(code.key for code in self._everyone[student].code if code.kind),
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
                others = self._holders[code.key] - 2
                texts = code.text, theirs[code.key].text
                yield self._bits(code, others), Evidence(code.kind, code.place, texts, others)

    def _bits(self, code: Code, others: int) -> float:
        if code.kind is Kind.LIBRARY:
            return 2 * _LEAST_BITS
        rarity = log2((len(self._everyone) + RARE) / (others + 1)) - 1
        length = _BITS_A_TOKEN * max(code.tokens - _PLAIN_TOKENS, 0) / (others + 1)
        if code.kind is Kind.LONG_CODE:
            return (rarity + length) / 2 if others < RARE else 0
        return max(rarity + length + code.is_odd * _ODD_BITS / (others + 1), 0)
