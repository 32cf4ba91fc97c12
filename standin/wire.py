"""An answer in each provider's format."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Json


@dataclass(frozen=True)
class Answer:
    content: str | ToolCall
    model: str
    input_tokens: int
    output_tokens: int


def encode(path: str, answer: Answer, stream: bool) -> tuple[str, str]:
    """The content type and the body."""
    if path.endswith("/chat/completions") and stream:
        events = [*map(json.dumps, _openai_chunks(answer)), "[DONE]"]
        return "text/event-stream", "".join(f"data: {event}\n\n" for event in events)
    write = next(write for ending, write in _FORMATS.items() if path.endswith(ending))
    return "application/json", json.dumps(write(answer))


def _openai(answer: Answer, kind: str, choice: Json) -> Json:
    usage = {
        "prompt_tokens": answer.input_tokens,
        "completion_tokens": answer.output_tokens,
        "total_tokens": answer.input_tokens + answer.output_tokens,
    }
    finish = "stop" if isinstance(answer.content, str) else "tool_calls"
    return {
        "id": "stand-in",
        "object": kind,
        "created": 0,
        "model": answer.model,
        "choices": [{"index": 0, "finish_reason": finish, **choice}],
        "usage": usage,
    }


def _openai_message(content: str | ToolCall) -> Json:
    if isinstance(content, str):
        return {"role": "assistant", "content": content}
    function = {"name": content.name, "arguments": json.dumps(content.arguments)}
    call = {"index": 0, "id": "call_1", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


def _openai_chat(answer: Answer) -> Json:
    return _openai(answer, "chat.completion", {"message": _openai_message(answer.content)})


def _openai_completion(answer: Answer) -> Json:
    return _openai(answer, "text_completion", {"text": answer.content, "logprobs": None})


def _openai_chunks(answer: Answer) -> list[Json]:
    kind = "chat.completion.chunk"
    first = {"delta": _openai_message(answer.content), "finish_reason": None}
    return [_openai(answer, kind, first) | {"usage": None}, _openai(answer, kind, {"delta": {}})]


def _anthropic(answer: Answer) -> Json:
    return {
        "id": "stand-in",
        "type": "message",
        "role": "assistant",
        "model": answer.model,
        "content": [{"type": "text", "text": answer.content}],
        "stop_reason": "end_turn",
        "usage": {"input_tokens": answer.input_tokens, "output_tokens": answer.output_tokens},
    }


def _ollama(answer: Answer) -> Json:
    return {
        "model": answer.model,
        "message": {"role": "assistant", "content": answer.content},
        "done": True,
        "done_reason": "stop",
        "prompt_eval_count": answer.input_tokens,
        "eval_count": answer.output_tokens,
    }


_FORMATS = {
    "/chat/completions": _openai_chat,
    "/completions": _openai_completion,
    "/messages": _anthropic,
    "/api/chat": _ollama,
}
