"""Simulated judges: human grades, blurred by errors that were fitted to real models."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from math import sqrt
from operator import eq
from random import Random
from typing import NamedTuple

from standin.judges import best_first

from .collection import Query


class Flaws(NamedTuple):
    error: float
    """Lasting, for each passage."""
    noise: float
    """New in each window."""
    bias: float
    """Toward the slots shown first."""


JUDGES = {
    "exact": Flaws(0.9, 0, 0),
    "strong": Flaws(0.9, 0.2, 0.1),
    "small": Flaws(1.1, 0.36, 0),
    "biased": Flaws(1.2, 0.7, 3.0),
    "pairwise": Flaws(1.0, 0.65, 0.95),
}


class SimulatedJudge:
    """The same window in the same order always gets the same reply."""

    def __init__(self, flaws: Flaws, query: Query, seed: int) -> None:
        self._flaws, self._seed = flaws, f"{query.id} {seed}"
        self._ids = [candidate.id for candidate in query.candidates]
        self._beliefs = [
            grade + flaws.error * Random(f"{self._seed} {name}").gauss()
            for name, grade in zip(self._ids, query.grades, strict=True)
        ]
        # A judge cannot tell copies of a text apart, so the one with the lowest id stands for all.
        by_id = sorted(range(len(self._ids)), key=self._ids.__getitem__, reverse=True)
        self._index = {_letters(query.candidates[index].text): index for index in by_id}

    def order(self, window: Sequence[int]) -> list[int]:
        return [window[slot] for slot in best_first(self._scores(window))]

    def score(self, query: str, passages: Sequence[str]) -> list[float]:
        return self._scores([self._recognise(_letters(passage)) for passage in passages])

    def _scores(self, window: Sequence[int]) -> list[float]:
        rng = Random(f"{self._seed} {[self._ids[index] for index in window]}")
        _, noise, bias = self._flaws
        scale, last = sqrt(len(window) / 10), max(1, len(window) - 1)
        return [
            self._beliefs[index] + scale * (noise * rng.gauss() + bias * (0.5 - slot / last))
            for slot, index in enumerate(window)
        ]

    def _recognise(self, letters: str) -> int:
        if letters not in self._index:  # cut short by the reranker
            letters = max(self._index, key=lambda known: _shared_opening(known, letters))
        return self._index[letters]


def _shared_opening(one: str, other: str) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


@lru_cache(maxsize=4096)
def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text)
