"""The authors' `blitzrank` package, run in an environment of its own (`make authors`)."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import llama_index.core

PYTHON = Path(os.environ.get("AUTHORS_PYTHON", ".venv-authors/bin/python"))


class Result(NamedTuple):
    order: list[int]
    cpu_seconds: float


class Authors:
    """Without a server's URL, the judge is instant."""

    def __init__(self, url: str | None) -> None:
        if not PYTHON.exists():
            raise SystemExit(f"{PYTHON} is missing: run `make authors`, or set AUTHORS_PYTHON")
        self._instant = url is None
        tokenizers = Path(llama_index.core.__file__).with_name("_static") / "tiktoken_cache"
        settings = {
            "LOCAL_VLLM_BASE_URL": f"{url}/v1",
            "LOCAL_VLLM_API_KEY": "none",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "TIKTOKEN_CACHE_DIR": str(tokenizers),
            "CUSTOM_TIKTOKEN_CACHE_DIR": str(tokenizers),
        }
        untraced = {k: v for k, v in os.environ.items() if not k.startswith("LANGFUSE")}
        self._worker = subprocess.Popen(
            [PYTHON, "-P", Path(__file__).with_name("authors_worker.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=untraced | settings,
        )

    def rank(self, ranker: str, query: str, texts: list[str], top_n: int, window: int) -> Result:
        settings = {
            "BlitzRank": {"window_size": window, "top_m": top_n},
            "SetWise": {"top_m": top_n},
            "PairWise": {"top_m": top_n},
        }.get(ranker, {})
        job = {"ranker": ranker, "settings": settings, "query": query, "texts": texts}
        job |= {"top_n": top_n, "instant": self._instant}
        print(json.dumps(job), file=self._worker.stdin, flush=True)
        if not (line := self._worker.stdout.readline()):
            raise SystemExit(f"the authors' {ranker} failed; its error is above")
        return Result(*json.loads(line))

    def close(self) -> None:
        self._worker.terminate()
        self._worker.communicate()
