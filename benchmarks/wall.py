"""Wall time through each adapter, with real clients over loopback HTTP."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from itertools import chain
from random import Random
from statistics import fmean
from time import perf_counter

from tqdm import tqdm

from . import authors, judges
from .collection import load
from .contenders import ADAPTERS, Arena
from .report import publish
from .tally import Tally

_SIGMA = 0.35


def run(args: Namespace) -> None:
    queries = list(chain.from_iterable(q[: args.queries] for q in load(args.data).values()))
    panel, rng = judges.simulated("strong"), Random(0)
    reference = (
        "BlitzRank" if authors.PYTHON.exists() else "strategy=blitz-sequential,via=langchain"
    )
    specs = [reference, *(f"via={via},max_concurrency=16" for via in ADAPTERS)]
    delays: dict[str, Callable[[], float]] = {
        "Fixed": lambda: args.delay,
        "Log-normal": lambda: args.delay * rng.lognormvariate(0, _SIGMA),
    }
    seconds: dict[tuple[str, str], list[float]] = {(s, kind): [] for s in specs for kind in delays}
    with Arena() as arena:
        contenders = {spec: arena.contender(spec) for spec in specs}
        for contender in contenders.values():  # imports and connections are not per-query costs
            contender(queries[0], 0, Tally(panel.judge_for(queries[0], 0)))
        for query in tqdm(queries, unit="query"):
            for (spec, kind), times in seconds.items():
                tally = Tally(panel.judge_for(query, 0), delay=delays[kind])
                began = perf_counter()
                contenders[spec](query, 0, tally)
                times.append(perf_counter() - began)

    def cell(spec: str, kind: str) -> str:
        mean = fmean(seconds[spec, kind])
        return f"{mean:.2f} s ({fmean(seconds[reference, kind]) / mean:.2f}x)"

    rows = [{"Reranker": spec, **{kind: cell(spec, kind) for kind in delays}} for spec in specs]
    title = f"{len(queries)} queries, {panel.title}, {args.delay} s a call (log-normal: the median)"
    publish(args.out, "wall", title, rows)
