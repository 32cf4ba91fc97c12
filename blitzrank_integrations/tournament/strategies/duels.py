"""Lets a pairwise algorithm be written as straight-line code that still shares rounds.

A step is a generator: it yields rounds of pairs and returns its result.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import TypeVar

from ..standings import Standings
from ..strategy import Limits
from ..verdict import Window

T = TypeVar("T")
Step = Generator[list[Window], None, T]


@dataclass(frozen=True)
class Duels:
    standings: Standings
    limits: Limits

    def winner(self, incumbent: int, challenger: int) -> Step[int]:
        """If two showings disagree, the incumbent stays.

        A pair that has met is asked again only where a new coin may show it the other way round.
        """
        pair = min(incumbent, challenger), max(incumbent, challenger)
        stale = self._last_meeting(*pair) if self.limits.shuffled else 0
        while self._last_meeting(*pair) <= stale:
            if not self.standings.withdrawn.isdisjoint(pair):
                return challenger if incumbent in self.standings.withdrawn else incumbent
            yield [pair]
        upset = self._last_win(challenger, incumbent) > self._last_win(incumbent, challenger)
        return challenger if upset else incumbent

    def _last_meeting(self, one: int, other: int) -> int:
        return max(self._last_win(one, other), self._last_win(other, one))

    def _last_win(self, winner: int, loser: int) -> int:
        """The round, counted from 1, or 0 for never."""
        edge = self.standings.graph.digraph.get_edge_data(winner, loser)
        return int(edge["verdict"].round) if edge else 0


def together(steps: Iterable[Step[T]]) -> Step[list[T]]:
    """Run independent steps side by side, and return their results in order."""
    running = dict(enumerate(steps))
    results: dict[int, T] = {}
    while running:
        pairs: list[Window] = []
        for index, step in list(running.items()):
            try:
                pairs += next(step)
            except StopIteration as finished:
                results[index] = finished.value
                del running[index]
        if pairs:
            yield list(dict.fromkeys(pairs))
    return [results[index] for index in sorted(results)]
