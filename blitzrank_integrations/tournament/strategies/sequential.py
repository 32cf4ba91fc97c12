"""The BlitzRank paper's schedule: the fewest calls, one after another."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from ..standings import Standings
from ..strategy import Limits
from ..verdict import Window
from .certifying import Certifying


@dataclass(frozen=True)
class SequentialBlitz(Certifying):
    """Each window takes one player from each of the least beaten unresolved tiers."""

    def plan(self, standings: Standings, limits: Limits, rng: Random) -> list[Window]:
        graph = standings.graph
        unresolved = [player for player in standings.field if not graph.is_resolved(player)]
        unresolved.sort(key=graph.record)
        window: list[int] = []
        seated_tiers = 0
        for player in unresolved:
            if seated_tiers >> player & 1:
                continue
            if not limits.fits([*window, player]):
                break
            window.append(player)
            seated_tiers |= graph.tier(player)
        return [window]
