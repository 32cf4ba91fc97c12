"""Which pairs the certificate is likely to need, from a sample of possible endings.

An ending is an order of the top places that agrees with the graph. To certify it, each of those
places must meet the next, and the last must meet everyone who could have come after it.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, reduce
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import exp
from operator import or_
from random import Random

from ..graph import players_in
from ..standings import Standings
from ..strategy import Limits
from ..verdict import Window

_MOST_ENDINGS, _FEWEST_ENDINGS = 64, 8
_PLACES_DRAWN = 6400  # over all endings, so that long rankings sample fewer

Needs = dict[tuple[int, int], int]
"""For each pair, the endings that need it, as a set of bits."""


@dataclass(frozen=True)
class Final:
    windows: list[Window]
    chance: float
    """The share of the endings that these windows certify."""

    @property
    def seats(self) -> int:
        return sum(map(len, self.windows))


@dataclass(frozen=True)
class Outlook:
    needs: Needs
    endings: int

    @classmethod
    def sample(cls, standings: Standings, leaders: list[int], rng: Random) -> Outlook:
        """Fill the places from the top by a race among the tiers whose betters are all placed.

        A tier's speed is the number of players at or below it. For a graph shaped like a forest,
        that makes every order that agrees with it equally likely. Ratings then tilt the race, with
        what the graph lacks: the input order, and brief looks that finalists have shed.
        """
        graph, ratings, top_n = standings.graph, standings.ratings, standings.top_n
        leader_of = {graph.tier(leader).bit_length(): leader for leader in leaders}
        unbeaten = [leader for leader in leaders if not graph.above(leader)]

        @cache
        def speed(leader: int) -> float:
            return (graph.below(leader) | graph.tier(leader)).bit_count() * exp(ratings[leader])

        @cache
        def followers(leader: int) -> list[tuple[int, int]]:
            losers = (p for member in players_in(graph.tier(leader)) for p in graph.digraph[member])
            tiers = {graph.tier(loser).bit_length() for loser in losers} & leader_of.keys()
            others = sorted({leader_of[tier] for tier in tiers} - {leader})
            return [(other, graph.above(other)) for other in others]

        needs: Needs = defaultdict(int)
        endings = max(_FEWEST_ENDINGS, min(_MOST_ENDINGS, _PLACES_DRAWN // top_n))
        for ending in range(endings):
            race = [(rng.expovariate(speed(leader)), leader) for leader in unbeaten]
            heapify(race)
            places, placed = [], 0
            while race:
                time, leader = heappop(race)
                places.append(leader)
                placed |= graph.tier(leader)
                if placed.bit_count() >= top_n:
                    break
                for follower, betters in followers(leader):
                    if betters & placed == betters:
                        heappush(race, (time + rng.expovariate(speed(follower)), follower))
            for a, b in (*pairwise(places), *((places[-1], other) for _, other in race)):
                needs[(a, b) if a < b else (b, a)] |= 1 << ending
        return cls(
            {pair: bits for pair, bits in needs.items() if not graph.are_related(*pair)}, endings
        )

    def players_needed(self, chance: float) -> int:
        """How many players have at least this chance of having to play again."""
        needed_in: dict[int, int] = defaultdict(int)
        for pair, endings in self.needs.items():
            for player in pair:
                needed_in[player] |= endings
        return sum(bits.bit_count() >= chance * self.endings for bits in needed_in.values())

    def finals(self, most: float, limits: Limits) -> list[Final]:
        """The best finals found of one window, two, and so on."""
        finals: list[Final] = []
        windows: list[Window] = []
        unmet = self.needs
        while unmet and len(windows) + 1 <= most:
            window = _densest_window(unmet, limits)
            windows = [*windows, window]
            seated = set(window)
            unmet = {pair: bits for pair, bits in unmet.items() if not seated.issuperset(pair)}
            finals.append(
                Final(windows, 1 - reduce(or_, unmet.values(), 0).bit_count() / self.endings)
            )
        return finals


def _densest_window(needs: Needs, limits: Limits) -> Window:
    """Start from everyone, and drop the least needed player until the rest fit."""
    ties: dict[int, dict[int, int]] = defaultdict(dict)
    for (a, b), endings in needs.items():
        ties[a][b] = ties[b][a] = endings.bit_count()
    need = {player: sum(partners.values()) for player, partners in ties.items()}
    while not limits.fits(list(need)):
        dropped = min(need, key=need.__getitem__)
        del need[dropped]
        for partner, weight in ties[dropped].items():
            if partner in need:
                need[partner] -= weight
    return [player for player, weight in need.items() if weight]
