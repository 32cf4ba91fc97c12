"""Quality, rounds and tokens of several rerankers, on the same queries with the same judge."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from blitzrank_integrations import RerankError

from . import authors, judges
from .collection import Query, load
from .contenders import FRAMEWORK_PEERS, Arena, Contender
from .journal import Journal
from .judges import Panel
from .report import difference, plot, publish
from .tally import Tally


class Score(NamedTuple):
    ndcg: float
    calls: float
    rounds: float
    passages: float
    input_tokens: float
    output_tokens: float


def run(args: Namespace) -> None:
    collections = {name: queries[: args.queries] for name, queries in load(args.data).items()}
    panel = judges.named(args.judge, Journal(args.out / "journal.sqlite"))
    seeds = args.seeds or (10 if panel.is_simulated else 1)
    specs = args.run or _default_specs(panel)
    _check(specs, panel)
    everything = list(chain.from_iterable(collections.values()))

    with Arena() as arena:
        contenders = {spec: arena.contender(spec) for spec in specs}
        if panel.is_paid:
            _confirm_spending(list(contenders.values()), everything, seeds, args.yes)
        with tqdm(total=len(contenders) * len(everything), unit="query") as bar:

            def score(contender: Contender, query: Query) -> Score:
                trials = [
                    _trial(contender, query, seed, panel, args.shuffle) for seed in range(seeds)
                ]
                bar.update()
                return _mean(trials)

            results = {
                name: {
                    spec: [score(c, query) for query in queries] for spec, c in contenders.items()
                }
                for name, queries in collections.items()
            }

    pooled = {spec: [s for result in results.values() for s in result[spec]] for spec in contenders}
    if len(results) > 1:
        results["all"] = pooled
    shuffled = ", shuffled" if args.shuffle else ""
    title = f"{' + '.join(collections)}{shuffled}, {panel.title}, seeds: {seeds}"
    rows = [row for name, result in results.items() for row in _rows(name, result)]
    publish(args.out, args.name or "compare", f"{title}. Differences are from the first row.", rows)

    means = {spec: _mean(scores) for spec, scores in pooled.items()}
    panels = {
        "Rounds a query": {spec: [(m.rounds, m.ndcg)] for spec, m in means.items()},
        "Input tokens a query": {spec: [(m.input_tokens, m.ndcg)] for spec, m in means.items()},
    }
    plot(args.out / f"{args.name or 'compare'}.png", title, panels)


def _default_specs(panel: Panel) -> list[str]:
    reference = ["BlitzRank"] if authors.PYTHON.exists() else []
    ours = ["strategy=blitz-sequential", "default"]
    return ours if panel.is_paid else [*ours, *reference, *FRAMEWORK_PEERS]


def _check(specs: list[str], panel: Panel) -> None:
    if panel.is_simulated and any("skim=true" in spec.lower() for spec in specs):
        raise SystemExit("skim needs a judge that reads the text, not a simulated one")
    if panel.is_paid and "LLMListwiseRerank" in specs:
        raise SystemExit("LLMListwiseRerank needs structured output, which is not passed on")


def _trial(contender: Contender, query: Query, seed: int, panel: Panel, shuffle: bool) -> Score:
    query = query.shuffled(seed) if shuffle else query
    tally = Tally(panel.judge_for(query, seed), blocks=panel.is_paid)
    try:
        order = contender(query, seed, tally)
    except RerankError as error:
        raise SystemExit(f"query {query.id}: {error}\nRun again to go on from here.") from error
    return Score(query.ndcg(order), *(getattr(tally, count) for count in Score._fields[1:]))


def _mean(scores: Sequence[Score]) -> Score:
    return Score(*map(fmean, zip(*scores, strict=True)))


def _confirm_spending(
    contenders: list[Contender], queries: list[Query], seeds: int, yes: bool
) -> None:
    sample = queries[:: max(1, len(queries) // 5)]
    rehearsal = judges.simulated("strong")
    trials = [_trial(c, query, 0, rehearsal, shuffle=False) for c in contenders for query in sample]
    mean, runs = _mean(trials), len(contenders) * len(queries) * seeds
    print(
        f"This takes about {mean.calls * runs:,.0f} calls and {mean.input_tokens * runs:,.0f} "
        "input tokens, less any that an earlier run with this --out has paid for."
    )
    try:
        agreed = yes or input("Go on? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        agreed = False
    if not agreed:
        raise SystemExit("Nothing was spent. Answer y, or pass --yes.")


def _rows(collection: str, result: dict[str, list[Score]]) -> list[dict[str, object]]:
    first = next(iter(result.values()))
    rows: list[dict[str, object]] = []
    for spec, scores in result.items():
        mean = _mean(scores)
        gap = difference([s.ndcg for s in scores], [s.ndcg for s in first])
        rows.append(
            {
                "Data": collection,
                "Reranker": spec,
                "nDCG@10": f"{mean.ndcg:.2f}",
                "Difference": "" if scores is first else gap,
                "Calls": f"{mean.calls:.1f}",
                "Rounds": f"{mean.rounds:.2f}",
                "Passages": f"{mean.passages:.0f}",
                "Input tokens": f"{mean.input_tokens:,.0f}",
                "Ratio": f"{mean.input_tokens / (_mean(first).input_tokens or 1):.3f}",
                "Output tokens": f"{mean.output_tokens:,.0f}",
            }
        )
    return rows
