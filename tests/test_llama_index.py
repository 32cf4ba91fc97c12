import asyncio
import threading
from copy import deepcopy

import pytest
from llama_index.core import Settings
from llama_index.core.agent.workflow import AgentStream, FunctionAgent
from llama_index.core.callbacks import (
    CallbackManager,
    CBEventType,
    EventPayload,
    LlamaDebugHandler,
    TokenCountingHandler,
)
from llama_index.core.instrumentation import get_dispatcher
from llama_index.core.instrumentation.event_handlers import BaseEventHandler
from llama_index.core.instrumentation.span_handlers import SimpleSpanHandler
from llama_index.core.llms import MockLLM
from llama_index.core.schema import ImageNode, MetadataMode, Node, NodeWithScore, TextNode
from llama_index.core.tools import RetrieverTool

from blitzrank_integrations.llama_index import BlitzRankPostprocessor
from examples.handbook import QUESTION, NodeRetriever
from standin import count_prompt
from standin.assistant import ANSWER, assistant
from standin.judges import alphabetically, by_shared_words

from .helpers import QUERY, Adapter, Recorder, client, nodes, shown, shuffled, top

TEXTS = shuffled(30)
BEST = sorted(TEXTS)[:5]


@pytest.fixture
def llm(server):
    return client("llama-index-openai", server.url)


@pytest.fixture
def judge(server):
    recorder = Recorder()
    server.judge = lambda request: recorder(request.messages)
    return recorder


def postprocess(mode, reranker, items, query=QUERY):
    if mode == "sync":
        return reranker.postprocess_nodes(items, query_str=query)
    return asyncio.run(reranker.apostprocess_nodes(items, query_str=query))


def test_copies_come_back_with_new_scores_and_the_same_hash(mode, llm):
    items, seen = nodes(["b", "c", "a"]), []
    before = deepcopy(items)
    best = postprocess(
        mode, BlitzRankPostprocessor(llm=llm, top_n=2, on_ranking=seen.append), items
    )

    assert [(item.node_id, item.score) for item in best] == [
        ("d2", 1),
        ("d0", pytest.approx(2 / 3)),
    ]
    assert best[0].node.hash == items[2].node.hash
    best[0].node.metadata["later"] = True
    assert items == before
    assert [ranking.order for ranking in seen] == [(2, 0, 1)]


def test_keep_retrieval_score(mode, llm):
    items = nodes(["b", "a"])
    before = deepcopy(items)
    best = postprocess(mode, BlitzRankPostprocessor(llm=llm, keep_retrieval_score=True), items)
    assert [item.metadata["retrieval_score"] for item in best] == [-1, 0]
    assert best[0].node.get_content(MetadataMode.LLM) == "a"
    assert items == before


@pytest.mark.parametrize(
    ("options", "seen"), [({}, "title: T b"), ({"metadata_mode": MetadataMode.NONE}, "b")]
)
def test_metadata_mode_and_criteria_reach_the_judge(mode, llm, judge, options, seen):
    node = TextNode(text="b", metadata={"title": "T", "key": 1}, excluded_llm_metadata_keys=["key"])
    reranker = BlitzRankPostprocessor(llm=llm, criteria="freshness", **options)
    postprocess(mode, reranker, [NodeWithScore(node=node), *nodes(["a"])])
    assert shown(judge.prompts[0]) == [seen, "a"]
    assert "freshness" in judge.prompts[0][0]["content"]


def test_nodes_without_text_or_with_one_id_are_all_kept(mode, llm):
    kinds = [TextNode(text="b", id_="x"), TextNode(text="a", id_="x"), ImageNode(), Node()]
    best = postprocess(
        mode, BlitzRankPostprocessor(llm=llm), [NodeWithScore(node=n) for n in kinds]
    )
    assert [item.node for item in best] == [kinds[index] for index in (2, 3, 1, 0)]


def test_a_query_is_needed(mode, llm):
    with pytest.raises(ValueError, match="needs a query"):
        postprocess(mode, BlitzRankPostprocessor(llm=llm), nodes(TEXTS), query=None)


