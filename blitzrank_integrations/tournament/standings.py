"""Every verdict so far, and the order that they support."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from statistics import fmean

import networkx as nx

from .graph import TournamentGraph
from .ratings import rate, seeding
from .verdict import Verdict, Window


class Standings:
    """Players are numbered from 0, likeliest first. The graph holds those in the field.

    With skimming, a verdict on brief looks only serves to keep players out of the finals:
    a player promoted to the finals sheds its brief defeats.
    """

    def __init__(self, players: int, top_n: int, skimmed: Collection[int] = ()) -> None:
        self.players = players
        self.top_n = top_n
        self.verdicts: list[Verdict] = []
        self.seen: set[int] = set()
        self.withdrawn: set[int] = set()
        self.admitted = 0  # a small budget lets only the first players into the field
        self.skimmed = set(skimmed)  # the long ones, until they are promoted
        self.unpromoted = set(range(players) if skimmed else ())  # long or short
        self._prior = seeding(players)
        self._ratings: list[float] | None = None
        self._rebuild()

    def record(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)
        self.seen.update(verdict.players)
        self._ratings = None
        self._link(verdict)

    def admit(self, players: int) -> None:
        self.admitted = players
        self._rebuild()

    def withdraw(self, players: Iterable[int]) -> None:
        self.withdrawn.update(players)
        self._rebuild()

    def promote(self, players: Iterable[int]) -> None:
        if finalists := self.unpromoted.intersection(players):
            self.unpromoted -= finalists
            self.skimmed -= finalists
            self._rebuild()

    def is_heat(self, window: Window) -> bool:
        return self.seen.isdisjoint(window)

    @property
    def ratings(self) -> list[float]:
        if self._ratings is None:
            everyone = range(self.players)
            wins = [edge for verdict in self.verdicts for edge in verdict.edges(everyone)]
            self._ratings = rate(self._prior, wins)
        return self._ratings

    @property
    def settled(self) -> bool:
        """Whether the top of the field, as admitted, is beyond doubt."""
        return self.graph.certifies(self.top_n) and not (
            self.unpromoted and self.unpromoted.intersection(self.graph.contenders(self.top_n))
        )

    def tiers(self) -> list[list[int]]:
        """The field, best first. The graph decides wherever it can, and ratings elsewhere."""
        ratings = self.ratings
        condensed = nx.condensation(self.graph.digraph)
        members: dict[int, list[int]] = {
            tier: sorted(node["members"], key=lambda player: (-ratings[player], player))
            for tier, node in condensed.nodes.items()
        }
        best_first = nx.lexicographical_topological_sort(
            condensed, key=lambda tier: -fmean([ratings[player] for player in members[tier]])
        )
        return [members[tier] for tier in best_first]

    def _rebuild(self) -> None:
        self.field = [player for player in range(self.admitted) if player not in self.withdrawn]
        self._in_field = set(self.field)
        self.graph = TournamentGraph(self.field)
        for verdict in self.verdicts:
            self._link(verdict)

    def _link(self, verdict: Verdict) -> None:
        for winner, loser in self._edges(verdict):
            self.graph.add(winner, loser, verdict)

    def _edges(self, verdict: Verdict) -> Iterator[tuple[int, int]]:
        present = self._in_field.intersection(verdict.players)
        if not verdict.skimmed:
            yield from verdict.edges(present)
            return
        # What stands of a skimmed verdict: the order of those read whole, and outsiders' defeats.
        yield from verdict.edges(present - verdict.skimmed)
        outsiders = present & self.unpromoted
        yield from verdict.edges(outsiders)
        for finalist in sorted(present - outsiders):
            yield from (e for e in verdict.edges(outsiders | {finalist}) if e[0] == finalist)
