"""Counts at the judge, so that no contender reports on itself."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from time import sleep

from standin import Judge, count_prompt, count_tokens
from standin.server import Messages

from .dialects import passages_in

_THREADS = ThreadPoolExecutor(64)


class Tally:
    """A round is one step of the longest chain of calls that each began after another's reply."""

    def __init__(
        self, judge: Judge, *, blocks: bool = False, delay: Callable[[], float] | None = None
    ) -> None:
        self._judge, self._blocks, self.delay = judge, blocks, delay
        self._lock = Lock()
        self.calls = self.rounds = self.passages = self.input_tokens = self.output_tokens = 0

    def chat(self, messages: Messages) -> str:
        depth = self.rounds + 1
        sleep(self.delay() if self.delay else 0)
        return self._count(messages, self._judge(messages), depth)

    async def achat(self, messages: Messages) -> str:
        depth = self.rounds + 1
        await asyncio.sleep(0)  # lets the calls sent with this one begin
        if self._blocks:
            reply = await asyncio.wrap_future(_THREADS.submit(self._judge, messages))
        else:
            reply = self._judge(messages)
        return self._count(messages, reply, depth)

    def _count(self, messages: Messages, reply: str, depth: int) -> str:
        with self._lock:
            self.calls += 1
            self.rounds = max(self.rounds, depth)
            self.passages += len(passages_in(messages)[0])
            self.input_tokens += count_prompt(messages)
            self.output_tokens += count_tokens(reply)
        return reply
