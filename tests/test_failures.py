import asyncio
import logging
import subprocess
import sys
import threading
from email.utils import formatdate
from itertools import count
from time import time

import pytest

from blitzrank_integrations import ProviderError, Reranker, RerankError
from blitzrank_integrations.run import dispatcher, drivers, meter
from standin import Fault, count_prompt
from standin.judges import alphabetically

from .helpers import (
    KEY,
    NO_WAIT,
    QUERY,
    STRATEGIES,
    Adapter,
    HttpError,
    Recorder,
    client,
    shuffled,
    top,
)


@pytest.fixture
def pauses(monkeypatch):
    """A clock for the sync driver that jumps over its sleeps."""
    taken = []
    for module in (dispatcher, meter):
        monkeypatch.setattr(module, "monotonic", lambda: sum(taken))
    monkeypatch.setattr(drivers, "sleep", lambda seconds: taken.append(seconds + 1e-9))
    return taken


def failing(error, times):
    calls = count()

    def chat(messages):
        if next(calls) < times:
            raise error
        return alphabetically(messages)

    return Recorder(chat)


@pytest.mark.parametrize("status", [408, 429, 500, 503, 529, 0])
def test_passing_faults_are_retried(adapter, server, status):
    server.fault = lambda request: Fault(status, headers=NO_WAIT) if request.number == 1 else None
    ranking = adapter(shuffled(30))
    assert top(ranking) == sorted(ranking.texts)[:5]
    assert (ranking.usage.retries, ranking.usage.calls) == (1, server.calls)


@pytest.mark.parametrize("name", ["langchain-anthropic", "langchain-ollama"])
@pytest.mark.parametrize("status", [429, 500, 0])
def test_other_clients_faults_are_retried(mode, server, name, status):
    server.fault = lambda request: Fault(status, headers=NO_WAIT) if request.number == 0 else None
    assert Adapter(mode, client(name, server.url))(["b", "a"]).order == (1, 0)


@pytest.mark.parametrize(
    "fault",
    [
        Fault(401, f"Incorrect API key provided: {KEY}"),
        Fault(404, "No such model", code="model_not_found"),
        Fault(429, "You exceeded your current quota", code="insufficient_quota"),
        Fault(400, f"Bad header: Bearer {KEY}"),
    ],
    ids=lambda fault: str(fault.status),
)
def test_lasting_faults_cost_one_round_and_leak_no_key(adapter, server, fault, caplog):
    caplog.set_level(logging.DEBUG, "blitzrank_integrations")
    server.fault = lambda request: fault
    with pytest.raises(ProviderError, match=f"HTTP {fault.status}") as caught:
        adapter(shuffled(100))
    assert server.calls <= caught.value.ranking.usage.calls <= 10
    assert caught.value.__cause__.status_code == fault.status
    assert "SECRET" not in f"{caught.value!r} {caught.value.ranking!r} {caplog.text}"


@pytest.mark.parametrize(
    "bug", [KeyError("timeout"), ValueError("set context_window and content_filter_level")]
)
def test_a_bug_in_the_users_function_is_not_retried(engine, bug):
    judge = failing(bug, 99)
    with pytest.raises(RerankError) as caught:
        engine(judge, ["b", "a"])
    assert caught.value.__cause__ is bug
    assert len(judge.prompts) == 1


def test_a_chat_that_runs_out_of_replies_does_not_hang_arank():
    with pytest.raises(RerankError, match="StopIteration"):
        asyncio.run(Reranker(lambda messages: next(iter(()))).arank(QUERY, ["b", "a"]))


def test_a_reply_of_the_wrong_type_is_named(engine):
    with pytest.raises(RerankError, match="a string or a Reply, not dict"):
        engine(lambda messages: {"text": "[1] > [2]"}, ["b", "a"])


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("status", [429, 503])
def test_a_dead_provider_gets_at_most_30_calls(engine, strategy, status):
    judge = failing(HttpError(status), 999)
    with pytest.raises(ProviderError, match=str(status)):
        engine(judge, shuffled(100), strategy=strategy)
    assert len(judge.prompts) <= 30


def test_backoff_is_jittered_and_grows(pauses):
    for _ in range(30):
        Reranker(failing(TimeoutError(), 3)).rank(QUERY, ["b", "a"])
    assert len(set(pauses)) == 90
    assert sum(pauses[2::3]) > sum(pauses[0::3])


@pytest.mark.parametrize("header", ["seconds", "milliseconds", "date"])
def test_retry_after_is_honoured(pauses, header):
    headers = {
        "seconds": {"Retry-After": "40"},
        "milliseconds": {"retry-after-ms": "40000"},
        "date": {"Retry-After": formatdate(time() + 41, usegmt=True)},
    }[header]
    ranking = Reranker(failing(HttpError(429, headers=headers), 1)).rank(QUERY, ["b", "a"])
    assert ranking.order == (1, 0)
    assert 35 < sum(pauses) < 43


def test_a_wait_of_over_a_minute_is_a_failure(pauses):
    with pytest.raises(ProviderError, match="asked to wait 3600 s"):
        Reranker(failing(HttpError(429, headers={"Retry-After": "3600"}), 1)).rank(
            QUERY, ["b", "a"]
        )
    assert not pauses


