"""The engine: options in, `Ranking` out."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from inspect import iscoroutinefunction
from typing import Any

from .candidates import Candidates
from .judge.chat import AsyncChat, Chat
from .options import Options
from .ranking import Ranking
from .run.dispatcher import Start
from .run.drivers import Tasks, Threads
from .run.referee import Referee

logger = logging.getLogger(__package__)


class Reranker:
    """Ranks texts for a query, with any chat model as the judge.

    `chat` takes a list of {"role", "content"} dicts and returns a string or a `Reply`. `achat` is
    its async twin; without one, `arank` runs `chat` in threads. `options` are those of `Options`.
    An instance keeps nothing between queries, so threads and tasks can share it.
    """

    def __init__(self, chat: Chat, achat: AsyncChat | None = None, **options: Any) -> None:
        if not callable(chat) or iscoroutinefunction(chat):
            raise TypeError(
                "chat must be a plain function; its async twin, if any, goes in as achat"
            )
        if achat is not None and not callable(achat):
            raise TypeError("achat must be an async function or None")
        self._chat, self._achat = chat, achat
        self.options = Options(**options)

    def __repr__(self) -> str:
        return f"Reranker({self.options!r})"

    def rank(self, query: str, texts: Iterable[str]) -> Ranking:
        """`texts` come in the retriever's order, likeliest first."""
        driver = Threads(self._chat)
        candidates, referee = self._prepare(query, texts, driver.start)
        driver.drive(referee.play())
        return self._conclude(query, candidates, referee)

    async def arank(self, query: str, texts: Iterable[str]) -> Ranking:
        driver = Tasks(self._chat, self._achat)
        candidates, referee = self._prepare(query, texts, driver.start)
        await driver.drive(referee.play())
        return self._conclude(query, candidates, referee)

    def _prepare(
        self, query: str, texts: Iterable[str], start: Start
    ) -> tuple[Candidates, Referee]:
        if not isinstance(query, str):
            raise TypeError(f"query must be a string, not {type(query).__name__}")
        if not query.strip():
            raise ValueError("query is blank: there is nothing to rank the passages against")
        candidates = Candidates(texts)
        return candidates, Referee(query, candidates.distinct, self.options, start)

    def _conclude(self, query: str, candidates: Candidates, referee: Referee) -> Ranking:
        tournament, error = referee.tournament, referee.error
        tiers = candidates.tiers(tournament)
        order = tuple(index for tier in tiers for index in tier)
        score_of = {index: 1 - place / len(order) for place, index in enumerate(order)}
        ranking = Ranking(
            order=order,
            top=order[: self.options.top_n],
            scores=tuple(score_of[index] for index in range(len(order))),
            tiers=tiers,
            certified=referee.stop_reason == "certified",
            stop_reason=referee.stop_reason,
            unjudged=candidates.unjudged(tournament),
            graph=candidates.graph(tournament),
            usage=referee.meter.usage(),
            query=query,
            texts=candidates.texts,
            error=error,
        )
        if error:
            error.ranking = ranking
            if self.options.on_error == "raise":
                raise error
        level = logging.WARNING if error or ranking.unjudged else logging.INFO
        summary = "Ranked %d passages (%d unjudged) and stopped on %r: %s"
        logger.log(
            level, summary, len(order), len(ranking.unjudged), ranking.stop_reason, ranking.usage
        )
        if self.options.on_ranking:
            self.options.on_ranking(ranking)
        return ranking
