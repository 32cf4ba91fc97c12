"""The only code that differs between sync and async: how a call starts, and how to wait."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from contextvars import copy_context
from functools import partial
from threading import Thread
from time import sleep

from ..judge.chat import AsyncChat, Chat, Messages, Reply, as_reply
from ..judge.failures import Failure
from .dispatcher import Start, Waits

Play = Callable[[Start], Waits[None]]

_GRACE = 0.5  # seconds for a cancelled call to close its connection


def drive_threads(play: Play, chat: Chat) -> None:
    with closing(play(partial(_in_thread, chat))) as waits:
        for calls, seconds in waits:
            if calls:
                wait(calls, seconds, FIRST_COMPLETED)
            else:
                sleep(seconds)


async def drive_tasks(play: Play, chat: Chat, achat: AsyncChat | None) -> None:
    tasks: set[asyncio.Future[Reply | Failure]] = set()

    def start(messages: Messages) -> asyncio.Future[Reply | Failure]:
        if achat is None:
            return asyncio.wrap_future(_in_thread(chat, messages))
        task = asyncio.create_task(_in_task(achat, messages))
        tasks.add(task)
        task.add_done_callback(tasks.discard)
        return task

    try:
        with closing(play(start)) as waits:
            for calls, seconds in waits:
                if calls:
                    await asyncio.wait(calls, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
                else:
                    await asyncio.sleep(seconds)
    finally:
        if tasks:
            await asyncio.wait(tasks, timeout=_GRACE)


def _in_thread(chat: Chat, messages: Messages) -> Future[Reply | Failure]:
    future: Future[Reply | Failure] = Future()

    def call() -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            future.set_result(as_reply(chat(messages)))
        except Exception as error:
            future.set_result(Failure(error))
        except BaseException as error:
            future.set_exception(error)

    # A pool's threads are joined at exit, so one hung call would keep the process alive.
    # The copied context carries the frameworks' callbacks and spans.
    Thread(target=copy_context().run, args=(call,), name="blitzrank", daemon=True).start()
    return future


async def _in_task(achat: AsyncChat, messages: Messages) -> Reply | Failure:
    try:
        return as_reply(await achat(messages))
    except Exception as error:
        return Failure(error)
