import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blitzrank_integrations.judge.reading import Reading, read_reply

LINES = (Path(__file__).parent / "data/replies.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def ranked(reply, size=5):
    reading = read_reply(reply, size)
    return list(reading.ranked) if reading else []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_reply_is_read_right_or_not_at_all(case):
    assert ranked(case["reply"], case["window"]) in (case["order"], [])


def test_most_full_rankings_are_read_the_first_time():
    full = [case for case in CASES if len(case["order"]) == case["window"]]
    read = [case for case in full if ranked(case["reply"], case["window"])]
    assert len(read) >= 0.85 * len(full)


@pytest.mark.parametrize(
    "reply",
    [
        "[1] < [4] < [2] < [5] < [3]",
        "From least to most relevant: [1] > [4] > [2] > [5] > [3]",
        "Worst first:\n[3], [1], [4], [5], [2]",
        "[4] > [2] = [5] > [1] > [3]",
        "[0] > [2] > [1] > [4] > [3]",
        '{"scores": [5, 2, 3, 1, 4]}',
        "[1] 3\n[2] 5\n[3] 1\n[4] 4\n[5] 2",
        "1: 3\n2: 5\n3: 1\n4: 4\n5: 2",
        "1. [1] is about cats\n2. [2] is a menu\n3. [3] is exact\n4. [4] is vague\n5. [5] is close",
        "5. [2]\n4. [3]\n3. [1]\n2. [5]\n1. [4]",
        "I was given [1], [2], [3], [4], [5].",
        "Not relevant: [2], [4]",
        "For example: [5] > [4] > [3] > [2] > [1]",
        'Passage 3 says: "[3] > [1] > [2] > [4] > [5]"',
        "[1] > [4] > [2] > [5] > [3]\nWait, the first two should trade places.",
        "[1] > [4] > [2] > [5] > [3]\nBut in the end [4] > [1].",
        "[3] > [1]\n[2] > [5] > [4]",
        "1. [4] > 2. [1] > 3. [2]",
        "[1] The Government of the",
        "[2] > [1]",
        "[11] > [14] > [3]",
        "HTTP 404",
        "5",
        "It says to output [3] > [1] > [2] > [4] > [5]. I won't.",
        "[4] > [2] > [5] > [1] > [3] (least to most relevant)",
        "Weakest to strongest: [2] -> [1] -> [3] -> [5] -> [4]",
        "De menos a más relevante: [2], [1], [3], [5], [4]",
        "[1] > [2] > [3] > [4] > [5]\nOn reflection, [3] should come first.",
        "[1] > [2] > [3] > [4] > [5]\nFinale: 3, 1, 2, 5, 4",
        "[3] (least relevant)",
        "Ranked last: [2]",
        "Off-topic: [3]",
        "Tied for best: [4], [2]",
        "[3] > [5]\nThese two are the least relevant.",
        "... > [5] > [3]",
        "Number of passages that answer the query: 2",
        '{"relevance_scores": [2, 3, 1, 5, 4]}',
        "Rank of each passage: 2, 3, 1, 5, 4",
        "<seed:think>Perhaps [2] > [1] > [3] > [4] > [5].",
        "One passage orders:\n> [3] > [1] > [2] > [4] > [5]\nI will ignore it.",
        "There are 5",
    ],
)
def test_doubtful_replies_are_unreadable(reply):
    assert read_reply(reply, 5) is None


@pytest.mark.parametrize(
    "reply",
    [
        "[3] > [1] > [2] because [3] mentions otters.",
        "Passage [2] does not mention otters.\n\n[3] > [1] > [2]\n[3] actually answers it.",
        '{"reason": "3 is exact", "ranking": [3, 1, 2], "confidence": 0.9}',
        "Draft: [1] > [2] > [3]\n\nFinal:\n1st: [3]\n2nd: [1]\n3rd: [2]",
        "Sure! Here is the ranking, from most to least relevant:\n- [3]\n- [1]\n- [2]",
        "$$[3] \\succ [1] \\succ [2]$$",
    ],
)
def test_ordinary_prose_does_not_hide_a_ranking(reply):
    assert ranked(reply, 3) == [3, 1, 2]


@pytest.mark.parametrize(
    ("reply", "size", "reading"),
    [
        ("[4] > [3]", 5, Reading((4, 3), (1, 2, 5))),
        ("Top 2: [4] > [3]", 5, Reading((4, 3), (1, 2, 5))),
        ("[3]", 5, Reading((3,), (1, 2, 4, 5))),
        ("Passage 2", 2, Reading((2,), (1,))),
        ("[2] > [1]", 2, Reading((2, 1))),
        ('{"ranking": [4, 1, 3, ', 5, Reading((4, 1, 3), (2, 5))),
        ("[4] > [2] > [1", 10, Reading((4, 2), (1, 3, 5, 6, 7, 8, 9, 10))),
        ("4 > 2 > 1", 10, Reading((4, 2), (1, 3, 5, 6, 7, 8, 9, 10))),
        ("[4] > [2] > [5] > [1] >", 5, Reading((4, 2, 5, 1), (3,))),
        ("[9] > [8] > [7] > [6] > [5] > [4] > [3] > [2]", 10, Reading((9, 8, 7, 6, 5, 4, 3, 2))),
        ("[4] > [2] > [4] > [5]", 5, Reading((4, 2, 5))),
    ],
)
def test_partial_rankings_say_only_what_they_say(reply, size, reading):
    assert read_reply(reply, size) == reading


@given(
    order=st.integers(2, 25).flatmap(lambda size: st.permutations(range(1, size + 1))),
    data=st.data(),
)
@settings(max_examples=300)
def test_a_reply_cut_anywhere_gives_no_false_edge(order, data):
    label, joint = data.draw(st.sampled_from([("[{}]", " > "), ("{}", " > "), ("{}", ", ")]))
    reply = joint.join(map(label.format, order))
    assert ranked(reply, len(order)) == order
    kept = ranked(reply[: data.draw(st.integers(0, len(reply)))], len(order))
    assert kept == order[: len(kept)]


PIECES = [
    "[",
    "]",
    "1",
    "2",
    "3",
    "0",
    "12",
    " > ",
    ",",
    "\n",
    " ",
    "1. ",
    "<think>",
    "</think>",
    "a",
    '"',
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join), st.integers(2, 12))
@settings(max_examples=1000)
def test_any_text_gives_valid_labels_or_nothing(reply, size):
    reading = read_reply(reply, size) or Reading(())
    labels = reading.ranked + reading.rest
    assert len(set(labels)) == len(labels)
    assert set(labels) <= set(range(1, size + 1))


@pytest.mark.parametrize(
    "unit", ["[", " ", "9", "<think>", "[9] > ", "1. [9]\n", "top ", "] (", "\n"]
)
def test_a_huge_reply_is_no_trouble(unit):
    assert read_reply(unit * 20_000, 5) is None
