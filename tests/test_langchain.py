import asyncio
from copy import deepcopy

import pytest
from langchain.agents import create_agent
from langchain_classic.retrievers import ContextualCompressionRetriever
from langchain_core.caches import InMemoryCache
from langchain_core.callbacks import get_usage_metadata_callback
from langchain_core.documents import Document
from langchain_core.messages import AIMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.rate_limiters import BaseRateLimiter
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import ConfigurableField, RunnableLambda
from langchain_core.tools import create_retriever_tool
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langchain_openai import OpenAI

from blitzrank_integrations.langchain import BlitzRankCompressor
from standin import count_prompt
from standin.assistant import ANSWER, assistant
from standin.judges import alphabetically, by_shared_words

from .helpers import KEY, QUERY, Adapter, Recorder, client, documents, shuffled, top

TEXTS = shuffled(30)
BEST = sorted(TEXTS)[:5]


class Fixed(BaseRetriever):
    def _get_relevant_documents(self, query, **_):
        return documents(TEXTS)


@pytest.fixture
def llm(server):
    return client("langchain-openai", server.url)


def compress(mode, compressor, docs):
    if mode == "sync":
        return compressor.compress_documents(docs, QUERY)
    return asyncio.run(compressor.acompress_documents(docs, QUERY))


def retriever(llm):
    return ContextualCompressionRetriever(
        base_retriever=Fixed(), base_compressor=BlitzRankCompressor(llm=llm)
    )


def retrieve(mode, llm, config=None):
    if mode == "sync":
        return retriever(llm).invoke(QUERY, config)
    return asyncio.run(retriever(llm).ainvoke(QUERY, config))


def test_copies_come_back_with_ids_metadata_and_scores(mode, llm):
    docs = [Document("b", id="x", metadata={"page": 1}), Document("c"), Document("a", id="x")]
    before, seen = deepcopy(docs), []
    best = compress(mode, BlitzRankCompressor(llm=llm, top_n=2, on_ranking=seen.append), docs)

    assert docs == before
    assert [(doc.id, doc.page_content) for doc in best] == [("x", "a"), ("x", "b")]
    assert best[1].metadata == {
        "page": 1,
        "relevance_score": pytest.approx(2 / 3),
        "blitzrank_tier": 1,
        "blitzrank_certified": True,
    }
    assert [ranking.order for ranking in seen] == [(2, 0, 1)]


def test_to_text_and_criteria_reach_the_judge(mode, llm, server):
    judge = Recorder()
    server.judge = lambda request: judge(request.messages)
    compressor = BlitzRankCompressor(llm=llm, to_text=lambda doc: doc.id, criteria="freshness")
    best = compress(mode, compressor, documents(["z", "y"]))
    assert [doc.page_content for doc in best] == ["z", "y"]
    assert "freshness" in judge.prompts[0][0]["content"]


WRAPPERS = {
    "bind": lambda llm: llm.bind(stop=["END"]),
    "retry": lambda llm: llm.with_retry(),
    "fallbacks": lambda llm: llm.with_fallbacks([llm]),
    "configurable": lambda llm: llm.configurable_fields(temperature=ConfigurableField("t")),
    "parser": lambda llm: llm | StrOutputParser(),
}


@pytest.mark.parametrize("wrap", WRAPPERS.values(), ids=WRAPPERS)
def test_wrapped_models_rank_and_keep_their_context_limit(mode, server, wrap):
    judge = Recorder()
    server.judge = lambda request: judge(request.messages)
    ranking = Adapter(mode, wrap(client("langchain-ollama", server.url, num_ctx=700)))(
        shuffled(20, tail=" word" * 100)
    )
    assert top(ranking) == sorted(ranking.texts)[:5]
    assert max(map(count_prompt, judge.prompts)) < 700


@pytest.mark.parametrize(
    ("name", "settings", "limit"),
    [
        ("langchain-ollama", {}, 4096),
        ("langchain-openai", {"profile": {"max_input_tokens": 2000}}, 2000),
    ],
)
def test_the_models_context_limits_the_prompt(server, name, settings, limit):
    judge = Recorder()
    server.judge = lambda request: judge(request.messages)
    Adapter("sync", client(name, server.url, **settings))(shuffled(12, tail=" word" * 900))
    assert limit / 3 < max(map(count_prompt, judge.prompts)) < limit


