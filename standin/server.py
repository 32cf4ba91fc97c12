"""A loopback server that speaks enough of the OpenAI, Anthropic and Ollama APIs for clients."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread
from typing import Any, Self

from llama_index.core.utils import get_tokenizer

from .wire import Answer, Json, ToolCall, encode

Messages = list[dict[str, str]]


def count_tokens(text: str) -> int:
    """In cl100k, which llama-index-core ships."""
    return len(get_tokenizer()(text))


def count_prompt(messages: Messages) -> int:
    return sum(count_tokens(message["content"]) + 4 for message in messages)


@dataclass(frozen=True)
class Request:
    number: int
    """From 0, in order of arrival."""
    messages: Messages
    body: Json


@dataclass(frozen=True)
class Fault:
    """An HTTP error, or with status 0 a connection that closes without a reply."""

    status: int
    message: str = "stand-in fault"
    code: str | None = None
    headers: dict[str, str] = field(default_factory=dict)


class StandIn(ThreadingHTTPServer):
    """Serves inside a `with` block. Its judge, delay and fault may be swapped while it runs."""

    request_queue_size = 1024

    def __init__(
        self,
        judge: Callable[[Request], str | ToolCall],
        *,
        delay: Callable[[Request], float] = lambda request: 0,
        fault: Callable[[Request], Fault | None] = lambda request: None,
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.judge, self.delay, self.fault = judge, delay, fault
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = self.input_tokens = self.output_tokens = 0
        self._lock, self._closing = Lock(), Event()
        count_tokens("")  # load the tokenizer now, not in many threads at once

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self.shutdown()
        self.server_close()

    def answer(self, body: Json) -> Answer | Fault:
        with self._lock:
            request = Request(self.calls, _messages(body), body)
            self.calls += 1
        self._closing.wait(self.delay(request))
        if fault := self.fault(request):
            return fault
        content = self.judge(request)
        sent, received = count_prompt(request.messages), count_tokens(str(content))
        with self._lock:
            self.input_tokens += sent
            self.output_tokens += received
        return Answer(content, body["model"], sent, received)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: StandIn

    def handle(self) -> None:
        with suppress(ConnectionError):  # clients hang up on cancelled calls
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        data = self.rfile.read(length)
        if len(data) < length:
            raise ConnectionResetError
        body = json.loads(data)
        answer = self.server.answer(body)
        if isinstance(answer, Answer):
            self._send(200, *encode(self.path, answer, body.get("stream", False)), {})
        elif answer.status:
            error = {"error": {"message": answer.message, "type": "error", "code": answer.code}}
            self._send(answer.status, "application/json", json.dumps(error), answer.headers)
        else:
            self.close_connection = True

    def _send(self, status: int, kind: str, body: str, headers: dict[str, str]) -> None:
        data = body.encode()
        self.send_response_only(status)
        own = {"Server": "blitzrank-stand-in", "Content-Type": kind, "Content-Length": len(data)}
        for name, value in (own | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)


def _messages(body: Json) -> Messages:
    def text(content: Any) -> str:
        if isinstance(content, list):
            return "".join(part if isinstance(part, str) else part["text"] for part in content)
        return content or ""

    messages = body.get("messages") or [{"role": "user", "content": body["prompt"]}]
    return [{"role": m["role"], "content": text(m.get("content"))} for m in messages]
