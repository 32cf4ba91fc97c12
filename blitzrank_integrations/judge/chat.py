"""How the engine talks to a model."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

Messages = list[dict[str, str]]
"""Each has a "role" and a "content"."""


@dataclass(frozen=True)
class Reply:
    text: str
    input_tokens: int | None = None
    output_tokens: int | None = None


Chat = Callable[[Messages], str | Reply]
AsyncChat = Callable[[Messages], Awaitable[str | Reply]]


def as_reply(answer: object) -> Reply:
    reply = answer if isinstance(answer, Reply) else None
    text = reply.text if reply else answer
    if text is None:  # what clients give for a refusal
        text = ""
    if not isinstance(text, str):
        raise TypeError(f"chat must return a string or a Reply, not {type(text).__name__}")
    return replace(reply, text=text) if reply else Reply(text)
