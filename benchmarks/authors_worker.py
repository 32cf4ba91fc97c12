"""Runs the BlitzRank authors' package, in its own environment, on jobs read from standard input."""

import asyncio
import json
import re
import sys
import time
from functools import partial
from types import SimpleNamespace

import blitzrank
from blitzrank.engine.algorithms.tournament_graph import experimental_interface as interface
from blitzrank.engine.algorithms.tournament_graph.types import TournamentGraphSortConfig
from blitzrank.engine.comparer.client import LitellmClient
from loguru import logger


async def instant_reply(_: object, messages: list[dict], **__: object) -> SimpleNamespace:
    """For CPU timing: passages are ranked by their own text, and no request is made."""
    shown = [m["content"] for m in messages if re.match(r"\[\d+\] ", m["content"])]
    best_first = sorted((line.split(" ", 1) for line in shown), key=lambda line: line[1])
    message = SimpleNamespace(content=" > ".join(label for label, _ in best_first))
    usage = SimpleNamespace(prompt_tokens=0, completion_tokens=0, total_tokens=0)
    return SimpleNamespace(choices=[SimpleNamespace(message=message)], usage=usage)


async def main() -> None:
    logger.remove()
    results, sys.stdout = sys.stdout, sys.stderr
    # As shipped it gives up after 50 calls, which is too few for 1,000 passages.
    interface.rerank_with_tournament_graph = partial(
        interface.rerank_with_tournament_graph,
        tournament_graph_sort_config=TournamentGraphSortConfig(max_num_rounds=None),
    )
    over_http = LitellmClient.chat
    for job in map(json.loads, sys.stdin):
        LitellmClient.chat = instant_reply if job["instant"] else over_http
        ranker = getattr(blitzrank, job["ranker"])(**job["settings"])
        began = time.process_time()
        order = await ranker(job["query"], job["texts"], job["top_n"], "hosted_vllm/stand-in")
        print(json.dumps([order, time.process_time() - began]), file=results, flush=True)


asyncio.run(main())
