"""PAC + Bubble: sift the likeliest players against a few anchors, then sort those that pass."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from ..standings import Standings
from ..strategy import Limits, Rounds, Strategy
from .duels import Duels, Step, together


@dataclass(frozen=True)
class Pac(Strategy):
    """Compares two players at a time. It looks only at a pool, so it is not exact."""

    pool_multiplier: int = 3
    """The pool is the first `pool_multiplier * top_n` players."""

    def __post_init__(self) -> None:
        if type(self.pool_multiplier) is not int or self.pool_multiplier < 1:
            raise ValueError("pool_multiplier must be a whole number of at least 1")

    def rounds(self, standings: Standings, limits: Limits, rng: Random) -> Rounds:
        duels = Duels(standings, limits)
        field, places = standings.field, standings.top_n
        shortlist = field[:places]
        if len(field) > places:
            sifted = yield from self._sift(duels)
            if len(sifted) >= places:
                shortlist = sorted(sifted)[:places]
        yield from _bubble(duels, shortlist)

    def cost(self, players: int, top_n: int, window_size: int) -> float:
        """The sift alone: cut short, it leaves verdicts against distant anchors and little else."""
        return _anchors(top_n) * min(players, self.pool_multiplier * top_n)

    def _sift(self, duels: Duels) -> Step[set[int]]:
        field, places = duels.standings.field, duels.standings.top_n
        count = min(_anchors(places), len(field))
        anchors = [field[index * len(field) // count] for index in range(count)]
        pool = field[: self.pool_multiplier * places]
        # Player by player, so that a short budget goes to the likeliest.
        pairs = [(anchor, player) for player in pool for anchor in anchors if anchor != player]
        results = yield from together(duels.winner(*pair) for pair in pairs)

        winners = {anchor: {anchor}.intersection(pool) for anchor in anchors}
        for (anchor, player), winner in zip(pairs, results, strict=True):
            if winner == player:
                winners[anchor].add(player)
        sifted: set[int] = set()
        for passed in sorted(winners.values(), key=len):
            if len(sifted) < places:
                sifted |= passed
        return sifted


def _anchors(places: int) -> int:
    return max(3, places // 2)


def _bubble(duels: Duels, players: list[int]) -> Step[None]:
    """Odd-even transposition: the bubble sort whose comparisons share rounds."""
    last_swap = -1
    for sweep in range(len(players)):
        if sweep > last_swap + 2:  # every neighbour has met without a swap
            return
        slots = range(sweep % 2, len(players) - 1, 2)
        winners = yield from together(duels.winner(*players[i : i + 2]) for i in slots)
        for slot, winner in zip(slots, winners, strict=True):
            if winner != players[slot]:
                players[slot : slot + 2] = winner, players[slot]
                last_swap = sweep
