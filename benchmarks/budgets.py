"""nDCG@10 against a budget of calls, for every strategy and the sorting baselines."""

from __future__ import annotations

from argparse import Namespace
from itertools import chain, product
from math import inf
from statistics import fmean
from typing import Any

from tqdm import tqdm

from blitzrank_integrations.tournament import Tournament

from .collection import Query, load
from .contenders import TOP_N
from .play import play
from .report import difference, plot, publish
from .simulation import JUDGES, SimulatedJudge
from .sorting import Comparer, bubble_sort, heapsort

_BASELINES = {"heapsort": heapsort, "bubble sort": bubble_sort}
_STRATEGIES: dict[str, dict[str, Any]] = {
    "blitz": {},
    "blitz, random": {"presentation": "random"},
    "blitz-sequential": {"strategy": "blitz-sequential"},
    "mohajer": {"strategy": "mohajer"},
    "mohajer, both": {"strategy": "mohajer", "presentation": "both"},
    "pac": {"strategy": "pac"},
}


def run(args: Namespace) -> None:
    collections = load(args.data)
    queries = list(chain.from_iterable(q[: args.queries] for q in collections.values()))
    pairwise = args.window == 2
    names = [*_STRATEGIES, *_BASELINES] if pairwise else [n for n in _STRATEGIES if "blitz" in n]
    budgets = [*args.budgets, inf]
    trials: dict[tuple[str, float], list[list[tuple[float, int, int]]]] = {
        key: [] for key in product(names, budgets)
    }
    for query in tqdm(queries, unit="query"):
        panel = [SimulatedJudge(JUDGES[args.judge], query, seed) for seed in range(args.seeds)]
        for (name, budget), found in trials.items():
            found.append(
                [
                    _trial(name, args.window, query, judge, seed, budget)
                    for seed, judge in enumerate(panel)
                ]
            )

    def by_query(name: str, budget: float, column: int = 0) -> list[float]:
        return [fmean(trial[column] for trial in seeds) for seeds in trials[name, budget]]

    retriever = [query.ndcg(list(range(len(query.candidates)))) for query in queries]
    rows = [
        {
            "Strategy": name,
            **{f"{budget:g}": f"{fmean(by_query(name, budget)):.1f}" for budget in args.budgets},
            "No limit": f"{fmean(by_query(name, inf)):.1f}",
            "Calls": f"{fmean(by_query(name, inf, 1)):.0f}",
            "Rounds": f"{fmean(by_query(name, inf, 2)):.1f}",
            "Worst against retriever": difference(
                min((by_query(name, budget) for budget in budgets), key=fmean), retriever
            ),
        }
        for name in names
    ]
    title = f"{' + '.join(collections)}, simulated judge ({args.judge}), window {args.window}"
    caption = (
        f"{title}, seeds: {args.seeds}. nDCG@10 by max_calls; retriever: {fmean(retriever):.1f}"
    )
    publish(args.out, args.name or "budgets", caption, rows)
    curves = {name: [(b, fmean(by_query(name, b))) for b in args.budgets] for name in names}
    plot(args.out / f"{args.name or 'budgets'}.png", title, {"max_calls": curves}, fmean(retriever))


def _trial(
    name: str, window: int, query: Query, judge: SimulatedJudge, seed: int, budget: float
) -> tuple[float, int, int]:
    """nDCG@10, calls and rounds."""
    count = len(query.candidates)
    if name in _BASELINES:
        beats = Comparer(judge.order, budget, seed)
        return query.ndcg(_BASELINES[name](count, TOP_N, beats)), beats.calls, beats.calls
    tournament = Tournament(count, top_n=TOP_N, window_size=window, seed=seed, **_STRATEGIES[name])
    spent = play(tournament, judge.order, budget)
    return query.ndcg(tournament.order), spent.calls, spent.rounds
