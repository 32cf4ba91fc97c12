"""The rerankers that `--run` names: ours with any options, and the peers' real packages."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cached_property, partial
from typing import Any

from langchain_classic.retrievers.document_compressors import LLMListwiseRerank
from langchain_core.documents import Document
from llama_index.core.postprocessor import LLMRerank
from llama_index.core.postprocessor.rankGPT_rerank import RankGPTRerank
from llama_index.core.schema import NodeWithScore, TextNode

from blitzrank_integrations import Reranker, one_message, turn_per_passage
from blitzrank_integrations.langchain import BlitzRankCompressor
from blitzrank_integrations.llama_index import BlitzRankPostprocessor
from blitzrank_integrations.options import Options
from examples.models import Model
from standin import StandIn

from .authors import Authors
from .collection import Query
from .tally import Tally

Contender = Callable[[Query, int, Tally], list[int]]
"""From a query, a seed and a judge to the best candidates' indices."""

TOP_N, WINDOW = 10, 10
AUTHORS = ["BlitzRank", "SlidingWindow", "SetWise", "PairWise", "TourRank", "AcuRank"]
FRAMEWORK_PEERS = ["LLMListwiseRerank", "RankGPTRerank", "LLMRerank"]
ADAPTERS = ["langchain", "langchain-async", "llama-index", "llama-index-async"]

_SERIAL = {*AUTHORS, "LLMListwiseRerank", "RankGPTRerank"}
_LONG_ENOUGH_TO_OVERLAP = 0.25  # seconds; over HTTP, parallel calls only show as such if they last
_PROMPTS = {prompt.__name__: prompt for prompt in (one_message, turn_per_passage)}


def parse_options(spec: str) -> dict[str, Any]:
    """`window_size=20,skim=true` as keyword arguments."""
    options: dict[str, Any] = {"top_n": TOP_N, "window_size": WINDOW, "max_concurrency": 1000}
    for setting in spec.split(",") if spec != "default" else ():
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            peers = ", ".join(AUTHORS + FRAMEWORK_PEERS)
            raise SystemExit(f"--run {spec}: expected default, OPTION=VALUE,... or one of {peers}")
        options[name] = _PROMPTS.get(value, value)
        with suppress(ValueError):
            options[name] = json.loads(value.lower().replace("none", "null"))
    if options.get("via", ADAPTERS[0]) not in ADAPTERS:
        raise SystemExit(f"--run {spec}: via must be one of {', '.join(ADAPTERS)}")
    try:
        Options(**{name: value for name, value in options.items() if name != "via"})
    except ValueError as error:
        raise SystemExit(f"--run {spec}: {error}") from error
    return options


class Arena(ExitStack):
    """Holds what contenders share: an event loop, a loopback server and its clients."""

    def contender(self, spec: str) -> Contender:
        if spec in AUTHORS:
            return self._over_http(spec, partial(self._by_authors, spec))
        if spec in FRAMEWORK_PEERS:
            return self._over_http(spec, partial(self._by_framework, spec))
        options = parse_options(spec)
        if via := options.pop("via", None):
            return self._over_http(spec, partial(self._by_adapter, via, options))

        def by_engine(query: Query, seed: int, tally: Tally) -> list[int]:
            engine = Reranker(tally.chat, tally.achat, **({"seed": seed} | options))
            return list(self._loop.run(engine.arank(query.query, query.texts)).order)

        return by_engine

    def _over_http(self, spec: str, rank: Callable[[Query, int], list[int]]) -> Contender:
        def contender(query: Query, seed: int, tally: Tally) -> list[int]:
            if spec not in _SERIAL and not tally.delay:
                tally.delay = lambda: _LONG_ENOUGH_TO_OVERLAP
            self._server.judge = lambda request: tally.chat(request.messages)
            return rank(query, seed)

        return contender

    def _by_authors(self, ranker: str, query: Query, seed: int) -> list[int]:
        return self._authors.rank(ranker, query.query, query.texts, TOP_N, WINDOW).order

    def _by_framework(self, name: str, query: Query, seed: int) -> list[int]:
        if name == "LLMListwiseRerank":
            return self._compress(LLMListwiseRerank.from_llm(self._langchain, top_n=TOP_N), query)
        peer = LLMRerank if name == "LLMRerank" else RankGPTRerank
        return self._postprocess(peer(llm=self._llama_index, top_n=TOP_N), query, in_loop=True)

    def _by_adapter(self, via: str, options: dict[str, Any], query: Query, seed: int) -> list[int]:
        options, in_loop = {"seed": seed} | options, via.endswith("-async")
        if via.startswith("langchain"):
            return self._compress(
                BlitzRankCompressor(llm=self._langchain, **options), query, in_loop
            )
        return self._postprocess(
            BlitzRankPostprocessor(llm=self._llama_index, **options), query, in_loop
        )

    def _compress(self, compressor: Any, query: Query, in_loop: bool = False) -> list[int]:
        documents = [Document(text, id=str(index)) for index, text in enumerate(query.texts)]
        if in_loop:
            best = self._loop.run(compressor.acompress_documents(documents, query.query))
        else:
            best = compressor.compress_documents(documents, query.query)
        return [int(document.id) for document in best]

    def _postprocess(self, postprocessor: Any, query: Query, in_loop: bool) -> list[int]:
        nodes = [
            NodeWithScore(node=TextNode(text=t, id_=str(i))) for i, t in enumerate(query.texts)
        ]
        if in_loop:
            best = self._loop.run(postprocessor.apostprocess_nodes(nodes, query_str=query.query))
        else:
            best = postprocessor.postprocess_nodes(nodes, query_str=query.query)
        return [int(node.node_id) for node in best]

    @cached_property
    def _loop(self) -> asyncio.Runner:
        return self.enter_context(asyncio.Runner())

    @cached_property
    def _server(self) -> StandIn:
        return self.enter_context(StandIn(lambda request: ""))

    @cached_property
    def _authors(self) -> Authors:
        return self.enter_context(closing(Authors(self._server.url)))

    @cached_property
    def _langchain(self) -> Any:
        return Model("openai", "stand-in", f"{self._server.url}/v1").for_langchain()

    @cached_property
    def _llama_index(self) -> Any:
        return Model("openai", "stand-in", f"{self._server.url}/v1").for_llama_index()
