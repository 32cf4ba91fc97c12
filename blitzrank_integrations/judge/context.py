"""How long a prompt a model can take."""

from __future__ import annotations

OLLAMA_CONTEXT = 4096
"""Ollama's smallest default. It cuts a longer prompt without an error, so none may be sent."""


def is_ollama_url(url: str | None) -> bool:
    """Ollama's OpenAI-style endpoint cuts prompts too, and only its port gives it away."""
    return ":11434" in (url or "")


def prompt_limit(context: int | None, reply_tokens: int | None = None) -> int | None:
    """The context, less what the model reserves for a reply (negative for "no limit")."""
    if context is None or context <= 0:
        return None
    return context - min(max(reply_tokens or 0, 0), context // 2)
