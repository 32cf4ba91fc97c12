"""Plays a tournament on integers, for measurements in which the prompt has no part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from blitzrank_integrations.tournament import Tournament

Order = Callable[[Sequence[int]], list[int]]


class Spent(NamedTuple):
    calls: int
    rounds: int
    passages: int


def play(tournament: Tournament, order: Order, max_calls: float = inf) -> Spent:
    calls = rounds = passages = 0
    while calls < max_calls and (windows := tournament.propose(calls_left=max_calls - calls)):
        rounds += 1
        for window in windows[: int(min(len(windows), max_calls - calls))]:
            tournament.observe(order(window))
            calls += 1
            passages += len(window)
    return Spent(calls, rounds, passages)
