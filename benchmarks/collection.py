"""Test collections: JSON Lines, gzipped or not, with one query a line.

{"id": "q1", "query": "...", "candidates": [{"id": "d1", "text": "..."}], "qrels": {"d1": 2}}
"""

from __future__ import annotations

import gzip
from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated, Self

import ir_measures
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from examples import handbook


class Candidate(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    text: str


class Query(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    query: Annotated[str, Field(pattern=r"\S")]
    candidates: Annotated[list[Candidate], Field(min_length=1)]
    qrels: Annotated[dict[str, int], Field(min_length=1)]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        [(commonest, count)] = Counter(c.id for c in self.candidates).most_common(1)
        if count > 1:
            raise ValueError(f"candidate {commonest!r} is listed {count} times")
        return self

    @property
    def texts(self) -> list[str]:
        return [candidate.text for candidate in self.candidates]

    @property
    def grades(self) -> list[int]:
        return [self.qrels.get(candidate.id, 0) for candidate in self.candidates]

    def shuffled(self, seed: int) -> Query:
        candidates = Random(f"{self.id} {seed}").sample(self.candidates, len(self.candidates))
        return self.model_copy(update={"candidates": candidates})

    def ndcg(self, order: list[int]) -> float:
        """nDCG@10 with linear gain, out of 100."""
        run = {self.candidates[index].id: -float(place) for place, index in enumerate(order[:10])}
        metrics = ir_measures.pytrec_eval.iter_calc(
            [ir_measures.nDCG @ 10], {"q": self.qrels}, {"q": run}
        )
        return 100 * next(metrics).value


def load(paths: list[Path]) -> dict[str, list[Query]]:
    """Each file's queries under its name. Without files, the demo's handbook."""
    names = [path.name.removesuffix(".gz").removesuffix(".jsonl") for path in paths]
    if len(set(names)) < len(names):
        names = [str(path) for path in paths]
    return dict(zip(names, map(read, paths), strict=True)) or {"handbook": _handbook()}


def read(path: Path) -> list[Query]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
            lines = file.read().splitlines()
    except (OSError, EOFError) as error:
        raise SystemExit(f"{path}: {error}") from error
    queries = []
    for number, line in enumerate(lines, 1):
        try:
            if text := line.decode("utf-8-sig").strip():
                queries.append(Query.model_validate_json(text))
        except UnicodeDecodeError as error:
            raise SystemExit(f"{path}, line {number}: not UTF-8; save it as UTF-8") from error
        except ValidationError as error:
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"])) or "record"
            raise SystemExit(f"{path}, line {number}: {field}: {problem['msg']}") from error
    if not queries:
        raise SystemExit(f"{path}: no queries")
    return queries


def _handbook() -> list[Query]:
    passages = [Candidate(id=name, text=text) for name, text in handbook.PASSAGES.items()]
    texts = [passage.text for passage in passages]
    return [
        Query(
            id=str(number),
            candidates=[passages[index] for index, _ in handbook.search(asked["query"], texts)],
            **asked,
        )
        for number, asked in enumerate(handbook.QUERIES)
    ]
