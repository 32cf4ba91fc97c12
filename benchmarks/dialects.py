"""Lets a judge that scores passages answer each peer's prompt in the form that it expects."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from string import ascii_uppercase

from standin.judges import Judge, Score, best_first, chain, read_prompt
from standin.server import Messages


def _ids(slots: list[int]) -> str:
    return json.dumps({"ranked_document_ids": slots})


def _winner(slots: list[int]) -> str:
    return f"Passage {ascii_uppercase[slots[0]]}"


def _grades(scores: list[float]) -> str:
    return "\n".join(
        f"Doc: {slot + 1}, Relevance: {min(10, max(1, round(3 + 1.5 * scores[slot])))}"
        for slot in best_first(scores)
    )


_LISTWISE = re.compile(r"^Document ID: \d+\n```(.*?)```\n\n(?=Document)", re.MULTILINE | re.DOTALL)
_LETTERED = re.compile(
    r'^Passage [A-Z]: "(.*?)"\n\n(?=Passage [A-Z]: |Output)', re.MULTILINE | re.DOTALL
)
_BATCHED = re.compile(
    r"^Document \d+:\n(?!<summary)(.*?)(?=\s*^(?:Document \d+:|Question:))",
    re.MULTILINE | re.DOTALL,
)


def passages_in(messages: Messages) -> tuple[list[str], Callable[[list[float]], str]]:
    """The passages of any contender's prompt, and how to write their scores as its reply."""
    if passages := read_prompt(messages)[1]:
        return passages, lambda scores: chain(best_first(scores))
    text = "\n".join(message["content"] for message in messages)
    if passages := _LISTWISE.findall(text):
        return passages, lambda scores: _ids(best_first(scores))
    if passages := _LETTERED.findall(text):
        return passages, lambda scores: _winner(best_first(scores))
    if passages := _BATCHED.findall(text):
        return passages, _grades
    raise ValueError(f"no passages found in the prompt {text[:200]!r}")


def answering(score: Score, query: str) -> Judge:
    def judge(messages: Messages) -> str:
        passages, write = passages_in(messages)
        return write(list(score(query, passages)))

    return judge