def test_the_llm_defaults_to_settings(llm, monkeypatch):
    monkeypatch.setattr(Settings, "_llm", llm)
    assert BlitzRankPostprocessor().llm is BlitzRankPostprocessor(llm=None).llm is llm


def test_a_completion_model_and_its_context_window(mode, server, judge):
    llm = client("llama-index-openai-like", server.url, is_chat_model=False, context_window=700)
    ranking = Adapter(mode, llm)(shuffled(20, tail=" word" * 100))
    assert top(ranking) == sorted(ranking.texts)[:5]
    assert max(map(count_prompt, judge.prompts)) < 700


def test_a_custom_llm_does_not_block_the_event_loop():
    threads = set()

    class Local(MockLLM):
        def complete(self, prompt, formatted=False, **kwargs):
            threads.add(threading.current_thread())
            return super().complete(alphabetically([{"role": "user", "content": prompt}]))

    best = postprocess("async", BlitzRankPostprocessor(llm=Local()), nodes(TEXTS))
    assert [item.text for item in best] == BEST
    assert threading.main_thread() not in threads


def test_the_sync_method_works_inside_a_running_loop(llm):
    async def main():
        return postprocess("sync", BlitzRankPostprocessor(llm=llm), nodes(TEXTS))

    assert [item.text for item in asyncio.run(main())] == BEST


def test_the_key_shows_nowhere(llm):
    reranker = BlitzRankPostprocessor(llm=llm, top_n=3)
    assert reranker.to_dict()["top_n"] == 3
    assert "SECRET" not in f"{reranker!r} {reranker} {reranker.to_dict()} {reranker.to_json()}"


def test_callbacks_fire_and_tokens_are_counted(mode, server):
    debug, counter = LlamaDebugHandler(print_trace_on_end=False), TokenCountingHandler()
    manager, seen = CallbackManager([debug, counter]), []
    llm = client("llama-index-openai", server.url, callback_manager=manager)
    reranker = BlitzRankPostprocessor(llm=llm, callback_manager=manager, on_ranking=seen.append)
    best = postprocess(mode, reranker, nodes(TEXTS))

    [(start, end)] = debug.get_event_pairs(CBEventType.RERANKING)
    assert len(start.payload[EventPayload.NODES]) == 30
    assert end.payload[EventPayload.NODES] == best
    assert seen[0].usage.input_tokens == counter.prompt_llm_token_count == server.input_tokens
    assert seen[0].usage.output_tokens == counter.completion_llm_token_count == server.output_tokens


def test_events_fire_and_spans_nest(mode, llm, server, monkeypatch):
    events, spans = [], SimpleSpanHandler()

    class Listener(BaseEventHandler):
        def handle(self, event, **kwargs):
            events.append(event.class_name())

    monkeypatch.setattr(get_dispatcher(), "event_handlers", [Listener()])
    monkeypatch.setattr(get_dispatcher(), "span_handlers", [spans])
    postprocess(mode, BlitzRankPostprocessor(llm=llm, top_n=None), nodes(TEXTS))

    assert (events[0], events[-1]) == ("ReRankStartEvent", "ReRankEndEvent")
    parents = [span.parent_id for span in spans.completed_spans if span.id_.startswith("OpenAI.")]
    assert len(parents) == server.calls
    assert all(parent.startswith("BlitzRankPostprocessor.") for parent in parents)


def test_the_judge_stays_out_of_an_agents_stream(llm, server):
    server.judge = assistant(by_shared_words)
    rerank = [BlitzRankPostprocessor(llm=llm)]
    tool = RetrieverTool.from_defaults(NodeRetriever(), rerank, name="search", description="Finds.")

    async def stream():
        run = FunctionAgent(tools=[tool], llm=llm).run(QUESTION)
        deltas = [
            event.delta async for event in run.stream_events() if isinstance(event, AgentStream)
        ]
        await run
        return "".join(deltas)

    assert asyncio.run(stream()) == ANSWER
    assert server.calls > 5
