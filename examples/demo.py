"""Retrieves from the handbook and reranks, through both frameworks."""

from collections.abc import Iterable

from blitzrank_integrations import Ranking
from blitzrank_integrations.langchain import BlitzRankCompressor
from blitzrank_integrations.llama_index import BlitzRankPostprocessor

from .handbook import PASSAGES, QUERIES, DocumentRetriever, NodeRetriever
from .models import chosen_model


def show(title: str, names: Iterable[str], relevant: dict[str, int]) -> None:
    print(f"  {title}")
    for name in names:
        print(f"    {'*' if name in relevant else ' '} {name:<11} {PASSAGES[name][:75]}...")


def report(ranking: Ranking) -> None:
    usage = ranking.usage
    print(
        f"  Reranked {len(ranking.order)} passages in {usage.calls} calls and {usage.rounds} "
        f"rounds, with {usage.input_tokens} tokens in and {usage.output_tokens} out. "
        f"Certified: {ranking.certified}"
    )


with chosen_model() as model:
    query, relevant = QUERIES[0]["query"], QUERIES[0]["qrels"]
    print(f"LangChain: {query}")
    documents = DocumentRetriever().invoke(query)
    show("Before (BM25)", (document.id for document in documents[:5]), relevant)
    compressor = BlitzRankCompressor(llm=model.for_langchain(), top_n=5, on_ranking=report)
    show("After", [d.id for d in compressor.compress_documents(documents, query)], relevant)

    query, relevant = QUERIES[1]["query"], QUERIES[1]["qrels"]
    print(f"\nLlamaIndex: {query}")
    nodes = NodeRetriever().retrieve(query)
    show("Before (BM25)", (node.node_id for node in nodes[:5]), relevant)
    reranker = BlitzRankPostprocessor(llm=model.for_llama_index(), top_n=5, on_ranking=report)
    show("After", [n.node_id for n in reranker.postprocess_nodes(nodes, query_str=query)], relevant)

    print("\n* relevant (model-labelled)")
