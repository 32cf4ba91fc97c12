"""Reranks through one adapter of an installed package, where the other framework is absent."""

import sys
from importlib.resources import files
from importlib.util import find_spec

TEXTS, REPLY = ["second", "third", "first"], "[3] > [1] > [2]"

if sys.argv[1] == "langchain":
    from langchain_core.documents import Document
    from langchain_core.language_models import FakeListChatModel

    from blitzrank_integrations.langchain import BlitzRankCompressor

    compressor = BlitzRankCompressor(llm=FakeListChatModel(responses=[REPLY]), top_n=2)
    documents = compressor.compress_documents([Document(text) for text in TEXTS], "order")
    best, other = [document.page_content for document in documents], "llama_index"
else:
    from llama_index.core.llms import MockLLM
    from llama_index.core.schema import NodeWithScore, TextNode

    from blitzrank_integrations.llama_index import BlitzRankPostprocessor

    postprocessor = BlitzRankPostprocessor(llm=MockLLM(messages_to_prompt=lambda _: REPLY), top_n=2)
    nodes = [NodeWithScore(node=TextNode(text=text)) for text in TEXTS]
    nodes = postprocessor.postprocess_nodes(nodes, query_str="order")
    best, other = [node.text for node in nodes], "langchain_core"

assert best == ["first", "second"], best
assert find_spec(other) is None
assert files("blitzrank_integrations").joinpath("py.typed").is_file()
