"""What a judge said of one window."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

Window = Sequence[int]


@dataclass(frozen=True)
class Verdict:
    ranked: tuple[int, ...]
    """Best first."""
    rest: tuple[int, ...] = ()
    """Below all the ranked ones, in no order among themselves."""
    round: int = 0
    skimmed: frozenset[int] = frozenset()
    """Those that the judge saw only in brief."""

    @property
    def players(self) -> tuple[int, ...]:
        return self.ranked + self.rest

    def edges(self, among: Container[int]) -> Iterator[tuple[int, int]]:
        """The fewest (winner, loser) pairs that say all the verdict does about these players."""
        ranked = [player for player in self.ranked if player in among]
        yield from pairwise(ranked)
        if ranked:
            yield from ((ranked[-1], player) for player in self.rest if player in among)
