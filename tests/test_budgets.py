from itertools import count
from statistics import fmean

import pytest

from benchmarks.collection import load
from benchmarks.play import play
from benchmarks.simulation import JUDGES, SimulatedJudge
from blitzrank_integrations.tournament import Tournament
from standin.judges import alphabetically

from .helpers import STRATEGIES, HttpError, Recorder, shown, shuffled, top

pytestmark = pytest.mark.parametrize("strategy", STRATEGIES)


@pytest.mark.parametrize("presentation", [None, "both"])
@pytest.mark.parametrize("budget", [1, 2, 7])
def test_a_short_run_keeps_every_verdict_and_says_so(engine, strategy, presentation, budget):
    judge = Recorder()
    options = {"strategy": strategy, "presentation": presentation, "max_calls": budget}
    ranking = engine(judge, shuffled(100), top_n=10, **options)

    assert len(judge.prompts) == ranking.usage.calls == budget
    assert (ranking.certified, ranking.stop_reason) == (False, "max_calls")
    final = [ranking.texts[index] for index in ranking.order]
    for window in map(shown, judge.prompts):
        assert sorted(window, key=final.index) == sorted(window)


def test_max_calls_counts_retries_and_reminders(engine, strategy):
    calls = count()

    def flaky(messages):
        turn = next(calls) % 3
        if turn == 1:
            raise HttpError(503)
        return "" if turn == 2 else alphabetically(messages)

    assert (
        engine(flaky, shuffled(100), strategy=strategy, max_calls=9).usage.calls == next(calls) == 9
    )


def test_a_small_budget_goes_to_the_likeliest(engine, strategy):
    judge, texts = Recorder(), shuffled(100)
    engine(judge, texts, strategy=strategy, top_n=10, max_calls=3)
    assert all(min(map(texts.index, shown(prompt))) < 20 for prompt in judge.prompts)


@pytest.mark.parametrize("rounds", [1, 2])
def test_max_rounds(engine, strategy, rounds):
    ranking = engine(alphabetically, shuffled(100), strategy=strategy, top_n=10, max_rounds=rounds)
    assert (ranking.usage.rounds, ranking.stop_reason) == (rounds, "max_rounds")


def test_a_budget_that_just_suffices_changes_nothing(engine, strategy):
    free = engine(alphabetically, shuffled(8), strategy=strategy)
    held = engine(alphabetically, shuffled(8), strategy=strategy, max_rounds=free.usage.rounds)
    assert (top(held), held.stop_reason) == (top(free), free.stop_reason)


def test_timeout(adapter, server, strategy):
    server.delay = lambda request: 600 if request.number else 0
    ranking = adapter(shuffled(30), strategy=strategy, timeout=1.5)
    assert ranking.stop_reason == "timeout"
    assert ranking.graph.edges


@pytest.mark.parametrize("budget", [20, 60, 150])
def test_a_short_run_is_no_worse_than_the_retriever(strategy, budget):
    gains = []
    for query in load([])["handbook"]:
        for seed in range(5):
            tournament = Tournament(72, top_n=10, window_size=2, strategy=strategy, seed=seed)
            play(tournament, SimulatedJudge(JUDGES["strong"], query, seed).order, budget)
            gains.append(query.ndcg(tournament.order) - query.ndcg(list(range(72))))
    assert fmean(gains) >= 0
