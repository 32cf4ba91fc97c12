"""Who beat whom, and everything that follows from it.

An edge runs from winner to loser. Players on a cycle form a tier. A player is *resolved* when
a path relates it to every other.

Schedules ask "what is above this player?" thousands of times a round, so the transitive closure
is kept beside the networkx graph: one integer a player, used as a set of bits.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import networkx as nx

from .verdict import Verdict


def as_bits(players: Iterable[int]) -> int:
    return sum(1 << player for player in players)


def players_in(bits: int) -> Iterator[int]:
    while bits:
        player = bits.bit_length() - 1
        yield player
        bits ^= 1 << player


class Record(NamedTuple):
    """How many players are known to be above and below one, its own tier aside."""

    above: int
    below: int
    is_resolved: bool


class TournamentGraph:
    def __init__(self, players: Iterable[int]) -> None:
        self.digraph: nx.DiGraph[int] = nx.DiGraph()
        self.digraph.add_nodes_from(players)
        # Both sets hold the player itself, so that their intersection is its tier.
        self._up = {player: 1 << player for player in self.digraph}
        self._down = dict(self._up)
        self._records: dict[int, Record] = {}  # counting bits is slow in a large field
        self.growth = 0  # rises whenever an edge tells something new

    def add(self, winner: int, loser: int, verdict: Verdict) -> None:
        self.digraph.add_edge(winner, loser, verdict=verdict)
        if self._up[loser] >> winner & 1:
            return
        self.growth += 1
        uppers, lowers = self._up[winner], self._down[loser]
        raised, lowered = uppers & ~self._up[loser], lowers & ~self._down[winner]
        for player in players_in(raised):
            self._down[player] |= lowers
            self._records.pop(player, None)
        for player in players_in(lowered):
            self._up[player] |= uppers
            self._records.pop(player, None)

    def tier(self, player: int) -> int:
        return self._up[player] & self._down[player]

    def above(self, player: int) -> int:
        return self._up[player] & ~self._down[player]

    def below(self, player: int) -> int:
        return self._down[player] & ~self._up[player]

    def related(self, player: int) -> int:
        return self._up[player] | self._down[player]

    def record(self, player: int) -> Record:
        if player not in self._records:
            tier = self.tier(player).bit_count()
            above, below = (reach[player].bit_count() - tier for reach in (self._up, self._down))
            self._records[player] = Record(above, below, above + tier + below == len(self._up))
        return self._records[player]

    def is_resolved(self, player: int) -> bool:
        return self.record(player).is_resolved

    def are_related(self, one: int, other: int) -> bool:
        return bool(self.related(one) >> other & 1)

    def contenders(self, top_n: int) -> list[int]:
        """Those that fewer than `top_n` others are known to beat, the least beaten first."""
        beaten_by = {player: self.record(player).above for player in self._up}
        return sorted((p for p in beaten_by if beaten_by[p] < top_n), key=beaten_by.__getitem__)

    def certifies(self, top_n: int) -> bool:
        return all(map(self.is_resolved, self.contenders(top_n)[:top_n]))
