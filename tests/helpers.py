"""A consistent judge ranks texts alphabetically, so the right answer is always `sorted(texts)`."""

import asyncio
from dataclasses import dataclass
from random import Random

from langchain_anthropic import ChatAnthropic
from langchain_core.documents import Document
from langchain_ollama import ChatOllama
from langchain_openai import ChatOpenAI
from llama_index.core.schema import NodeWithScore, TextNode
from llama_index.llms.openai import OpenAI
from llama_index.llms.openai_like import OpenAILike

from blitzrank_integrations import Reranker
from blitzrank_integrations.langchain import BlitzRankCompressor
from blitzrank_integrations.llama_index import BlitzRankPostprocessor
from standin import read_prompt
from standin.judges import alphabetically

KEY = "sk-test-0123456789abcdefSECRET"
QUERY = "the lowest number"
STRATEGIES = ["blitz", "blitz-sequential", "mohajer", "pac"]
EXACT_STRATEGIES = STRATEGIES[:3]
NO_WAIT = {"retry-after": "0"}


def shuffled(count, seed=0, tail=""):
    return [f"{number:05} text{tail}" for number in Random(seed).sample(range(count), count)]


def top(ranking):
    return [ranking.texts[index] for index in ranking.top]


def shown(messages):
    return read_prompt(messages)[1]


def documents(texts):
    return [Document(text, id=f"d{n}", metadata={"n": n}) for n, text in enumerate(texts)]


def nodes(texts):
    return [
        NodeWithScore(node=TextNode(text=text, id_=f"d{n}"), score=-n)
        for n, text in enumerate(texts)
    ]


class Recorder:
    """A judge that keeps its prompts."""

    def __init__(self, judge=alphabetically):
        self.judge, self.prompts = judge, []

    def __call__(self, messages):
        self.prompts.append(messages)
        return self.judge(messages)


class HttpError(Exception):
    def __init__(self, status, message="failed", headers=NO_WAIT):
        super().__init__(message)
        self.status_code, self.headers = status, headers


@dataclass
class Engine:
    """Ranks through one of the engine's drivers."""

    mode: str

    def __call__(self, chat, texts, query=QUERY, **options):
        async def achat(messages):
            await asyncio.sleep(0)
            return chat(messages)

        if self.mode == "sync":
            return Reranker(chat, **options).rank(query, texts)
        return asyncio.run(Reranker(chat, achat, **options).arank(query, texts))


def client(name, url, **settings):
    """A real client, with its own retries off."""
    keyed = {"api_key": KEY, "max_retries": 0} | settings
    match name:
        case "langchain-openai":
            return ChatOpenAI(**{"model": "gpt-4.1-mini", "base_url": f"{url}/v1"} | keyed)
        case "langchain-anthropic":
            return ChatAnthropic(**{"model": "claude-haiku-4-5", "base_url": url} | keyed)
        case "langchain-ollama":
            return ChatOllama(**{"model": "llama3.2", "base_url": url} | settings)
        case "llama-index-openai":
            return OpenAI(**{"model": "gpt-4.1-mini", "api_base": f"{url}/v1"} | keyed)
        case "llama-index-openai-like":
            return OpenAILike(
                **{"model": "local", "api_base": f"{url}/v1", "is_chat_model": True} | keyed
            )


@dataclass
class Adapter:
    """Ranks through whichever adapter suits the model."""

    mode: str
    llm: object

    def __call__(self, texts, query=QUERY, **options):
        if isinstance(self.llm, OpenAI):
            reranker, items = BlitzRankPostprocessor(llm=self.llm, **options), nodes(texts)
        else:
            reranker, items = BlitzRankCompressor(llm=self.llm, **options), documents(texts)
        if self.mode == "sync":
            return reranker.rank(query, items)
        return asyncio.run(reranker.arank(query, items))
