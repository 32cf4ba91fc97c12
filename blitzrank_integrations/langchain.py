"""The reranker as a LangChain document compressor."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from pydantic import Field, InstanceOf

try:
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import BaseMessage
    from langchain_core.runnables import Runnable, RunnableConfig
except ModuleNotFoundError as error:
    raise ImportError(
        "BlitzRankCompressor needs langchain-core: "
        "install blitzrank-integrations[langchain], or pip install langchain-core"
    ) from error

from .candidates import checked_list
from .judge.chat import Messages, Reply
from .judge.context import OLLAMA_CONTEXT, is_ollama_url, prompt_limit
from .options import Options
from .ranking import Ranking
from .reranker import Reranker

__all__ = ["BlitzRankCompressor"]


class BlitzRankCompressor(BaseDocumentCompressor, Options):
    """Keeps the best `top_n` documents, as judged by `llm`. It takes every engine option."""

    llm: InstanceOf[Runnable[Any, Any]] = Field(exclude=True, repr=False)
    """A chat or completion model, wrapped or not."""
    to_text: Callable[[Document], str] = Field(
        default=attrgetter("page_content"), exclude=True, repr=False
    )
    """What the judge sees of a document."""

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks = None
    ) -> list[Document]:
        documents = checked_list(documents, Document, "documents")
        return _best(documents, self.rank(query, documents, callbacks))

    async def acompress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks = None
    ) -> list[Document]:
        documents = checked_list(documents, Document, "documents")
        return _best(documents, await self.arank(query, documents, callbacks))

    def rank(
        self, query: str, documents: Sequence[Document], callbacks: Callbacks = None
    ) -> Ranking:
        """The whole `Ranking`, in which a document is its index in `documents`."""
        return self._engine(callbacks).rank(query, self._texts(documents))

    async def arank(
        self, query: str, documents: Sequence[Document], callbacks: Callbacks = None
    ) -> Ranking:
        return await self._engine(callbacks).arank(query, self._texts(documents))

    def _texts(self, documents: Sequence[Document]) -> list[str]:
        return [self.to_text(doc) for doc in checked_list(documents, Document, "documents")]

    def _engine(self, callbacks: Callbacks) -> Reranker:
        models = list(_models(self.llm, {}))
        # It takes both the tag and the keyword to keep the judge out of an agent's token stream.
        config = RunnableConfig(
            callbacks=callbacks, run_name="BlitzRankJudge", tags=["blitzrank", "nostream"]
        )
        all_chat = all(isinstance(model, BaseChatModel) for model, _ in models)
        keywords: dict[str, Any] = {"stream": False} if all_chat else {}

        def chat(messages: Messages) -> str | Reply:
            return _reply(self.llm.invoke(messages, config, **keywords))

        async def achat(messages: Messages) -> str | Reply:
            return _reply(await self.llm.ainvoke(messages, config, **keywords))

        limit = min(filter(None, (_limit(*model) for model in models)), default=None)
        return Reranker(chat, achat, **self._engine_options(limit))


def _models(llm: Any, bound: dict[str, Any]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The models inside bindings, retries, fallbacks and the like, each with its bound keywords."""
    fields = vars(llm)  # not getattr, which wrappers forward to what they wrap
    inner = [fields.get(name) for name in ("bound", "runnable", "default", "first")]
    inner = [part for part in [*inner, *fields.get("fallbacks", ())] if isinstance(part, Runnable)]
    if not inner:
        yield llm, bound
    for part in inner:
        yield from _models(part, fields.get("kwargs", {}) | bound)


def _limit(model: Any, bound: dict[str, Any]) -> int | None:
    if hasattr(model, "num_ctx"):
        settings = bound.get("options") or vars(model)  # Ollama's options replace its fields
        return prompt_limit(settings.get("num_ctx") or OLLAMA_CONTEXT, settings.get("num_predict"))
    if is_ollama_url(getattr(model, "openai_api_base", None)):
        return OLLAMA_CONTEXT
    return prompt_limit((getattr(model, "profile", None) or {}).get("max_input_tokens"))


def _reply(answer: BaseMessage | str) -> str | Reply:
    if not isinstance(answer, BaseMessage):
        return answer
    usage = getattr(answer, "usage_metadata", None) or {}
    return Reply(str(answer.text), usage.get("input_tokens"), usage.get("output_tokens"))


def _best(documents: Sequence[Document], ranking: Ranking) -> list[Document]:
    def scored(index: int) -> Document:
        metadata = documents[index].metadata | {
            "relevance_score": ranking.scores[index],
            "blitzrank_tier": ranking.tier_of(index),
            "blitzrank_certified": ranking.certified,
        }
        return documents[index].model_copy(update={"metadata": metadata})

    return [scored(index) for index in ranking.top]
