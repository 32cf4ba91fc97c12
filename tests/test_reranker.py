import asyncio
import dataclasses
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blitzrank_integrations import Reply, Reranker, turn_per_passage
from blitzrank_integrations.langchain import BlitzRankCompressor
from blitzrank_integrations.llama_index import BlitzRankPostprocessor
from standin.judges import alphabetically, chain

from .helpers import (
    EXACT_STRATEGIES,
    QUERY,
    STRATEGIES,
    Engine,
    Recorder,
    client,
    shown,
    shuffled,
    top,
)


def erratic(messages):
    size = len(shown(messages))
    return chain(Random(str(messages)).sample(range(size), size))


@pytest.mark.parametrize("strategy", EXACT_STRATEGIES)
@given(count=st.integers(0, 40), top_n=st.none() | st.integers(1, 50), size=st.integers(2, 12))
@settings(max_examples=15)
def test_a_consistent_judge_gets_its_own_top(engine, strategy, count, top_n, size):
    texts = shuffled(count, seed=size)
    ranking = engine(alphabetically, texts, strategy=strategy, top_n=top_n, window_size=size)
    assert top(ranking) == sorted(texts)[:top_n]
    assert (ranking.certified, ranking.stop_reason) == (True, "certified")


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(count=st.integers(2, 40), size=st.integers(2, 12), seed=st.integers(0, 99))
@settings(max_examples=10)
def test_sync_and_async_send_the_same_prompts(strategy, count, size, seed):
    judges = {"sync": Recorder(erratic), "async": Recorder(erratic)}
    options = {"strategy": strategy, "window_size": size, "seed": seed}
    one, other = (Engine(mode)(judge, shuffled(count), **options) for mode, judge in judges.items())
    assert sorted(map(str, judges["sync"].prompts)) == sorted(map(str, judges["async"].prompts))
    assert one.order == other.order
    assert sorted(one.order) == list(range(count))


@pytest.mark.parametrize("texts", [[], ["one"], ["same", "same"]])
def test_no_call_when_there_is_nothing_to_compare(engine, texts):
    judge = Recorder()
    ranking = engine(judge, texts)
    assert (ranking.order, ranking.certified) == (tuple(range(len(texts))), True)
    assert not judge.prompts


def test_a_judge_that_echoes_gives_the_retrievers_top(engine):
    ranking = engine(lambda messages: chain(range(len(shown(messages)))), shuffled(100), top_n=10)
    assert ranking.top == tuple(range(10))


def test_the_ranking(engine):
    judge = Recorder(lambda messages: Reply(alphabetically(messages), 100, 7))
    seen = []
    ranking = engine(judge, shuffled(30), on_ranking=seen.append)

    scores = [ranking.scores[index] for index in ranking.order]
    assert scores == sorted(set(scores), reverse=True)
    assert scores[0] <= 1
    assert scores[-1] > 0
    assert ranking.top == ranking.order[:5]
    assert sum(ranking.tiers, ()) == ranking.order
    assert all(ranking.texts[a] < ranking.texts[b] for a, b in ranking.graph.edges)
    calls = len(judge.prompts)
    assert dataclasses.astuple(ranking.usage)[:5] == (calls, 2, 0, 100 * calls, 7 * calls)
    assert seen == [ranking]
    with pytest.raises(dataclasses.FrozenInstanceError):
        ranking.order = ()
    with pytest.raises(nx.NetworkXError):
        ranking.graph.add_edge(0, 1)


def test_unknown_usage_is_none(engine):
    usage = engine(alphabetically, shuffled(5)).usage
    assert (usage.input_tokens, usage.output_tokens) == (None, None)


@pytest.mark.parametrize("limit", [1, 3, 10])
@pytest.mark.parametrize("use_async", [False, True])
def test_calls_in_flight_reach_max_concurrency_and_no_more(limit, use_async):
    first_wave, slots = threading.Barrier(limit, timeout=30), threading.Semaphore(limit)
    tickets = iter(range(1000))

    def chat(messages):
        assert slots.acquire(blocking=False)
        if next(tickets) < limit:
            first_wave.wait()
        slots.release()
        return alphabetically(messages)

    reranker, texts = Reranker(chat, max_concurrency=limit), shuffled(100)
    ranking = (
        asyncio.run(reranker.arank(QUERY, texts)) if use_async else reranker.rank(QUERY, texts)
    )
    assert top(ranking) == sorted(texts)[:5]


