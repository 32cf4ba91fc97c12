"""Shortens a passage to its opening and the parts that best match the query."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cached_property
from math import log

from .tokens import estimate_tokens

_GAP = " ... "
_MOST_TERMS = 64
_STEM = 6  # letters of a query word that must match, so that endings may differ
_PIECES_AN_EXCERPT = 3  # at least, so that one long sentence cannot fill it
_BLOCK = 2000  # characters
_FEWEST_BLOCKS = 10
_OPENING_PIECES = 2
_LONGEST_PIECE = 60  # tokens

# Thai to Khmer, kana and ideographs: scripts without spaces are matched two characters at a time.
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_TERM = re.compile(rf"(?=([{_UNSPACED}]{{2}}))|([^\W{_UNSPACED}]{{2,}}|^\w$)")
_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[\u3002\uff01\uff1f])")


class Excerpter:
    def __init__(self, query: str, passages: Sequence[str]) -> None:
        self._query = query
        self._passages = passages

    def excerpt(self, passage: str, tokens: int) -> str:
        """At most `tokens` of a longer passage, in its own order."""
        passage = self._best_blocks(passage, max(_FEWEST_BLOCKS, tokens // 100))
        longest = min(_LONGEST_PIECE, tokens // _PIECES_AN_EXCERPT)
        sentences = [_cut(sentence, longest) for sentence in _SENTENCE_END.split(passage)]
        pieces = [piece for sentence in sentences for piece in sentence]
        opening = range(min(len(sentences[0]), _OPENING_PIECES))
        chosen: set[int] = set()
        gap = estimate_tokens(_GAP)
        for index in dict.fromkeys([*opening, *self._best_first(pieces, opening)]):
            cost = estimate_tokens(pieces[index]) + (
                gap if index and index - 1 not in chosen else 0
            )
            if cost <= tokens:
                chosen.add(index)
                tokens -= cost
        return _join(pieces, chosen)

    def _best_blocks(self, passage: str, count: int) -> str:
        """A coarse first cut, so that a huge passage is not weighed sentence by sentence."""
        if len(passage) <= count * _BLOCK:
            return passage
        blocks = [passage[start : start + _BLOCK] for start in range(0, len(passage), _BLOCK)]
        kept = list(dict.fromkeys([0, *self._best_first(blocks, opening=range(1))]))[:count]
        return _join(blocks, kept)

    def _best_first(self, pieces: list[str], opening: range) -> list[int]:
        """Pieces that bring a query term not yet shown, then the others; each by their match."""
        rarities = self._rarities
        terms = [[term for term in rarities if term in p] for p in map(str.casefold, pieces)]
        by_match = sorted(
            range(len(pieces)), key=lambda i: -sum(map(rarities.__getitem__, terms[i]))
        )
        shown = {term for index in opening for term in terms[index]}
        novel = []
        for index in by_match:
            if not shown.issuperset(terms[index]):
                novel.append(index)
                shown.update(terms[index])
        return novel + by_match

    @cached_property
    def _rarities(self) -> dict[str, float]:
        """A term that few of the candidates hold says the most about which to prefer."""
        found = (pair or word[:_STEM] for pair, word in _TERM.findall(self._query.casefold()))
        holders = dict.fromkeys(list(dict.fromkeys(found))[:_MOST_TERMS], 0)
        for passage in map(str.casefold, self._passages):
            for term in holders:
                holders[term] += term in passage
        total = len(self._passages) + 1
        return {term: log(total / count) for term, count in holders.items() if count}


def _cut(text: str, tokens: int) -> list[str]:
    """Halve until each piece fits, at a space where one is near."""
    if len(text) < 2 or estimate_tokens(text) <= tokens:
        return [text] if text else []
    middle = len(text) // 2
    middle = text.rfind(" ", middle // 2, middle) + 1 or middle
    return _cut(text[:middle], tokens) + _cut(text[middle:], tokens)


def _join(pieces: list[str], chosen: Collection[int]) -> str:
    parts = (
        pieces[index] if index == 0 or index - 1 in chosen else _GAP + pieces[index]
        for index in sorted(chosen)
    )
    return " ".join("".join(parts).split())
