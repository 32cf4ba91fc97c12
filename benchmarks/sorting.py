"""The sorting baselines. Cut short, each returns its working order."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from random import Random

from .play import Order

Beats = Callable[[int, int], bool]


class OutOfCalls(Exception):
    pass


class Comparer:
    """Asks the judge about a pair, shown in a random direction."""

    def __init__(self, order: Order, max_calls: float, seed: int) -> None:
        self._order, self._max_calls, self._rng = order, max_calls, Random(seed)
        self.calls = 0

    def __call__(self, challenger: int, incumbent: int) -> bool:
        if self.calls >= self._max_calls:
            raise OutOfCalls
        self.calls += 1
        return self._order(self._rng.sample([challenger, incumbent], 2))[0] == challenger


def bubble_sort(count: int, top_n: int, beats: Beats) -> list[int]:
    items = list(range(count))
    with suppress(OutOfCalls):
        for place in range(top_n):
            for slot in range(count - 1, place, -1):
                if beats(items[slot], items[slot - 1]):
                    items[slot - 1], items[slot] = items[slot], items[slot - 1]
    return items


def heapsort(count: int, top_n: int, beats: Beats) -> list[int]:
    heap, best = list(range(count)), []

    def sink(slot: int) -> None:
        winner = slot
        for child in range(2 * slot + 1, min(2 * slot + 3, len(heap))):
            winner = child if beats(heap[child], heap[winner]) else winner
        if winner != slot:
            heap[slot], heap[winner] = heap[winner], heap[slot]
            sink(winner)

    with suppress(OutOfCalls):
        for slot in reversed(range(count // 2)):
            sink(slot)
        while heap and len(best) < top_n:
            heap[0], heap[-1] = heap[-1], heap[0]
            best.append(heap.pop())
            if len(best) < top_n:
                sink(0)
    return best + heap
