"""The model that the examples use, chosen by the MODEL environment variable.

(unset)                  a stand-in server that ranks with a small local embedding model
stand-in:words           the same server, ranking by shared words; it downloads nothing
openai:gpt-4.1-mini      your own model; also anthropic:NAME and ollama:NAME
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel
from llama_index.llms.openai import OpenAI
from llama_index.llms.openai_like import OpenAILike

from standin import StandIn, by_embedding, by_shared_words
from standin.assistant import assistant
from standin.judges import EMBEDDING_MODEL

_KEYS = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY", "ollama": None}
_OPENAI_STYLE_URLS = {
    "anthropic": "https://api.anthropic.com/v1",
    "ollama": "http://localhost:11434/v1",
}


@dataclass(frozen=True)
class Model:
    provider: str
    name: str
    stand_in_url: str | None = None

    @classmethod
    def named(cls, setting: str) -> Model:
        provider, _, name = setting.partition(":")
        if provider not in _KEYS or not name:
            raise SystemExit(f"{setting!r} is not openai:NAME, anthropic:NAME or ollama:NAME")
        if (key := _KEYS[provider]) and not os.environ.get(key):
            raise SystemExit(f"{setting} needs the environment variable {key}")
        return cls(provider, name)

    def for_langchain(self) -> BaseChatModel:
        where = {"base_url": self.stand_in_url, "api_key": "none"} if self.stand_in_url else {}
        return init_chat_model(self.name, model_provider=self.provider, **where)

    def for_llama_index(self) -> OpenAI:
        url = self.stand_in_url or _OPENAI_STYLE_URLS.get(self.provider)
        if url is None:
            return OpenAI(model=self.name)
        key = None if self.stand_in_url else _KEYS[self.provider]
        return OpenAILike(
            model=self.name,
            api_base=url,
            api_key=os.environ[key] if key else "none",
            context_window=128_000,
            is_chat_model=True,
            is_function_calling_model=True,
        )


@contextmanager
def chosen_model() -> Iterator[Model]:
    setting = os.environ.get("MODEL") or "stand-in"
    if setting not in ("stand-in", "stand-in:words"):
        model = Model.named(setting)
        print(f"Model: {setting}\n")
        yield model
        return
    by_words = setting.endswith("words")
    method = "shared words" if by_words else f"the local embedding model {EMBEDDING_MODEL}"
    print(f"Model: a stand-in, not an LLM. A loopback server ranks by {method}.")
    print("For your own, set MODEL to openai:NAME, anthropic:NAME or ollama:NAME.\n")
    with StandIn(assistant(by_shared_words if by_words else by_embedding())) as server:
        yield Model("openai", "stand-in", f"{server.url}/v1")