def test_fewer_calls_go_at_once_after_a_429():
    flying, crowds, calls = set(), [], count()

    async def achat(messages):
        number = next(calls)
        flying.add(number)
        crowds.append(len(flying))
        await asyncio.sleep(0.03)
        flying.remove(number)
        if number < 10:
            raise HttpError(429)
        return alphabetically(messages)

    ranking = asyncio.run(Reranker(alphabetically, achat).arank(QUERY, shuffled(100)))
    assert ranking.certified
    assert max(crowds[:10]) == 10
    assert max(crowds[10:]) <= 7


def test_best_effort_keeps_what_was_paid_for(adapter, server):
    server.fault = lambda request: Fault(500, headers=NO_WAIT) if request.number >= 3 else None
    ranking = adapter(shuffled(30), on_error="best_effort")
    assert (ranking.certified, ranking.stop_reason) == (False, "error")
    assert "HTTP 500" in str(ranking.error)
    assert len(ranking.graph.edges) == 27
    assert sorted(ranking.order) == list(range(30))


def test_timeout_returns_the_ranking_so_far_while_calls_hang(adapter, server):
    server.delay = lambda request: 600 if request.number >= 2 else 0
    ranking = adapter(shuffled(30), timeout=1.5)
    assert (ranking.certified, ranking.stop_reason) == (False, "timeout")
    assert len(ranking.graph.edges) == 18


def test_timeout_without_any_reply_is_a_failure(adapter, server):
    server.delay = lambda request: 600
    with pytest.raises(ProviderError, match="No reply came within timeout"):
        adapter(shuffled(30), timeout=0.1)


def test_a_stalled_call_is_retried(adapter, server):
    server.delay = lambda request: 600 if request.number == 0 else 0
    ranking = adapter(shuffled(30), stall_timeout=0.7)
    assert top(ranking) == sorted(ranking.texts)[:5]


def test_a_provider_that_always_stalls_is_a_failure(adapter, server):
    server.delay = lambda request: 600
    with pytest.raises(ProviderError, match="stall_timeout"):
        adapter(shuffled(30), stall_timeout=0.05, max_retries=0)


@pytest.mark.parametrize("ending", ["cancel", "fatal"])
def test_arank_leaves_no_task_behind(ending):
    async def main():
        calls, all_started = count(1), asyncio.Event()

        async def achat(messages):
            if next(calls) == 4:
                all_started.set()
                if ending == "fatal":
                    raise HttpError(401)
            await asyncio.Event().wait()

        reranker = Reranker(alphabetically, achat, max_concurrency=4)
        task = asyncio.create_task(reranker.arank(QUERY, shuffled(100)))
        await all_started.wait()
        if ending == "cancel":
            task.cancel()
        with pytest.raises(asyncio.CancelledError if ending == "cancel" else ProviderError):
            await task
        assert asyncio.all_tasks() == {asyncio.current_task()}
        assert next(calls) == 5

    asyncio.run(main())


def test_ctrl_c_starts_no_new_call_and_hung_calls_do_not_hold_the_process():
    program = """
import signal, threading
from blitzrank_integrations import Reranker

signal.signal(signal.SIGINT, signal.default_int_handler)
calls = []
def interrupt():
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
both_started = threading.Barrier(2, action=interrupt)

def chat(messages):
    calls.append(messages)
    both_started.wait()
    threading.Event().wait()

try:
    Reranker(chat, max_concurrency=2).rank("q", [str(n) for n in range(100)])
except KeyboardInterrupt:
    print(len(calls))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "2\n"


def test_no_thread_outlives_a_query():
    workers = []

    def chat(messages):
        workers.append(threading.current_thread())
        return alphabetically(messages)

    Reranker(chat).rank(QUERY, shuffled(100))
    for worker in workers:
        worker.join(30)
        assert not worker.is_alive()


@pytest.mark.parametrize(
    "fault",
    [
        Fault(400, "Too much", code="context_length_exceeded"),
        Fault(400, "prompt is too long: 9000 tokens > 500 maximum"),
        Fault(413),
    ],
    ids=["code", "message", "status"],
)
def test_an_overflow_shrinks_that_window_and_later_ones(adapter, server, fault):
    overflows = []

    def check(request):
        if count_prompt(request.messages) > 500:
            overflows.append(request.number)
            return fault

    server.fault = check
    ranking = adapter(shuffled(30, tail=" word" * 60))
    assert top(ranking) == sorted(ranking.texts)[:5]
    assert sorted(overflows) == [0, 1, 2]


@pytest.mark.parametrize("strategy", STRATEGIES[:3])
def test_an_overflowing_pair_is_cut_to_excerpts(engine, strategy):
    def small(messages):
        if count_prompt(messages) > 400:
            raise HttpError(400, "maximum context length is 400 tokens")
        return alphabetically(messages)

    ranking = engine(small, shuffled(12, tail=" word" * 1000), strategy=strategy)
    assert top(ranking) == sorted(ranking.texts)[:5]


def test_a_context_too_small_for_anything_is_a_failure(engine):
    with pytest.raises(ProviderError, match="context length"):
        engine(failing(HttpError(400, "maximum context length"), 999), shuffled(100))
