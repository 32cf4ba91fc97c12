from itertools import count
from random import Random

import pytest

from blitzrank_integrations import UnreadableReplyError
from standin import Fault
from standin.judges import alphabetically

from .helpers import EXACT_STRATEGIES, STRATEGIES, HttpError, Recorder, shown, shuffled, top

REFUSAL = "I can't help with that."


def refusing(texts, refused):
    banned = {texts[index] for index in refused}
    return lambda prompt: alphabetically(prompt) if banned.isdisjoint(shown(prompt)) else REFUSAL


def assert_exact_but_for(ranking, refused):
    assert ranking.unjudged == tuple(refused)
    assert all(ranking.order[index] == index for index in refused)
    judged = [ranking.texts[index] for index in ranking.order if index not in refused]
    assert judged[: len(ranking.top)] == sorted(judged)[: len(ranking.top)]
    assert (ranking.certified, ranking.stop_reason) == (False, "unjudged")


@pytest.mark.parametrize("strategy", EXACT_STRATEGIES)
def test_a_bad_reply_is_asked_again_with_a_changed_prompt(engine, strategy):
    def cached_junk(messages):
        return REFUSAL if Random(str(messages)).random() < 0.15 else alphabetically(messages)

    ranking = engine(cached_junk, shuffled(100), strategy=strategy, top_n=10)
    assert top(ranking) == sorted(ranking.texts)[:10]
    assert ranking.certified
    assert ranking.usage.retries > 0


@pytest.mark.parametrize("labels", [1, 3])
@pytest.mark.parametrize("size", [4, 5, 10, 20])
def test_a_model_that_names_few_labels_still_gives_the_exact_top(engine, labels, size):
    def terse(messages):
        return " > ".join(alphabetically(messages).split(" > ")[:labels])

    ranking = engine(terse, shuffled(100), top_n=10, window_size=size)
    assert top(ranking) == sorted(ranking.texts)[:10]
    assert ranking.certified


@pytest.mark.parametrize("strategy", ["blitz", "blitz-sequential"])
def test_a_model_that_forgets_the_best_label_does_not_lose_it(engine, strategy):
    def forgetful(messages):
        labels = alphabetically(messages).split(" > ")
        return " > ".join(labels[1:] if len(labels) > 4 else labels)

    ranking = engine(forgetful, shuffled(100), top_n=10, strategy=strategy)
    assert top(ranking) == sorted(ranking.texts)[:10]


def test_a_model_that_can_only_compare_pairs(engine):
    ranking = engine(lambda m: alphabetically(m) if len(shown(m)) == 2 else "", shuffled(100))
    assert top(ranking) == sorted(ranking.texts)[:5]
    assert ranking.certified


@pytest.mark.parametrize("strategy", EXACT_STRATEGIES)
@pytest.mark.parametrize(
    ("size", "refused"), [(100, [3]), (100, [0, 1, 57]), (100, range(10)), (3, [1]), (4, [0, 2])]
)
def test_refused_passages_are_isolated_and_keep_their_places(engine, strategy, size, refused):
    texts = shuffled(size)
    ranking = engine(refusing(texts, refused), texts, strategy=strategy, top_n=10)
    assert_exact_but_for(ranking, refused)


@pytest.mark.parametrize(("size", "refused", "retries"), [(4, [0, 1], 0), (5, [0, 1, 2], 1)])
def test_a_pair_that_failed_as_witnesses_is_still_examined(engine, size, refused, retries):
    texts = shuffled(size)
    options = {"strategy": "mohajer", "presentation": "retriever", "max_retries": retries}
    assert_exact_but_for(engine(refusing(texts, refused), texts, **options), refused)


def test_a_providers_content_filter(adapter, server):
    texts = shuffled(30)
    blocked = Fault(400, "The prompt was filtered", code="content_filter")
    server.fault = lambda request: blocked if texts[2] in shown(request.messages) else None
    assert_exact_but_for(adapter(texts), [2])


def test_an_empty_reply_over_http(adapter, server):
    server.judge = lambda request: alphabetically(request.messages) if request.number else ""
    ranking = adapter(shuffled(30))
    assert top(ranking) == sorted(ranking.texts)[:5]
    assert ranking.usage.retries == 1


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("size", [2, 100])
def test_a_model_that_never_ranks_raises_within_60_calls(engine, strategy, size):
    judge = Recorder(lambda messages: "As a language model " + "blah " * 1000)
    with pytest.raises(UnreadableReplyError, match="As a language model") as caught:
        engine(judge, shuffled(size), strategy=strategy)
    assert len(judge.prompts) <= 60
    assert len(str(caught.value)) < 400
    assert not caught.value.ranking.certified
    assert not caught.value.ranking.graph.edges


@pytest.mark.parametrize(
    "parrot",
    [
        lambda m: "[2] > [1]",
        lambda m: "I will use the format [2] > [1].",
        lambda m: m[-1]["content"],
    ],
    ids=["example", "promise", "prompt"],
)
def test_a_model_that_parrots_the_prompt_is_not_ranking(engine, parrot):
    with pytest.raises(UnreadableReplyError) as caught:
        engine(parrot, shuffled(100))
    assert caught.value.ranking.usage.calls <= 60


def test_a_model_that_stops_ranking_is_blamed_and_not_the_passages(engine):
    calls = count()
    with pytest.raises(UnreadableReplyError) as caught:
        engine(lambda m: alphabetically(m) if next(calls) < 3 else REFUSAL, shuffled(100))
    assert caught.value.ranking.unjudged == ()
    assert len(caught.value.ranking.graph.edges) == 27


@pytest.mark.parametrize("strategy", EXACT_STRATEGIES)
def test_a_pair_that_is_only_refused_together_raises(engine, strategy):
    texts = shuffled(20)

    def filtered(messages):
        if set(sorted(texts)[:2]) <= set(shown(messages)):
            raise HttpError(400, "content_filter")
        return alphabetically(messages)

    with pytest.raises(UnreadableReplyError, match="content_filter"):
        engine(filtered, texts, strategy=strategy)


def test_a_budget_spent_on_junk_is_a_failure(engine):
    with pytest.raises(UnreadableReplyError):
        engine(lambda messages: REFUSAL, shuffled(100), max_calls=5)
