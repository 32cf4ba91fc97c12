"""The examples' corpus, with a keyword retriever for each framework."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bm25s
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever as LangChainRetriever
from llama_index.core.retrievers import BaseRetriever as LlamaIndexRetriever
from llama_index.core.schema import BaseNode, NodeWithScore, QueryBundle, TextNode

_CORPUS = tomllib.loads(Path(__file__).with_name("corpus.toml").read_text(encoding="utf-8"))
PASSAGES: dict[str, str] = _CORPUS["passages"]
QUERIES: list[dict[str, Any]] = _CORPUS["queries"]
QUESTION: str = QUERIES[0]["query"]


def search(query: str, texts: Sequence[str]) -> list[tuple[int, float]]:
    """Each text's index and BM25 score, best first."""
    index = bm25s.BM25()
    index.index(bm25s.tokenize(list(texts), show_progress=False), show_progress=False)
    [words] = bm25s.tokenize(query, return_ids=False, show_progress=False)
    return sorted(enumerate(map(float, index.get_scores(words))), key=lambda hit: -hit[1])


def chapters() -> dict[str, str]:
    """The passages joined into one text a topic."""
    topics: dict[str, list[str]] = {}
    for name, text in PASSAGES.items():
        topics.setdefault(name.partition("-")[0], []).append(text)
    return {topic: "\n\n".join(texts) for topic, texts in topics.items()}


class DocumentRetriever(LangChainRetriever):
    def _get_relevant_documents(self, query: str, **_: object) -> list[Document]:
        docs = [
            Document(text, id=name, metadata={"source": name}) for name, text in PASSAGES.items()
        ]
        return [docs[index] for index, _ in search(query, [doc.page_content for doc in docs])]


class NodeRetriever(LlamaIndexRetriever):
    def __init__(self, nodes: Sequence[BaseNode] = ()) -> None:
        super().__init__()
        self._nodes = nodes or [
            TextNode(text=text, id_=name, metadata={"source": name})
            for name, text in PASSAGES.items()
        ]

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        hits = search(query_bundle.query_str, [node.get_content() for node in self._nodes])
        return [NodeWithScore(node=self._nodes[index], score=score) for index, score in hits]
