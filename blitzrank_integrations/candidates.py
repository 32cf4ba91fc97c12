"""The caller's texts as players in a tournament, and the way back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from itertools import groupby, islice
from typing import TypeVar

import networkx as nx

from .tournament import Tournament

MAX_PASSAGES = 10_000

T = TypeVar("T")


def checked_list(items: Iterable[T], kind: type, name: str) -> list[T]:
    if isinstance(items, str | bytes | Mapping | Set | kind) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a list of {kind.__name__}, not {type(items).__name__}")
    listed = list(islice(items, MAX_PASSAGES + 1))
    if len(listed) > MAX_PASSAGES:
        raise ValueError(f"at most {MAX_PASSAGES:,} {name} can be ranked: retrieve fewer")
    for index, item in enumerate(listed):
        if not isinstance(item, kind):
            raise TypeError(f"{name}[{index}] must be {kind.__name__}, not {type(item).__name__}")
    return listed


class Candidates:
    """Identical texts play as one, so that they are judged once."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = tuple(checked_list(texts, str, "texts"))
        copies: dict[str, list[int]] = {}
        for index, text in enumerate(self.texts):
            copies.setdefault(text, []).append(index)
        self.distinct = list(copies)
        self._copies = list(copies.values())

    def unjudged(self, tournament: Tournament) -> tuple[int, ...]:
        return tuple(sorted(i for player in tournament.withdrawn for i in self._copies[player]))

    def tiers(self, tournament: Tournament) -> tuple[tuple[int, ...], ...]:
        places = [
            (number, index)
            for number, tier in enumerate(tournament.tiers)
            for player in tier
            for index in self._copies[player]
        ]
        for index in self.unjudged(tournament):
            places.insert(index, (~index, index))  # a tier of its own, at its input position
        grouped = groupby(places, key=lambda place: place[0])
        return tuple(tuple(index for _, index in tier) for _, tier in grouped)

    def graph(self, tournament: Tournament) -> nx.DiGraph[int]:
        graph: nx.DiGraph[int] = nx.DiGraph()
        graph.add_nodes_from(range(len(self.texts)))
        first = [copies[0] for copies in self._copies]
        for original, *repeats in self._copies:
            for repeat in repeats:
                graph.nodes[repeat]["same_as"] = original
        for winner, loser, edge in tournament.graph.edges(data=True):
            verdict = edge["verdict"]
            window = tuple(first[player] for player in verdict.players)
            graph.add_edge(first[winner], first[loser], round=verdict.round, window=window)
        nx.freeze(graph)
        return graph
