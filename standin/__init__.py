"""A stand-in for a model provider, for the demo, the tests and the benchmarks. Not shipped."""

from .judges import Judge, by_embedding, by_shared_words, ranker, read_prompt
from .server import Fault, Request, StandIn, count_prompt, count_tokens
from .wire import ToolCall

__all__ = [
    "Fault",
    "Judge",
    "Request",
    "StandIn",
    "ToolCall",
    "by_embedding",
    "by_shared_words",
    "count_prompt",
    "count_tokens",
    "ranker",
    "read_prompt",
]
