"""Judges that read a ranking prompt and score its passages."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from threading import Lock

from .server import Messages

Score = Callable[[str, Sequence[str]], Sequence[float]]
"""From a query and passages to a number for each, higher being better."""
Judge = Callable[[Messages], str]

EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"

_QUERY = re.compile(r"^Query: (.*)", re.MULTILINE)
_PASSAGE = re.compile(r"^(?:\w+: )?\[\d+\] (.*)", re.MULTILINE)


def read_prompt(messages: Messages) -> tuple[str, list[str]]:
    """The query and the passages."""
    text = "\n".join(message["content"] for message in messages if message["role"] == "user")
    query = _QUERY.search(text)
    return query[1] if query else "", _PASSAGE.findall(text)


def best_first(scores: Sequence[float]) -> list[int]:
    return sorted(range(len(scores)), key=lambda slot: -scores[slot])


def chain(slots: Sequence[int]) -> str:
    return " > ".join(f"[{slot + 1}]" for slot in slots)


def ranker(score: Score) -> Judge:
    return lambda messages: chain(best_first(score(*read_prompt(messages))))


def alphabetically(messages: Messages) -> str:
    """A consistent judge whose right answer is `sorted(texts)`."""
    passages = read_prompt(messages)[1]
    return chain(sorted(range(len(passages)), key=passages.__getitem__))


def by_shared_words(query: str, passages: Sequence[str]) -> list[float]:
    """Needs no model."""
    asked = set(re.findall(r"\w+", query.lower()))
    words = [set(re.findall(r"\w+", passage.lower())) for passage in passages]
    return [len(asked & held) / len(asked | held) for held in words]


def by_embedding() -> Score:
    """Cosine similarity under a small local ONNX model, downloaded on first use."""
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    TextEmbedding.add_custom_model(
        EMBEDDING_MODEL,
        pooling=PoolingType.MEAN,
        normalization=True,
        sources=ModelSource(hf=EMBEDDING_MODEL),
        dim=384,
    )
    model, lock = TextEmbedding(EMBEDDING_MODEL), Lock()
    embed = cache(lambda text: next(iter(model.embed([text]))))

    def score(query: str, passages: Sequence[str]) -> list[float]:
        with lock:
            return [float(embed(query) @ embed(passage)) for passage in passages]

    return score
