"""What the schedules cost by size, with a consistent judge and candidates in random order."""

from __future__ import annotations

from argparse import Namespace
from itertools import product
from math import ceil
from random import Random
from statistics import fmean

from tqdm import tqdm

from blitzrank_integrations import Reranker
from blitzrank_integrations.tournament import StrategyName, Tournament
from blitzrank_integrations.tournament.strategies.certifying import call_bound
from standin.judges import alphabetically
from standin.server import Messages

from .play import Spent, play
from .report import publish
from .tally import Tally

_SIZES = [
    (20, 5, 10),
    (30, 3, 10),
    (50, 5, 10),
    (100, 5, 10),
    (100, 10, 10),
    (100, 10, 20),
    (200, 10, 10),
    (1000, 10, 10),
    (64, 7, 6),
    (100, 30, 10),
    (100, None, 10),
    (400, 25, 16),
]


def run_sizes(args: Namespace) -> None:
    rows = []
    for size in tqdm(_SIZES, unit="size"):
        paper, ours = (_mean_cost(*size, s, args.seeds) for s in ("blitz-sequential", "blitz"))
        rows.append(
            {
                "n, top_n, window": ", ".join(map(str, size)),
                "Sequential: rounds": f"{paper.rounds:.1f}",
                "Sequential: passages": f"{paper.passages:.0f}",
                "Rounds": f"{ours.rounds:.2f}",
                "Calls": f"{ours.calls:.1f}",
                "Passages": f"{ours.passages:.1f}",
                "Ratio": f"{ours.passages / paper.passages:.2f}",
            }
        )
    publish(args.out, "sizes", f"Consistent simulated judge, seeds: {args.seeds}", rows)


def run_bound(args: Namespace) -> None:
    rows = []
    for n, k in tqdm(list(product((100, 200, 400, 800), (5, 10, 20, 50))), unit="size"):
        row = {"n, window": f"{n}, {k}"}
        for m in (1, 5, 10, 20, 50, n):
            calls = [_cost(n, m, k, "blitz-sequential", seed).calls for seed in range(args.seeds)]
            bound = ceil(call_bound(n, m, k))
            row["all" if m == n else f"top {m}"] = (
                f"{fmean(calls) / bound:.2f} ({max(calls) / bound:.2f})"
            )
        rows.append(row)
    title = f"blitz-sequential's calls over the paper's bound: mean (worst) of {args.seeds} seeds"
    publish(args.out, "bound", title, rows)


def run_labels(args: Namespace) -> None:
    """A judge that names only `top_n` labels, as it would if the prompt asked for no more."""
    rows = []
    for top_n, brief in product((1, 3, 5), (False, True)):

        def judge(messages: Messages, labels: int | None = top_n if brief else None) -> str:
            return " > ".join(alphabetically(messages).split(" > ")[:labels])

        tally = Tally(judge)
        for seed in range(args.seeds):
            texts = [f"{number:03}" for number in Random(seed).sample(range(100), 100)]
            Reranker(tally.chat, top_n=top_n).rank("the lowest number", texts)
        counts = {
            "Calls": tally.calls,
            "Passages": tally.passages,
            "Output tokens": tally.output_tokens,
        }
        means = {name: f"{count / args.seeds:.1f}" for name, count in counts.items()}
        rows.append({"top_n": top_n, "Labels": top_n if brief else "all", **means})
    publish(
        args.out, "labels", f"100 passages, consistent simulated judge, seeds: {args.seeds}", rows
    )


def _cost(n: int, m: int | None, k: int, strategy: StrategyName, seed: int) -> Spent:
    place = Random(f"order {seed}").sample(range(n), n)
    tournament = Tournament(n, top_n=m, window_size=k, strategy=strategy, seed=seed)
    spent = play(tournament, lambda window: sorted(window, key=place.__getitem__))
    if tournament.order[:m] != sorted(range(n), key=place.__getitem__)[:m]:
        raise SystemExit(f"wrong result: {strategy} at {n}, {m}, {k} with seed {seed}")
    return spent


def _mean_cost(n: int, m: int | None, k: int, strategy: StrategyName, seeds: int) -> Spent:
    costs = [_cost(n, m, k, strategy, seed) for seed in range(seeds)]
    return Spent(*map(fmean, zip(*costs, strict=True)))
