import gzip
import json

import pytest

from benchmarks.__main__ import main
from benchmarks.collection import read
from examples.models import Model
from standin import Fault, by_shared_words, ranker

from .helpers import client

RECORD = {
    "id": 1,
    "query": "café",
    "candidates": [{"id": "a", "text": "tea"}, {"id": 2, "text": "café"}],
    "qrels": {"2": 3, "elsewhere": 1},
}
LINE = json.dumps(RECORD, ensure_ascii=False)


def table(path):
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line.startswith("|")]
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_ndcg_has_linear_gain_and_counts_what_was_not_retrieved(tmp_path):
    path = tmp_path / "one.jsonl.gz"
    path.write_bytes(gzip.compress(f"\ufeff{LINE}\r\n\r\n".encode()))
    [query] = read(path)
    assert query.ndcg([1, 0]) == pytest.approx(100 * 3 / (3 + 1 / 1.58496), abs=0.01)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "Invalid JSON"),
        (LINE.encode("latin-1"), "not UTF-8"),
        (json.dumps(RECORD | {"query": " "}).encode(), "query"),
        (json.dumps(RECORD | {"candidates": [{"id": "a"}]}).encode(), "candidates.0.text"),
        (json.dumps(RECORD | {"candidates": RECORD["candidates"] * 2}).encode(), "listed 2 times"),
    ],
)
def test_a_bad_record_is_named_by_line_and_cause(tmp_path, line, cause):
    path = tmp_path / "bad.jsonl"
    path.write_bytes(LINE.encode() + b"\n" + line)
    with pytest.raises(SystemExit, match=f"line 2: .*{cause}"):
        read(path)


def test_the_comparison_counts_at_the_judge(tmp_path):
    specs = ["strategy=blitz-sequential", "default", "LLMListwiseRerank", "RankGPTRerank"]
    main(["--out", str(tmp_path), "--judge=exact", "--seeds=1", *(f"--run={s}" for s in specs)])
    paper, ours, *one_call = rows = table(tmp_path / "compare.md")
    assert len({row["nDCG@10"] for row in rows}) == 1
    assert float(paper["Rounds"]) == pytest.approx(float(paper["Calls"]), abs=0.05)
    assert 2 <= float(ours["Rounds"]) <= 4
    assert [(row["Calls"], row["Passages"]) for row in one_call] == [("1.0", "72")] * 2
    assert (tmp_path / "compare.png").read_bytes().startswith(b"\x89PNG")


def test_a_paid_run_asks_first_and_never_pays_twice(tmp_path, server, monkeypatch, capsys):
    judge, paid = ranker(by_shared_words), []
    server.judge = lambda request: paid.append(str(request.messages)) or judge(request.messages)
    monkeypatch.setattr(Model, "for_langchain", lambda self: client("langchain-ollama", server.url))
    command = [
        "--out",
        str(tmp_path),
        "--judge=ollama:any",
        "--run=max_concurrency=1",
        "--queries=2",
    ]

    monkeypatch.setattr("builtins.input", lambda question: "n")
    with pytest.raises(SystemExit, match="Nothing was spent"):
        main(command)
    assert "calls and" in capsys.readouterr().out
    assert not paid

    server.fault = lambda request: Fault(401) if request.number == 12 else None
    with pytest.raises(SystemExit, match="Run again"):
        main([*command, "--yes"])
    main([*command, "--yes"])
    assert len(paid) == len(set(paid)) == 2 * float(table(tmp_path / "compare.md")[0]["Calls"])


def test_budget_curves(tmp_path):
    main(["budgets", "--out", str(tmp_path), "--seeds=1", "--queries=2", "--budgets", "50"])
    calls = {row["Strategy"]: int(row["Calls"]) for row in table(tmp_path / "budgets.md")}
    assert calls["blitz"] < calls["mohajer"] < calls["heapsort"] < calls["bubble sort"] == 665


@pytest.mark.parametrize("flags", [[], ["--async"]])
def test_a_short_soak(tmp_path, flags, monkeypatch):
    # At the full rate a rare query runs out of retries, which 20 queries cannot absorb.
    monkeypatch.setattr("benchmarks.soak._FAULT_RATE", 0.015)
    main(["soak", "--out", str(tmp_path), "--queries=20", *flags])
    [report] = tmp_path.glob("soak-*.md")
    assert table(report)[-1]["Exact"] == "20"
