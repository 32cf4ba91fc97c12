from math import ceil
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.play import play
from blitzrank_integrations.tournament import Pac, Strategy, Tournament

from .helpers import EXACT_STRATEGIES, STRATEGIES

shapes = st.fixed_dictionaries(
    {
        "players": st.integers(0, 60),
        "top_n": st.none() | st.integers(1, 70),
        "window_size": st.integers(2, 25),
        "presentation": st.sampled_from([None, "retriever", "random", "both"]),
        "seed": st.integers(0, 999),
    }
)


def consistent(players, seed):
    truth = Random(seed).sample(range(players), players)
    return truth, lambda window: sorted(window, key=truth.index)


@pytest.mark.parametrize("strategy", EXACT_STRATEGIES)
@given(shape=shapes)
def test_a_consistent_judge_gets_its_own_top(strategy, shape):
    truth, order = consistent(shape["players"], shape["seed"])
    tournament = Tournament(strategy=strategy, **shape)
    play(tournament, order)
    assert tournament.order[: shape["top_n"]] == truth[: shape["top_n"]]
    assert tournament.certified


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(shape=shapes, budget=st.just(float("inf")) | st.integers(1, 60))
def test_a_random_judge_ends_in_an_order_that_honours_the_graph(strategy, shape, budget):
    rng = Random(shape["seed"])
    tournament = Tournament(strategy=strategy, **shape)
    play(tournament, lambda window: rng.sample(window, len(window)), budget)

    assert sorted(tournament.order) == list(range(shape["players"]))
    tier_of = {player: n for n, tier in enumerate(tournament.tiers) for player in tier}
    graph = tournament.graph
    assert all(tier_of[winner] <= tier_of[loser] for winner, loser in graph.edges)
    for cycle in nx.strongly_connected_components(graph):
        assert set(tournament.tiers[tier_of[min(cycle)]]) == cycle
    if tournament.certified:
        for player in tournament.order[: shape["top_n"]]:
            related = nx.ancestors(graph, player) | nx.descendants(graph, player)
            assert len(related) == shape["players"] - 1


@pytest.mark.parametrize("seed", range(20))
def test_25_horses_take_7_races(seed):
    tournament = Tournament(25, top_n=3, window_size=5, strategy="blitz-sequential")
    assert play(tournament, consistent(25, seed)[1]).calls == 7


@given(players=st.integers(2, 150), size=st.integers(2, 20), seed=st.integers(0, 99))
def test_the_best_one_takes_the_fewest_calls_possible(players, size, seed):
    tournament = Tournament(players, top_n=1, window_size=size, strategy="blitz-sequential")
    assert play(tournament, consistent(players, seed)[1]).calls <= ceil((players - 1) / (size - 1))


def test_the_default_takes_a_quarter_of_the_rounds():
    def spend(strategy):
        tournaments = [Tournament(100, top_n=10, strategy=strategy, seed=s) for s in range(40)]
        return [play(t, consistent(100, seed)[1]) for seed, t in enumerate(tournaments)]

    ours, paper = spend("blitz"), spend("blitz-sequential")
    assert max(spent.rounds for spent in ours) <= 4
    assert 4 * sum(spent.rounds for spent in ours) <= sum(spent.rounds for spent in paper)
    assert sum(spent.passages for spent in ours) <= 1.1 * sum(spent.passages for spent in paper)


def test_a_cycle_is_a_tier():
    tournament = Tournament(4, top_n=None, window_size=2)
    tournament.propose()
    for pair in [(1, 2), (2, 3), (3, 1), (3, 0)]:
        tournament.observe(pair)
    assert [sorted(tier) for tier in tournament.tiers] == [[1, 2, 3], [0]]
    assert tournament.certified


def test_a_window_without_a_verdict_comes_back():
    tournament = Tournament(2)
    assert tournament.propose() == tournament.propose() == [(0, 1)]
    assert not tournament.certified


def test_presentations():
    def first_round(presentation, seed=0):
        return Tournament(6, presentation=presentation, seed=seed).propose()

    assert first_round("retriever") == [(0, 1, 2, 3, 4, 5)]
    assert first_round("both") == [(0, 1, 2, 3, 4, 5), (5, 4, 3, 2, 1, 0)]
    assert first_round("random", 1) == first_round("random", 1) != first_round("random", 2)


@pytest.mark.parametrize("strategy", ["mohajer", "pac"])
def test_pairwise_strategies_share_rounds(strategy):
    spent = play(Tournament(100, top_n=10, strategy=strategy), consistent(100, 0)[1])
    assert spent.passages == 2 * spent.calls
    assert spent.rounds < spent.calls / 2


def test_pac_looks_only_at_its_pool_and_anchors():
    tournament = Tournament(100, top_n=10, strategy=Pac(pool_multiplier=2))
    play(tournament, consistent(100, 0)[1])
    asked = {player for edge in tournament.graph.edges for player in edge}
    assert asked == {*range(20), 20, 40, 60, 80}
    assert not tournament.certified


@pytest.mark.parametrize("verdict", [(0, 0), (0, 5), (-1, 0)])
def test_an_impossible_verdict_is_refused(verdict):
    with pytest.raises(ValueError, match="from 0 to 4, each once"):
        Tournament(5).observe(verdict)


def test_a_strategy_is_held_to_its_limits():
    class AllAtOnce(Strategy):
        def rounds(self, standings, limits, rng):
            yield [standings.field]

    assert len(Tournament(5, strategy=AllAtOnce()).propose()) == 1
    with pytest.raises(ValueError, match="outside its limits"):
        Tournament(50, strategy=AllAtOnce()).propose()
