"""A LlamaIndex agent whose search tool retrieves and reranks."""

import asyncio

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.llms import LLM
from llama_index.core.tools import RetrieverTool

from blitzrank_integrations.llama_index import BlitzRankPostprocessor

from .handbook import QUESTION, NodeRetriever
from .models import chosen_model


async def main(llm: LLM) -> None:
    tool = RetrieverTool.from_defaults(
        NodeRetriever(),
        node_postprocessors=[BlitzRankPostprocessor(llm=llm, top_n=3)],
        name="search_handbook",
        description="Searches the household handbook.",
    )

    response = await FunctionAgent(tools=[tool], llm=llm).run(QUESTION)
    for call in response.tool_calls:
        print(call.tool_output.content)  # its raw_output is the list of nodes
    print(response)


with chosen_model() as model:
    asyncio.run(main(model.for_llama_index()))
