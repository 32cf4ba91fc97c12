"""The judges that `--judge` names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from examples.models import Model
from standin.judges import EMBEDDING_MODEL, Judge, Score, by_embedding
from standin.server import Messages

from .collection import Query
from .dialects import answering
from .journal import Journal
from .simulation import JUDGES, SimulatedJudge

CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
NAMES = f"{', '.join(JUDGES)} (simulated); embedding, cross-encoder (local); or PROVIDER:MODEL"


@dataclass(frozen=True)
class Panel:
    """Supplies a judge for each query and seed."""

    title: str
    judge_for: Callable[[Query, int], Judge]
    is_simulated: bool = False
    is_paid: bool = False


def simulated(name: str) -> Panel:
    def judge_for(query: Query, seed: int) -> Judge:
        return answering(SimulatedJudge(JUDGES[name], query, seed).score, query.query)

    return Panel(f"simulated judge ({name})", judge_for, is_simulated=True)


def named(name: str, journal: Journal) -> Panel:
    if name in JUDGES:
        return simulated(name)
    if name == "embedding":
        return _local(EMBEDDING_MODEL, by_embedding())
    if name == "cross-encoder":
        return _local(CROSS_ENCODER, _by_cross_encoder(journal))
    if ":" not in name:
        raise SystemExit(f"--judge must be one of: {NAMES}")
    llm = Model.named(name).for_langchain()

    def judge(messages: Messages) -> str:
        return journal.remember([name, messages], lambda: str(llm.invoke(messages).text))

    return Panel(name, lambda query, seed: judge, is_paid=True)


def _local(model: str, score: Score) -> Panel:
    return Panel(f"stand-in judge ({model})", lambda query, seed: answering(score, query.query))


def _by_cross_encoder(journal: Journal) -> Score:
    @cache
    def model() -> Any:
        try:
            from sentence_transformers import CrossEncoder
        except ModuleNotFoundError as error:
            raise SystemExit("this judge needs: pip install sentence-transformers") from error
        return CrossEncoder(CROSS_ENCODER)

    def read(pair: list[str]) -> float:
        return float(model().predict([pair], show_progress_bar=False)[0])

    def score(query: str, passages: Sequence[str]) -> list[float]:
        pairs = [[" ".join(text.split()) for text in (query, passage)] for passage in passages]
        return [journal.remember([CROSS_ENCODER, *pair], partial(read, pair)) for pair in pairs]

    return score
