"""The only code that differs between sync and async: how a call starts, and how to wait."""

from __future__ import annotations

import asyncio
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from contextvars import copy_context
from threading import Thread
from time import sleep

from ..judge.chat import AsyncChat, Chat, Messages, Reply, as_reply
from ..judge.failures import Failure
from .dispatcher import Waits

_GRACE = 0.5  # seconds for a cancelled call to close its connection


class Threads:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def start(self, messages: Messages) -> Future[Reply | Failure]:
        future: Future[Reply | Failure] = Future()

        def call() -> None:
            if not future.set_running_or_notify_cancel():
                return
            try:
                future.set_result(as_reply(self._chat(messages)))
            except Exception as error:
                future.set_result(Failure(error))
            except BaseException as error:
                future.set_exception(error)

        # A pool's threads are joined at exit, so one hung call would keep the process alive.
        # The copied context carries the frameworks' callbacks and spans.
        Thread(target=copy_context().run, args=(call,), name="blitzrank", daemon=True).start()
        return future

    def drive(self, waits: Waits[None]) -> None:
        with closing(waits):
            for calls, seconds in waits:
                if calls:
                    wait(calls, seconds, FIRST_COMPLETED)
                else:
                    sleep(seconds)


class Tasks:
    def __init__(self, chat: Chat, achat: AsyncChat | None) -> None:
        self._threads, self._achat = Threads(chat), achat
        self._running: set[asyncio.Future[Reply | Failure]] = set()

    def start(self, messages: Messages) -> asyncio.Future[Reply | Failure]:
        async def call(achat: AsyncChat) -> Reply | Failure:
            try:
                return as_reply(await achat(messages))
            except Exception as error:
                return Failure(error)

        if self._achat is None:
            return asyncio.wrap_future(self._threads.start(messages))
        task = asyncio.create_task(call(self._achat))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def drive(self, waits: Waits[None]) -> None:
        try:
            with closing(waits):
                for calls, seconds in waits:
                    if calls:
                        await asyncio.wait(calls, timeout=seconds, return_when=FIRST_COMPLETED)
                    else:
                        await asyncio.sleep(seconds)
        finally:
            if self._running:
                await asyncio.wait(self._running, timeout=_GRACE)
