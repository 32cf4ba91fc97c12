"""Many queries at once on one shared reranker, while 5% of calls fail and 5% are unreadable."""

from __future__ import annotations

import asyncio
import gc
import threading
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random, choice, random
from typing import Any

import psutil
from langchain_core.documents import Document
from langchain_openai import ChatOpenAI
from llama_index.core.schema import NodeWithScore, TextNode
from llama_index.llms.openai_like import OpenAILike
from tqdm import tqdm

from blitzrank_integrations import Ranking, Reranker, RerankError
from blitzrank_integrations.langchain import BlitzRankCompressor
from blitzrank_integrations.llama_index import BlitzRankPostprocessor
from standin import Fault, StandIn, read_prompt
from standin.judges import alphabetically
from standin.server import Messages

from .contenders import TOP_N
from .report import publish

_PASSAGES, _AT_ONCE, _STAGES = 100, 50, 4
_FAULT_RATE = 0.05
_JUNK = ["", "I can't help with that.", "[] > []", "<think>[1] > [2], or", "Received passage [3]."]


class _Judge:
    def __init__(self) -> None:
        self.mixed_prompts = 0

    def reply(self, messages: Messages) -> str:
        query, passages = read_prompt(messages)
        self.mixed_prompts += not all(passage.endswith(f" of {query}") for passage in passages)
        return (
            choice(_JUNK)
            if random() < _FAULT_RATE / (1 - _FAULT_RATE)
            else alphabetically(messages)
        )

    def chat(self, messages: Messages) -> str:
        if random() < _FAULT_RATE:
            raise ConnectionResetError
        return self.reply(messages)

    async def achat(self, messages: Messages) -> str:
        await asyncio.sleep(0)
        return self.chat(messages)


def run(args: Namespace) -> None:
    judge, outcomes, rows = _Judge(), Counter[str](), []
    faults = [Fault(429), Fault(500), Fault(503), Fault(0)]
    with (
        StandIn(
            lambda request: judge.reply(request.messages),
            fault=lambda request: choice(faults) if random() < _FAULT_RATE else None,
        ) as server,
        asyncio.Runner() as loop,
        tqdm(total=args.queries, unit="query") as bar,
    ):
        reranker, wrap = _reranker(args.via, judge, f"{server.url}/v1")

        def note(number: int, result: Ranking | None) -> None:
            outcomes[_outcome(number, result)] += 1
            bar.update()

        def ask(number: int) -> None:
            try:
                note(number, reranker.rank(f"query {number}", [*map(wrap, _texts(number))]))
            except RerankError:
                note(number, None)

        async def ask_in_turn(numbers: Any) -> None:
            for number in numbers:
                try:
                    note(
                        number,
                        await reranker.arank(f"query {number}", [*map(wrap, _texts(number))]),
                    )
                except RerankError:
                    note(number, None)

        async def ask_all(numbers: Any) -> None:
            await asyncio.gather(*(ask_in_turn(numbers) for _ in range(_AT_ONCE)))

        for stage in range(_STAGES):
            numbers = iter(range(stage, args.queries, _STAGES))
            if args.use_async:
                loop.run(ask_all(numbers))
            else:
                with ThreadPoolExecutor(_AT_ONCE) as pool:
                    list(pool.map(ask, numbers))
            rows.append(_snapshot(outcomes, judge))

    name = f"soak-{args.via}{'-async' if args.use_async else ''}"
    publish(
        args.out, name, f"{name}: {_AT_ONCE} queries at a time, consistent simulated judge", rows
    )
    if outcomes["Wrong"] or judge.mixed_prompts or outcomes["Exact"] < 0.995 * args.queries:
        raise SystemExit("The soak failed.")


def _reranker(via: str, judge: _Judge, url: str) -> tuple[Any, Callable[[str], object]]:
    """The clients' own retries are off, so that every fault reaches us."""
    client = {"model": "stand-in", "api_key": "none", "max_retries": 0}
    if via == "langchain":
        return BlitzRankCompressor(llm=ChatOpenAI(base_url=url, **client), top_n=TOP_N), Document
    if via == "llama-index":
        llm = OpenAILike(api_base=url, is_chat_model=True, **client)
        reranker = BlitzRankPostprocessor(llm=llm, top_n=TOP_N)
        return reranker, lambda text: NodeWithScore(node=TextNode(text=text))
    return Reranker(judge.chat, judge.achat, top_n=TOP_N), str


def _texts(number: int) -> list[str]:
    return [f"{n:03} of query {number}" for n in Random(number).sample(range(_PASSAGES), _PASSAGES)]


def _outcome(number: int, ranking: Ranking | None) -> str:
    if ranking is None:
        return "Errors"
    texts = _texts(number)
    is_exact = [texts[index] for index in ranking.top] == sorted(texts)[:TOP_N]
    return "Exact" if is_exact and ranking.certified and list(ranking.texts) == texts else "Wrong"


def _snapshot(outcomes: Counter[str], judge: _Judge) -> dict[str, object]:
    gc.collect()
    # The server has a thread for each connection that a client's pool keeps open.
    threads = [thread for thread in threading.enumerate() if "process_request" not in thread.name]
    return {
        "Queries": outcomes.total(),
        **{kind: outcomes[kind] for kind in ("Exact", "Errors", "Wrong")},
        "Mixed prompts": judge.mixed_prompts,
        "Threads": len(threads),
        "Memory": f"{psutil.Process().memory_info().rss / 1e6:.0f} MB",
    }
