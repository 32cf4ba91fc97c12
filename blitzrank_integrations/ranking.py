"""The result of a query."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal

import networkx as nx

from . import display
from .errors import RerankError

StopReason = Literal[
    "certified", "finished", "unjudged", "max_calls", "max_rounds", "timeout", "error"
]


@dataclass(frozen=True)
class Usage:
    calls: int
    """Every call to the model, retries included."""
    rounds: int
    retries: int
    input_tokens: int | None
    """None unless every reply reported it. So is `output_tokens`."""
    output_tokens: int | None
    seconds: float


@dataclass(frozen=True)
class Link:
    """One reply that put `winner` above `loser`."""

    winner: int
    loser: int
    round: int
    window: tuple[int, ...]
    """The passages that the reply placed, best first."""

    def __str__(self) -> str:
        return f"#{self.winner} beat #{self.loser} in round {self.round}"


@dataclass(frozen=True)
class Ranking:
    """Passages are named by their index in the input."""

    order: tuple[int, ...]
    """Every index once, best first."""
    top: tuple[int, ...]
    scores: tuple[float, ...] = field(repr=False)
    """`scores[index]` lies in (0, 1] and falls strictly along `order`."""
    tiers: tuple[tuple[int, ...], ...] = field(repr=False)
    """`order` in groups: passages that the replies put in a cycle, or that have the same text."""
    certified: bool
    """The replies settle `top`. That does not make the judge right."""
    stop_reason: StopReason
    unjudged: tuple[int, ...]
    """Passages that the model refused. Each keeps its input position."""
    usage: Usage
    graph: nx.DiGraph[int] = field(repr=False, compare=False)
    """Frozen. Edges run from winner to loser; a repeated text has `same_as` and no edges."""
    query: str = field(repr=False)
    texts: tuple[str, ...] = field(repr=False)
    error: RerankError | None = field(default=None, repr=False, compare=False)
    """Why `stop_reason` is "error"."""

    def tier_of(self, index: int) -> int:
        """The passage's place in `tiers`."""
        if index not in self._tier_numbers:
            raise ValueError(f"there is no passage {index!r} among {len(self.order)}")
        return self._tier_numbers[index]

    def explain(self, above: int, below: int) -> tuple[Link, ...]:
        """A chain of replies that puts one passage above another; empty if there is none."""
        if self.tier_of(above) > self.tier_of(below):
            return ()
        start, end = (self.graph.nodes[index].get("same_as", index) for index in (above, below))
        if not nx.has_path(self.graph, start, end):
            return ()
        edges = pairwise(nx.shortest_path(self.graph, start, end))
        links = []
        for (round_, window), group in groupby(edges, key=self._reply_behind):
            steps = list(group)
            links.append(Link(steps[0][0], steps[-1][1], round_, window))
        return tuple(links)

    def to_mermaid(self, top_n: int | None = None) -> str:
        """A flowchart of the tiers that hold the first `top_n` passages (by default, `top`)."""
        return display.mermaid(self, len(self.top) if top_n is None else top_n)

    def __str__(self) -> str:
        return display.text_table(self)

    def _repr_html_(self) -> str:
        return display.html_table(self)

    @cached_property
    def _tier_numbers(self) -> dict[int, int]:
        return {index: number for number, tier in enumerate(self.tiers) for index in tier}

    def _reply_behind(self, edge: tuple[int, int]) -> tuple[int, tuple[int, ...]]:
        return self.graph.edges[edge]["round"], self.graph.edges[edge]["window"]
