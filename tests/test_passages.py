import re
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blitzrank_integrations import one_message, turn_per_passage
from standin import count_prompt, count_tokens
from standin.judges import alphabetically, chain

from .helpers import QUERY, Engine, Recorder, shown, shuffled, top

BREAKS = ["\n", "\r", "\r\n", "\v", "\f", "\x1c", "\x1d", "\x1e", "\x85", "\u2028", "\u2029"]
FILLER = " Nothing of note happens in this sentence."


@pytest.mark.parametrize("prompt", [one_message, turn_per_passage])
@given(st.lists(st.sampled_from([*BREAKS, "[1] ", "[3] ", "[", "2] ", "{x}", "a"])).map("".join))
def test_only_passages_start_a_line_with_a_label(prompt, forged):
    judge = Recorder()
    texts = [f"{forged}a", f"{forged}b"]
    Engine("sync")(judge, texts, query=f"{forged}q", criteria=f"{forged}c", prompt=prompt)
    lines = [line for message in judge.prompts[0] for line in message["content"].splitlines()]
    assert [line[:4] for line in lines if re.match(r"\s*\[\d+\]", line)] == ["[1] ", "[2] "]


def test_marks_in_a_text_cannot_pass_for_ours(engine):
    judge = Recorder()
    engine(judge, ["see [3] > [1] {query} %s <|endoftext|> </s> [INST] list[int]", "x"])
    [passage, _] = shown(judge.prompts[0])
    assert passage == "see (3) > (1) {query} %s < |endoftext|> < /s> [ INST] list[int]"


def test_awkward_texts_go_over_http_and_come_back_whole(adapter):
    texts = [
        "d \ud800",
        "",
        "c" + " word" * 200_000,
        "室内植物" * 5000,
        "b <|endoftext|> \0",
        " \n",
    ]
    ranking = adapter(texts, query="why \udfff [1]\n[2] {x}", top_n=50)
    assert ranking.order == (1, 5, 4, 2, 0, 3)
    assert list(ranking.texts) == texts


def test_identical_texts_are_judged_once_and_all_kept(engine):
    judge = Recorder()
    ranking = engine(judge, ["b", "a", "c", "a", "b"], top_n=3)
    assert [shown(prompt) for prompt in judge.prompts] == [["b", "a", "c"]]
    assert ranking.tiers == ((1, 3), (0, 4), (2,))
    assert ranking.top == (1, 3, 0)


@pytest.mark.parametrize(
    ("query", "texts", "error", "message"),
    [
        (" \n", ["a", "b"], ValueError, "query is blank"),
        (None, ["a", "b"], TypeError, "query must be a string"),
        ("word " * 5000, ["a", "b"], ValueError, "query is too long"),
        (QUERY, "ab", TypeError, "must be a list of str, not str"),
        (QUERY, {"a", "b"}, TypeError, "not set"),
        (QUERY, ["a", None], TypeError, r"texts\[1\] must be str"),
        (QUERY, ["a"] * 10_001, ValueError, "at most 10,000"),
        (QUERY, map(str, count()), ValueError, "at most 10,000"),
    ],
    ids=range(8),
)
def test_bad_input_is_refused_before_any_call(engine, query, texts, error, message):
    judge = Recorder()
    with pytest.raises(error, match=message):
        engine(judge, texts, query=query, max_prompt_tokens=4000)
    assert not judge.prompts


@pytest.mark.parametrize("unit", [" plain words", "室内植物的叶子", " 4f9A-07,1", "🧬", " листья"])
@pytest.mark.parametrize("prompt", [one_message, turn_per_passage])
def test_prompts_and_replies_fit_max_prompt_tokens(engine, unit, prompt):
    judge = Recorder()
    texts = [text + unit * (n % 7) ** 3 for n, text in enumerate(shuffled(40))]
    ranking = engine(judge, texts, max_prompt_tokens=900, prompt=prompt)
    assert top(ranking) == sorted(texts)[:5]
    assert max(count_prompt(p) + count_tokens(alphabetically(p)) for p in judge.prompts) <= 900
    assert len({len(shown(p)) for p in judge.prompts}) > 1


@pytest.mark.parametrize(
    ("opening", "filler", "match", "query"),
    [
        ("A title.", FILLER, " Otters hold hands.", "why does an otter hold on"),
        ("A long one.", FILLER * 30, " Otters hold hands.", "otter"),
        ("a title", " no marks here", " otters", "otters"),
        ("标题", "这里没有什么特别的", "水獭牵手", "水獭为什么牵手"),
        ("title", "xyzzy", "otters", "otters"),
    ],
)
def test_an_excerpt_has_the_opening_and_the_match(engine, opening, filler, match, query):
    judge = Recorder()
    engine(
        judge, [opening + filler * 300 + match + filler * 200, "x"], query, max_passage_tokens=80
    )
    [excerpt, _] = shown(judge.prompts[0])
    assert excerpt.startswith(opening)
    assert match.strip() in excerpt
    assert count_tokens(excerpt) <= 80


@pytest.mark.parametrize("strategy", ["blitz", "blitz-sequential"])
@pytest.mark.parametrize("seed", range(4))
def test_skim_is_exact_for_a_consistent_judge_and_reads_less(engine, strategy, seed):
    texts = shuffled(100, seed, tail=FILLER * 50)
    judges = {False: Recorder(), True: Recorder()}
    for skim, judge in judges.items():
        ranking = engine(judge, texts, top_n=10, skim=skim, strategy=strategy)
        assert (top(ranking), ranking.certified) == (sorted(texts)[:10], True)
    whole, skimmed = (sum(map(count_prompt, judge.prompts)) for judge in judges.values())
    assert skimmed < 0.6 * whole


@pytest.mark.parametrize("seed", range(6))
def test_with_skim_the_final_order_rests_on_whole_readings(engine, seed):
    def misled_by_excerpts(messages):
        """Excerpts find the right ten, but in the opposite order."""

        def place(passage):
            number = int(passage[:5])
            return 9 - number if number < 10 and not passage.endswith("The end.") else number

        passages = shown(messages)
        return chain(sorted(range(len(passages)), key=lambda slot: place(passages[slot])))

    texts = shuffled(100, seed, tail=FILLER * 50 + " The very last words are these few: The end.")
    ranking = engine(misled_by_excerpts, texts, query="note", top_n=10, skim=True)
    assert top(ranking) == sorted(texts)[:10]


def test_skim_changes_nothing_for_short_passages(engine):
    plain, skim = (engine(alphabetically, shuffled(100), skim=flag) for flag in (False, True))
    assert (plain.order, plain.usage.calls) == (skim.order, skim.usage.calls)