def test_low_concurrency_buys_no_speculation(engine):
    def calls(limit):
        runs = [
            engine(alphabetically, shuffled(100, s), top_n=10, max_concurrency=limit)
            for s in range(8)
        ]
        return sum(ranking.usage.calls for ranking in runs)

    assert calls(1) < calls(16)


def test_one_instance_serves_many_threads():
    reranker = Reranker(alphabetically)
    lists = [shuffled(40, seed, tail=f" {seed}") for seed in range(16)]
    with ThreadPoolExecutor(8) as pool:
        rankings = list(pool.map(lambda texts: reranker.rank(QUERY, texts), lists))
    assert [top(ranking) for ranking in rankings] == [sorted(texts)[:5] for texts in lists]


def test_criteria_and_the_query_frame_the_passages(engine):
    judge = Recorder()
    engine(judge, ["b", "a"], criteria="how recent {they} are")
    [[message]] = judge.prompts
    before, after = message["content"].split("\n[1] b\n[2] a\n")
    assert "how recent {they} are" in before
    assert QUERY in before
    assert QUERY in after


def test_a_turn_per_passage(engine):
    judge = Recorder()
    assert engine(judge, ["b", "a"], prompt=turn_per_passage).order == (1, 0)
    assert [message["content"] for message in judge.prompts[0][2:5:2]] == ["[1] b", "[2] a"]


def test_a_prompt_that_gives_no_messages_is_refused(engine):
    with pytest.raises(TypeError, match="prompt must return"):
        engine(alphabetically, ["b", "a"], prompt=lambda query, criteria, passages: "rank these")


def test_the_progress_bar(engine, capsys):
    engine(alphabetically, shuffled(30))
    assert capsys.readouterr().err == ""
    calls = engine(alphabetically, shuffled(30), show_progress=True).usage.calls
    assert f"{calls}/{calls}" in capsys.readouterr().err


def test_logs_hold_passages_only_at_debug_level(engine, caplog):
    caplog.set_level(logging.DEBUG, "blitzrank_integrations")
    engine(
        lambda messages: shown(messages)[0], shuffled(4, tail=" private"), on_error="best_effort"
    )
    levels = {record.levelno for record in caplog.records if "private" in record.getMessage()}
    assert levels == {logging.DEBUG}
    assert logging.WARNING in {record.levelno for record in caplog.records}


@pytest.mark.parametrize(
    "options",
    [
        {"topn": 3},
        {"top_n": 0},
        {"top_n": True},
        {"top_n": 2.5},
        {"window_size": 1},
        {"strategy": "quick"},
        {"presentation": "left"},
        {"criteria": " "},
        {"prompt": "rank these"},
        {"max_concurrency": 0},
        {"max_calls": 0},
        {"max_rounds": -1},
        {"timeout": 0},
        {"timeout": float("nan")},
        {"max_retries": -1},
        {"max_passage_tokens": 1},
        {"on_error": "ignore"},
        {"on_ranking": asyncio.sleep},
        {"skim": True, "strategy": "pac"},
    ],
    ids=str,
)
def test_bad_options_are_refused_at_construction(options, server):
    for build in (
        lambda: Reranker(alphabetically, **options),
        lambda: BlitzRankCompressor(llm=client("langchain-openai", server.url), **options),
        lambda: BlitzRankPostprocessor(llm=client("llama-index-openai", server.url), **options),
    ):
        with pytest.raises(ValueError, match=next(iter(options))) as caught:
            build()
        assert "SECRET" not in str(caught.value)


def test_an_async_function_is_not_a_chat():
    with pytest.raises(TypeError, match="as achat"):
        Reranker(asyncio.sleep)
