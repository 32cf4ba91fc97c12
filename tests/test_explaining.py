from itertools import pairwise

import pytest

from blitzrank_integrations import Link, Reranker
from standin.judges import alphabetically

from .helpers import QUERY, Recorder, shown, shuffled

HOSTILE = '<script>"] --> x[`\x1b[2J\n%%{'


def rank(texts, judge=alphabetically, **options):
    return Reranker(judge, **options).rank(QUERY, texts)


def test_the_winner_has_a_chain_of_real_replies_to_everyone():
    judge, texts = Recorder(), shuffled(60)
    ranking = rank(texts, judge)
    replies = [sorted(shown(prompt)) for prompt in judge.prompts]
    for loser in ranking.order[1:]:
        links = ranking.explain(ranking.order[0], loser)
        assert (links[0].winner, links[-1].loser) == (ranking.order[0], loser)
        assert all(one.loser == other.winner for one, other in pairwise(links))
        for link in links:
            assert [texts[index] for index in link.window] in replies
            assert link.window.index(link.winner) < link.window.index(link.loser)


def test_one_reply_is_one_link():
    ranking = rank(["c", "a", "b", "a"])
    assert ranking.explain(3, 0) == (Link(winner=1, loser=0, round=1, window=(1, 2, 0)),)
    assert str(ranking.explain(1, 0)[0]) == "#1 beat #0 in round 1"
    assert ranking.explain(0, 1) == ()
    with pytest.raises(ValueError, match="no passage 4"):
        ranking.explain(0, 4)


def test_the_diagram():
    assert rank(["c", "a", "b", "d"], top_n=3).to_mermaid().splitlines() == [
        "flowchart TD",
        '    t0["#35;1 a"]',
        '    t1["#35;2 b"]',
        '    t2["#35;0 c"]',
        "    t0 --> t1",
        "    t1 --> t2",
    ]


def test_the_table():
    assert str(rank(["b", "a"])).splitlines() == [
        " rank  index   tier  score  passage",
        "    1      1      0  1.000  a",
        "    2      0      1  0.500  b",
        "Top 2 of 2, certified. Calls: 1, rounds: 1",
    ]


def test_passages_stay_text_everywhere():
    ranking = rank([HOSTILE, "z \ud800"])
    assert "&lt;script&gt;" in ranking._repr_html_()
    assert "<script>" not in ranking._repr_html_()
    assert all(line.isprintable() for line in str(ranking).split("\n"))
    label = ranking.to_mermaid().splitlines()[1].removeprefix('    t0["').removesuffix('"]')
    assert not set(label) & set('<>"[]`%{')
