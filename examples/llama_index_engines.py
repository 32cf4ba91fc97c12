"""A LlamaIndex query engine and chat engine that rerank what they retrieve."""

from llama_index.core import Document
from llama_index.core.chat_engine import ContextChatEngine
from llama_index.core.node_parser import SentenceSplitter
from llama_index.core.query_engine import RetrieverQueryEngine

from blitzrank_integrations.llama_index import BlitzRankPostprocessor

from .handbook import QUESTION, NodeRetriever, chapters
from .models import chosen_model

documents = [Document(text=text, metadata={"source": name}) for name, text in chapters().items()]
splitter = SentenceSplitter(chunk_size=96, chunk_overlap=0)
retriever = NodeRetriever(splitter.get_nodes_from_documents(documents))

with chosen_model() as model:
    llm = model.for_llama_index()
    rerank = [BlitzRankPostprocessor(llm=llm, top_n=3)]

    query_engine = RetrieverQueryEngine.from_args(retriever, llm=llm, node_postprocessors=rerank)
    chat_engine = ContextChatEngine.from_defaults(retriever, llm=llm, node_postprocessors=rerank)

    for response in (query_engine.query(QUESTION), chat_engine.chat(QUESTION)):
        print(response)
        for node in response.source_nodes:
            print(f"source: {node.metadata['source']}  {' '.join(node.text.split())[:80]}...")