def test_a_completion_model(mode, server):
    llm = OpenAI(base_url=f"{server.url}/v1", api_key=KEY)
    assert top(Adapter(mode, llm)(TEXTS)) == BEST


def test_any_runnable_and_its_thinking_blocks(mode):
    def think(messages):
        thought = {"type": "thinking", "thinking": "[1] > [2] > [3]"}
        return AIMessage([thought, {"type": "text", "text": alphabetically(messages)}])

    assert Adapter(mode, RunnableLambda(think))(["c", "a", "b"]).order == (1, 2, 0)


def test_the_key_shows_nowhere(llm):
    compressor = BlitzRankCompressor(llm=llm.bind(extra_headers={"x-key": KEY}))
    assert (
        "SECRET" not in f"{compressor!r} {compressor.model_dump()} {compressor.model_dump_json()}"
    )


@pytest.mark.parametrize("docs", ["text", ["text"], Document("text")], ids=range(3))
def test_other_things_than_documents_are_refused(mode, llm, docs):
    with pytest.raises(TypeError, match="Document"):
        compress(mode, BlitzRankCompressor(llm=llm), docs)


def test_judge_calls_are_named_tagged_children_of_the_retriever(mode, llm, server):
    collector = RunCollectorCallbackHandler()
    retrieve(mode, llm, {"callbacks": [collector], "tags": ["mine"]})
    [root] = collector.traced_runs
    judged = [run for run in root.child_runs if run.name == "BlitzRankJudge"]
    assert len(judged) == server.calls > 3
    assert all({"mine", "blitzrank"} <= set(run.tags) for run in judged)


def test_usage_agrees_with_the_server_and_the_callback(mode, llm, server):
    with get_usage_metadata_callback() as callback:
        usage = Adapter(mode, llm)(TEXTS).usage
    [counted] = callback.usage_metadata.values()
    assert usage.input_tokens == counted["input_tokens"] == server.input_tokens
    assert usage.output_tokens == counted["output_tokens"] == server.output_tokens


def test_caches_and_rate_limiters_apply(mode, server):
    permits = []

    class Limiter(BaseRateLimiter):
        def acquire(self, *, blocking=True):
            permits.append(blocking)
            return True

        async def aacquire(self, *, blocking=True):
            return self.acquire()

    llm = client("langchain-openai", server.url, cache=InMemoryCache(), rate_limiter=Limiter())
    first, second = (Adapter(mode, llm)(TEXTS) for _ in range(2))
    assert first.order == second.order
    assert server.calls == len(permits) == first.usage.calls


@pytest.fixture(params=[False, True], ids=["plain", "streaming"])
def agent(request, server):
    server.judge = assistant(by_shared_words)
    llm = client("langchain-openai", server.url, **({"streaming": True} if request.param else {}))
    return create_agent(llm, [create_retriever_tool(retriever(llm), "search", "Searches.")])


def test_the_judge_stays_out_of_langgraphs_stream(agent, server):
    stream = agent.stream({"messages": [("user", QUERY)]}, stream_mode="messages")
    assert "".join(chunk.text for chunk, _ in stream if isinstance(chunk, AIMessage)) == ANSWER
    assert server.calls > 5


def test_astream_events_has_the_judges_start_and_end_but_no_tokens(agent, server):
    async def collect():
        return [event async for event in agent.astream_events({"messages": [("user", QUERY)]})]

    events = asyncio.run(collect())
    tokens = [
        event["data"]["chunk"].text for event in events if event["event"] == "on_chat_model_stream"
    ]
    assert "".join(tokens) == ANSWER
    judged = sorted(event["event"] for event in events if "blitzrank" in event["tags"])
    calls = server.calls - 2
    assert judged == ["on_chat_model_end"] * calls + ["on_chat_model_start"] * calls
