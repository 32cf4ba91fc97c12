"""Mohajer's top-k selection: a knockout in each group, and a heap of the groups' champions."""

from __future__ import annotations

from dataclasses import dataclass
from math import log2
from random import Random

from ..standings import Standings
from ..strategy import Limits, Rounds, Strategy
from .duels import Duels, Step, together


@dataclass(frozen=True)
class Mohajer(Strategy):
    """Compares two players at a time, and is exact for a consistent judge."""

    def rounds(self, standings: Standings, limits: Limits, rng: Random) -> Rounds:
        duels = Duels(standings, limits)
        field = standings.field
        places = min(standings.top_n, len(field))
        groups = [field[start::places] for start in range(places)]
        group_of = {player: group for group in groups for player in group}
        heap = _Heap(duels)
        champions = yield from together(_knockout(duels, group) for group in groups)
        yield from heap.build([champion for found in champions for champion in found])
        for _ in range(places - 1):
            group = group_of[heap.best]
            group.remove(heap.best)
            _, found = yield from together([heap.pop(), _knockout(duels, group)])
            for champion in found:
                yield from heap.push(champion)

    def cost(self, players: int, top_n: int, window_size: int) -> float:
        places = min(top_n, players)
        return players - 1 + 2 * (places - 1) * log2(players)


def _knockout(duels: Duels, players: list[int]) -> Step[list[int]]:
    """The champion, or nobody from an empty group. An odd one out advances free."""
    while len(players) > 1:
        pairs = zip(players[::2], players[1::2], strict=False)
        winners = yield from together(duels.winner(*pair) for pair in pairs)
        players = winners + players[2 * len(winners) :]
    return players


class _Heap:
    """A binary heap that compares by asking the judge."""

    def __init__(self, duels: Duels) -> None:
        self._duels = duels
        self._slots: list[int] = []

    @property
    def best(self) -> int:
        return self._slots[0]

    def build(self, players: list[int]) -> Step[None]:
        self._slots = players
        for depth in reversed(range(len(players).bit_length())):
            level = range(2**depth - 1, min(2 ** (depth + 1) - 1, len(players)))
            yield from together(map(self._sink, level))

    def pop(self) -> Step[list[int]]:
        self._swap(0, -1)
        popped = self._slots.pop()
        yield from self._sink(0)
        return [popped]

    def push(self, player: int) -> Step[None]:
        slot = len(self._slots)
        self._slots.append(player)
        while slot and (yield from self._better(parent := (slot - 1) // 2, slot)) == slot:
            self._swap(parent, slot)
            slot = parent

    def _sink(self, slot: int) -> Step[None]:
        while (child := 2 * slot + 1) < len(self._slots):
            if child + 1 < len(self._slots):
                child = yield from self._better(child, child + 1)
            if (yield from self._better(slot, child)) == slot:
                return
            self._swap(slot, child)
            slot = child

    def _better(self, slot: int, other: int) -> Step[int]:
        winner = yield from self._duels.winner(self._slots[slot], self._slots[other])
        return slot if winner == self._slots[slot] else other

    def _swap(self, slot: int, other: int) -> None:
        self._slots[slot], self._slots[other] = self._slots[other], self._slots[slot]
