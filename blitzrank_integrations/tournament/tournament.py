"""The tournament as its host sees it: propose a round, observe verdicts, read the order."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable
from math import inf
from random import Random
from typing import get_args

import networkx as nx

from .presentation import Presentation, present, showings
from .standings import Standings
from .strategies import StrategyName, resolve
from .strategy import Limits, Rounds, Strategy
from .verdict import Verdict, Window


class Tournament:
    """Finds the best `top_n` of `players`, numbered from 0 with the likeliest first.

    Any judge that can order a few players will do:

        while windows := tournament.propose():
            for window in windows:
                tournament.observe(best_first(window))

    `has_room` can refuse windows of more than two. `skimmed` are the players of whom the judge
    can take a cheaper, brief look.
    """

    def __init__(
        self,
        players: int,
        *,
        top_n: int | None = 5,
        window_size: int = 10,
        strategy: StrategyName | Strategy = "blitz",
        presentation: Presentation | None = None,
        seed: int = 0,
        has_room: Callable[[Window], bool] = lambda window: True,
        skimmed: Collection[int] = (),
    ) -> None:
        if players < 0 or window_size < 2 or (top_n is not None and top_n < 1):
            raise ValueError("players must be at least 0, top_n 1 and window_size 2")
        if presentation not in (None, *get_args(Presentation)):
            raise ValueError(f"presentation must be one of {', '.join(get_args(Presentation))}")
        self._strategy = resolve(strategy)
        self._presentation = presentation or self._strategy.presentation
        self._standings = Standings(players, min(top_n or players, players), skimmed)
        self._limits = Limits(
            window_size,
            lambda window: len(window) <= 2 or has_room(window),
            shuffled=self._presentation == "random",
        )
        self._rng = Random(seed)
        self._rounds = self._play()
        self._round = 0

    def propose(
        self, *, at_once: float = inf, calls_left: float = inf, rounds_left: float = inf
    ) -> list[tuple[int, ...]]:
        """The next round's windows, as they should be shown, or none when it is over.

        The arguments inform the plan; keeping to them is up to the caller. The most useful windows
        come first. A window that gets no verdict comes back if it is still needed.
        """
        calls_a_window = showings(self._presentation)
        self._limits.at_once = max(1, at_once / calls_a_window)
        self._limits.windows_left = max(1, calls_left / calls_a_window)
        self._limits.rounds_left = rounds_left
        self._round += 1
        windows = next(self._rounds, [])
        if not all(len(window) > 1 and self._limits.fits(window) for window in windows):
            raise ValueError(f"{self._strategy!r} proposed a window outside its limits")
        return [shown for w in windows for shown in present(w, self._presentation, self._rng)]

    def observe(self, ranked: Iterable[int], rest: Iterable[int] = ()) -> None:
        """Record that `ranked` stand in this order, best first, and all of them above `rest`."""
        ranked, rest = tuple(ranked), tuple(rest)
        players = ranked + rest
        if len(set(players)) < len(players) or not all(0 <= p < self.players for p in players):
            raise ValueError(f"a verdict names players from 0 to {self.players - 1}, each once")
        skimmed = frozenset(self._standings.skimmed.intersection(players))
        self._standings.record(Verdict(ranked, rest, self._round, skimmed))

    def withdraw(self, *players: int) -> None:
        """Go on without players that cannot be judged."""
        self._standings.withdraw(players)

    def is_heat(self, window: Window) -> bool:
        """Whether none of these players has been judged yet."""
        return self._standings.is_heat(window)

    def is_skimmed(self, player: int) -> bool:
        """Whether a brief look at this player is enough in the current round."""
        return player in self._standings.skimmed

    @property
    def players(self) -> int:
        return self._standings.players

    @property
    def withdrawn(self) -> frozenset[int]:
        return frozenset(self._standings.withdrawn)

    @property
    def certified(self) -> bool:
        """Whether the verdicts settle the top places among all the players."""
        standings = self._standings
        return standings.admitted == self.players and not standings.withdrawn and standings.settled

    @property
    def tiers(self) -> list[list[int]]:
        """Everyone but the withdrawn, best first. Players on a cycle share a tier."""
        standings = self._standings
        waiting = range(standings.admitted, self.players)
        return standings.tiers() + [[p] for p in waiting if p not in standings.withdrawn]

    @property
    def order(self) -> list[int]:
        return [player for tier in self.tiers for player in tier]

    @property
    def graph(self) -> nx.DiGraph[int]:
        """Edges run from winner to loser, and hold their `verdict`."""
        return self._standings.graph.digraph.copy(as_view=True)

    def _play(self) -> Rounds:
        """Rank as many as the budget can finish, then let more in while it lasts."""
        standings, limits = self._standings, self._limits

        def cost(players: int) -> float:
            return self._strategy.cost(players, standings.top_n, limits.window_size)

        while standings.admitted < self.players:
            budget = limits.windows_left + (cost(standings.admitted) if standings.admitted else 0)
            affordable = bisect_right(range(1, self.players + 1), budget, key=cost)
            standings.admit(min(self.players, max(affordable, standings.admitted + 1, 2)))
            yield from self._strategy.rounds(standings, limits, self._rng)
