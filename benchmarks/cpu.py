"""Our own CPU time and memory, with a judge that answers at once."""

from __future__ import annotations

import asyncio
import tracemalloc
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from random import Random
from statistics import median
from time import process_time
from typing import Any

from langchain_core.documents import Document
from langchain_core.language_models import SimpleChatModel
from llama_index.core.llms import CompletionResponse, CustomLLM, LLMMetadata
from llama_index.core.schema import NodeWithScore, TextNode
from tqdm import tqdm

from blitzrank_integrations import Reranker
from blitzrank_integrations.langchain import BlitzRankCompressor
from blitzrank_integrations.llama_index import BlitzRankPostprocessor
from examples.handbook import PASSAGES, QUESTION
from standin.judges import alphabetically
from standin.server import Messages

from . import authors
from .contenders import TOP_N, WINDOW
from .report import publish

_REPEATS = {20: 31, 100: 31, 1000: 7, 10_000: 3}
_MOST_FOR_AUTHORS = 1000


class _LangChainJudge(SimpleChatModel):
    _llm_type = "instant"

    def _call(self, messages: list[Any], *args: Any, **kwargs: Any) -> str:
        return alphabetically([{"role": "user", "content": messages[0].content}])


class _LlamaIndexJudge(CustomLLM):
    @property
    def metadata(self) -> LLMMetadata:
        return LLMMetadata(context_window=128_000)

    def complete(self, prompt: str, *args: Any, **kwargs: Any) -> CompletionResponse:
        return CompletionResponse(text=alphabetically([{"role": "user", "content": prompt}]))

    def stream_complete(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError


def run(args: Namespace) -> None:
    table: dict[str, dict[str, object]] = {}
    with asyncio.Runner() as loop:
        for count, repeats in tqdm(_REPEATS.items(), unit="size"):
            seconds: dict[str, list[float]] = {}
            for seed in range(repeats):
                for name, rank in _interfaces(_texts(count, seed), loop).items():
                    began = process_time()
                    rank()
                    seconds.setdefault(name, []).append(process_time() - began)
            if authors.PYTHON.exists() and count <= _MOST_FOR_AUTHORS:
                seconds["The authors' BlitzRank"] = _authors_seconds(count, repeats)
            for name, times in seconds.items():
                row = table.setdefault(name, {"Interface": name})
                row[f"{count:,} passages"] = f"{1000 * median(times):,.1f} ms"

        rank = _interfaces(_texts(max(_REPEATS), 0), loop)["Engine"]
        tracemalloc.start()
        rank()
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
    title = (
        f"Median CPU time for the top {TOP_N}. Peak allocation at the largest size: {peak:.0f} MB"
    )
    publish(args.out, "cpu", title, list(table.values()))


def _texts(count: int, seed: int) -> list[str]:
    rng, sentences = Random(seed), list(PASSAGES.values())
    return [
        f"{n:05} " + " ".join(rng.sample(sentences, 3)) for n in rng.sample(range(count), count)
    ]


def _interfaces(texts: list[str], loop: asyncio.Runner) -> dict[str, Callable[[], object]]:
    async def achat(messages: Messages) -> str:
        return alphabetically(messages)

    engine = Reranker(alphabetically, achat, top_n=TOP_N)
    compressor = BlitzRankCompressor(llm=_LangChainJudge(), top_n=TOP_N)
    postprocessor = BlitzRankPostprocessor(llm=_LlamaIndexJudge(), top_n=TOP_N)
    documents = [Document(text) for text in texts]
    nodes = [NodeWithScore(node=TextNode(text=text)) for text in texts]

    def awaited(coroutine: Any) -> None:
        async def discard_result() -> None:  # the runner would take the repr of a large result
            await coroutine

        loop.run(discard_result())

    return {
        "Engine": lambda: engine.rank(QUESTION, texts),
        "Engine, async": lambda: awaited(engine.arank(QUESTION, texts)),
        "LangChain": lambda: compressor.compress_documents(documents, QUESTION),
        "LangChain, async": lambda: awaited(compressor.acompress_documents(documents, QUESTION)),
        "LlamaIndex": lambda: postprocessor.postprocess_nodes(nodes, query_str=QUESTION),
        "LlamaIndex, async": lambda: awaited(
            postprocessor.apostprocess_nodes(nodes, query_str=QUESTION)
        ),
    }


def _authors_seconds(count: int, repeats: int) -> list[float]:
    with closing(authors.Authors(url=None)) as worker:
        runs = [
            worker.rank("BlitzRank", QUESTION, _texts(count, seed), TOP_N, WINDOW)
            for seed in (0, *range(repeats))
        ]
    return [result.cpu_seconds for result in runs[1:]]  # the first pays for imports
