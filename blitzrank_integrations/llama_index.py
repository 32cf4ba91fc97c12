"""The reranker as a LlamaIndex node postprocessor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import Field, InstanceOf, field_validator

try:
    from llama_index.core import Settings
    from llama_index.core.callbacks import CBEventType, EventPayload
    from llama_index.core.instrumentation import get_dispatcher  # type: ignore[attr-defined]
    from llama_index.core.instrumentation.events.rerank import ReRankEndEvent, ReRankStartEvent
    from llama_index.core.llms import LLM, ChatMessage, ChatResponse, CustomLLM, LLMMetadata
    from llama_index.core.postprocessor.types import BaseNodePostprocessor
    from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle
except ModuleNotFoundError as error:
    raise ImportError(
        "BlitzRankPostprocessor needs llama-index-core: "
        "install blitzrank-integrations[llama-index], or pip install llama-index-core"
    ) from error

from .candidates import checked_list
from .judge.chat import Messages, Reply
from .judge.context import OLLAMA_CONTEXT, is_ollama_url, prompt_limit
from .options import Options
from .ranking import Ranking
from .reranker import Reranker

__all__ = ["BlitzRankPostprocessor"]

dispatcher = get_dispatcher(__name__)

_RETRIEVAL_SCORE = "retrieval_score"
_USAGE_NAMES = [("prompt_tokens", "completion_tokens"), ("input_tokens", "output_tokens")]


class BlitzRankPostprocessor(BaseNodePostprocessor, Options):
    """Keeps the best `top_n` nodes, as judged by `llm`. It takes every engine option."""

    llm: InstanceOf[LLM] = Field(default_factory=lambda: Settings.llm, exclude=True, repr=False)
    metadata_mode: MetadataMode = MetadataMode.LLM
    """Which of a node's metadata the judge sees."""
    keep_retrieval_score: bool = False
    """Keep the retriever's score in the `retrieval_score` metadata of the returned copies."""

    @field_validator("llm", mode="before")
    @classmethod
    def _default_llm(cls, llm: object) -> object:
        return Settings.llm if llm is None else llm

    @classmethod
    def class_name(cls) -> str:
        return "BlitzRankPostprocessor"

    @dispatcher.span
    def rank(self, query: str | QueryBundle, nodes: Sequence[NodeWithScore]) -> Ranking:
        """The whole `Ranking`, in which a node is its index in `nodes`."""
        return self._engine().rank(_query_text(query), self._texts(nodes))

    @dispatcher.span
    async def arank(self, query: str | QueryBundle, nodes: Sequence[NodeWithScore]) -> Ranking:
        return await self._engine().arank(_query_text(query), self._texts(nodes))

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        query, nodes = _query_text(query_bundle), checked_list(nodes, NodeWithScore, "nodes")
        with self._events(query, nodes) as best:
            best += self._best(nodes, self.rank(query, nodes))
        return best

    async def _apostprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        query, nodes = _query_text(query_bundle), checked_list(nodes, NodeWithScore, "nodes")
        with self._events(query, nodes) as best:
            best += self._best(nodes, await self.arank(query, nodes))
        return best

    def _texts(self, nodes: Sequence[NodeWithScore]) -> list[str]:
        nodes = checked_list(nodes, NodeWithScore, "nodes")
        return [scored.node.get_content(self.metadata_mode) for scored in nodes]

    def _engine(self) -> Reranker:
        def chat(messages: Messages) -> Reply:
            return _reply(self.llm.chat(_chat_messages(messages)))

        async def achat(messages: Messages) -> Reply:
            return _reply(await self.llm.achat(_chat_messages(messages)))

        # CustomLLM's achat only calls chat, which would block the event loop.
        is_async = next(c for c in type(self.llm).__mro__ if "achat" in vars(c)) is not CustomLLM
        metadata = self._llm_metadata()
        limit = prompt_limit(metadata.context_window, metadata.num_output) if metadata else None
        if is_ollama_url(getattr(self.llm, "api_base", None)):
            limit = min(limit or OLLAMA_CONTEXT, OLLAMA_CONTEXT)
        return Reranker(chat, achat if is_async else None, **self._engine_options(limit))

    def _llm_metadata(self) -> LLMMetadata | None:
        try:
            return self.llm.metadata
        except ValueError:  # OpenAI, for a model name that it does not know
            return None

    @contextmanager
    def _events(self, query: str, nodes: list[NodeWithScore]) -> Iterator[list[NodeWithScore]]:
        """Report to both of LlamaIndex's event systems. The caller fills the list."""
        top_n = self.top_n or len(nodes)
        model = getattr(self._llm_metadata(), "model_name", "unknown")
        payload: dict[str, Any] = {
            EventPayload.NODES: nodes,
            EventPayload.MODEL_NAME: model,
            EventPayload.QUERY_STR: query,
            EventPayload.TOP_K: top_n,
        }
        best: list[NodeWithScore] = []
        dispatcher.event(ReRankStartEvent(query=query, nodes=nodes, top_n=top_n, model_name=model))
        with self.callback_manager.event(CBEventType.RERANKING, payload=payload) as event:
            yield best
            event.on_end(payload={EventPayload.NODES: best})
        dispatcher.event(ReRankEndEvent(nodes=best))

    def _best(self, nodes: list[NodeWithScore], ranking: Ranking) -> list[NodeWithScore]:
        return [self._rescored(nodes[index], ranking.scores[index]) for index in ranking.top]

    def _rescored(self, scored: NodeWithScore, score: float) -> NodeWithScore:
        node = scored.node.model_copy(update={"metadata": dict(scored.node.metadata)})
        if self.keep_retrieval_score:
            node.metadata[_RETRIEVAL_SCORE] = scored.score
            for hidden in ("excluded_llm_metadata_keys", "excluded_embed_metadata_keys"):
                setattr(node, hidden, [*getattr(node, hidden), _RETRIEVAL_SCORE])
        return scored.model_copy(update={"node": node, "score": score})


def _query_text(query: str | QueryBundle | None) -> str:
    if query is None:
        raise ValueError("BlitzRankPostprocessor needs a query: pass query_str or query_bundle")
    return query.query_str if isinstance(query, QueryBundle) else query


def _chat_messages(messages: Messages) -> list[ChatMessage]:
    return [ChatMessage(role=message["role"], content=message["content"]) for message in messages]


def _reply(response: ChatResponse) -> Reply:
    """Integrations report usage in different places, and under different names."""
    raw_usage = _field(response.raw, "usage")
    for usage in (response.additional_kwargs, raw_usage):
        for sent, received in _USAGE_NAMES:
            if _field(usage, sent) is not None:
                return Reply(
                    response.message.content or "", _field(usage, sent), _field(usage, received)
                )
    return Reply(response.message.content or "")


def _field(holder: object, name: str) -> Any:
    return holder.get(name) if isinstance(holder, dict) else getattr(holder, name, None)
