"""How surprising it is, in bits, that two students chose the same words.

Each word is predicted from the two before it, by how the rest of the class went on from them. So
"the strip only has four children" costs next to nothing where many wrote it, and an odd turn of
phrase a lot. A word that a thesaurus changed is lost, but the words around it still count.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import log2

from .shapes import sentences

Gram = tuple[str, ...]
_START = ("", "")
# In bits: the most that one word can count, what a word that the other lacks costs, and the price
# of setting aside the sentences that differ.
_MOST_BITS, _UNSHARED_WORD, _ONLY_A_PART = 6.0, 1.5, 15.0
# Two honest students can hit on one short sentence, however rare. So a text counts for at most
# this many bits for each shared word after the first few.
_MOST_A_WORD, _FREE_WORDS = 1.5, 8
# Until this many classmates have used some words, how they went on says little.
_TRUST = 2.0


class Words:
    """Someone's sentences, by place, and every run of up to three words in them."""

    __slots__ = ("places",)

    def __init__(self, texts: dict[str, str]) -> None:
        self.places = {place: sentences(text) for place, text in texts.items()}

    def triples(self) -> set[Gram]:
        return {triple for each in self.places.values() for s in each for triple in _triples(s)}

    def grams(self) -> set[Gram]:
        triples = self.triples()
        return triples | {t[1:] for t in triples} | {t[2:] for t in triples} | {_START, _START[1:]}


class WordUsage:
    """How many of the class used each run of words. `given` are the lab's own texts."""

    def __init__(self, everyone: Sequence[Words], given: Iterable[str]) -> None:
        self.users: Counter[Gram] = Counter()
        for words in everyone:
            self.users.update(words.grams())
        # That nobody else wrote something says more in a larger class: 1 in 8 for 250 students.
        self._new_word: float = min(0.5, max(len(everyone), 1) ** -0.375)
        self.given = Words({"": "\n\n".join(given)}).triples()

    def shared(self, one: Words, other: Words) -> dict[str, float]:
        """The bits at each place where both wrote, and what they share outweighs the rest."""
        own, theirs = one.grams(), other.grams()
        both_ways = {
            place: self._text(text, own, theirs) + self._text(other.places[place], theirs, own)
            for place, text in one.places.items()
            if place in other.places
        }
        return {place: bits / 2 for place, bits in both_ways.items() if bits > 0}

    def _text(self, text: list[Gram], own: set[Gram], theirs: set[Gram]) -> float:
        """As a copy of the whole or, at a price, of some sentences."""
        weighed = [self._sentence(words, own, theirs) for words in dict.fromkeys(text)]
        whole = sum(bits for bits, _ in weighed)
        part = sum(bits for bits, _ in weighed if bits > 0) - _ONLY_A_PART
        shared = sum(words for bits, words in weighed if bits > 0)
        return min(max(whole, part), _MOST_A_WORD * (shared - _FREE_WORDS))

    def _sentence(self, words: Gram, own: set[Gram], theirs: set[Gram]) -> tuple[float, int]:
        """Its bits, and how many of its words the other has beside the same neighbour."""
        bits, shared = 0.0, 0
        for place, triple in enumerate(_triples(words)):
            if triple[1:] not in theirs and (*words[place : place + 2], "")[:2] not in theirs:
                bits -= _UNSHARED_WORD
            elif triple not in self.given:
                bits, shared = bits + self._surprise(triple, own, theirs), shared + 1
        return bits, shared

    def _surprise(self, triple: Gram, own: set[Gram], theirs: set[Gram]) -> float:
        def others(gram: Gram) -> int:
            return self.users[gram] - (gram in own) - (gram in theirs)

        chance = self._new_word
        for gram in triple[1:], triple:
            chance = (others(gram) + _TRUST * chance) / (others(gram[:-1]) + _TRUST)
        return min(-log2(min(chance, 1)), _MOST_BITS)


def _triples(words: Gram) -> Iterator[Gram]:
    padded = (*_START, *words)
    return zip(padded, padded[1:], padded[2:], strict=False)
