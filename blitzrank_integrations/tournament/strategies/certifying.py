"""The loop that both BlitzRank schedules share: ask until the top is certified."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import replace
from math import log
from random import Random

from ..standings import Standings
from ..strategy import Limits, Rounds, Strategy
from ..verdict import Window

_OVER_BOUND = 1.25  # what schedules take in practice, against the paper's bound


def call_bound(players: int, top_n: int, window_size: int) -> float:
    """The BlitzRank paper's estimate of the calls needed."""
    top_n = max(1, min(top_n, players))
    return (players - 1 + (top_n - 1) * log(top_n, window_size)) / (window_size - 1)


class Certifying(Strategy):
    presentation = "retriever"
    can_skim = True

    @abstractmethod
    def plan(self, standings: Standings, limits: Limits, rng: Random) -> list[Window]:
        """The next round. At least one window holds two players that are not yet related."""

    def rounds(self, standings: Standings, limits: Limits, rng: Random) -> Rounds:
        size = limits.window_size
        while not standings.settled:
            if standings.graph.certifies(standings.top_n):  # but on brief looks alone
                standings.promote(standings.graph.contenders(standings.top_n))
                continue
            windows = self.plan(standings, replace(limits, window_size=size), rng)
            standings.promote(p for w in windows if not standings.is_heat(w) for p in w)
            graph, growth = standings.graph, standings.graph.growth
            yield windows
            # A partial reply can miss the open pairs of a large window, but not those of a pair.
            stuck = standings.graph is graph and graph.growth == growth
            size = max(2, max(map(len, windows)) // 2) if stuck else limits.window_size

    def cost(self, players: int, top_n: int, window_size: int) -> float:
        if players <= window_size:
            return 1
        return max(3, _OVER_BOUND * call_bound(players, top_n, window_size))
