"""The benchmark command. Without a subcommand it compares rerankers on the demo's corpus."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from . import budgets, compare, cpu, judges, sizes, soak, wall
from .contenders import ADAPTERS, AUTHORS, FRAMEWORK_PEERS
from .simulation import JUDGES


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a whole number of at least 1")
    return int(text)


def main(argv: list[str]) -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(
        name: str, run: Callable[[Namespace], None], summary: str, data: bool = False
    ) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(main=run)
        sub.add_argument("--out", type=Path, default=Path("results"), help="folder for the results")
        if data:
            sub.add_argument(
                "data", type=Path, nargs="*", help="collections, as .jsonl or .jsonl.gz"
            )
            sub.add_argument("--queries", type=count, help="use only the first so many of each")
            sub.add_argument("--name", help="of the files written")
        return sub

    sub = command("compare", compare.run, "quality, rounds and tokens beside the peers", data=True)
    sub.add_argument("--judge", default="strong", help=judges.NAMES)
    sub.add_argument(
        "--run",
        action="append",
        help="a reranker; repeat it. `default`, or our options such as `window_size=20,skim=true` "
        f"(and `via=` {', '.join(ADAPTERS)}), or a peer: {', '.join(AUTHORS + FRAMEWORK_PEERS)}",
    )
    sub.add_argument("--seeds", type=count, help="default: 10 if the judge is simulated, else 1")
    sub.add_argument("--shuffle", action="store_true", help="discard the retriever's order")
    sub.add_argument("--yes", action="store_true", help="spend without asking")

    sub = command("budgets", budgets.run, "quality against max_calls, by strategy", data=True)
    sub.add_argument("--judge", default="pairwise", choices=JUDGES)
    sub.add_argument("--window", type=count, default=2)
    sub.add_argument("--seeds", type=count, default=10)
    sub.add_argument(
        "--budgets", type=count, nargs="+", default=[3, 10, 50, 100, 150, 200, 250, 300]
    )

    sub = command("wall", wall.run, "wall time through each adapter", data=True)
    sub.add_argument("--delay", type=float, default=0.5, help="seconds a call")

    command("cpu", cpu.run, "CPU time and memory with an instant judge")
    for name, run, summary, seeds in [
        ("sizes", sizes.run_sizes, "rounds and passages at other sizes", 200),
        ("bound", sizes.run_bound, "the sequential schedule against the paper's bound", 10),
        ("labels", sizes.run_labels, "what replies with fewer labels save", 100),
    ]:
        command(name, run, summary).add_argument("--seeds", type=count, default=seeds)

    sub = command("soak", soak.run, "many queries at once under faults")
    sub.add_argument("--queries", type=count, default=2000)
    sub.add_argument("--via", default="engine", choices=["engine", "langchain", "llama-index"])
    sub.add_argument("--async", dest="use_async", action="store_true")

    is_named = argv and argv[0] in (*commands.choices, "-h", "--help")
    args = parser.parse_args(argv if is_named else ["compare", *argv])
    args.out.mkdir(parents=True, exist_ok=True)
    args.main(args)


if __name__ == "__main__":
    main(sys.argv[1:])
