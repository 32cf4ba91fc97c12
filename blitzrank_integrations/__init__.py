"""An LLM reranker. The adapters are in `.langchain` and `.llama_index`; this imports neither."""

from .errors import ProviderError, RerankError, UnreadableReplyError
from .judge.chat import Reply
from .judge.prompts import one_message, turn_per_passage
from .ranking import Link, Ranking, Usage
from .reranker import Reranker

__all__ = [
    "Link",
    "ProviderError",
    "Ranking",
    "Reply",
    "RerankError",
    "Reranker",
    "UnreadableReplyError",
    "Usage",
    "one_message",
    "turn_per_passage",
]
