"""A LangChain agent whose search tool retrieves and reranks."""

from langchain.agents import create_agent
from langchain_classic.retrievers import ContextualCompressionRetriever
from langchain_core.messages import ToolMessage
from langchain_core.prompts import PromptTemplate
from langchain_core.tools import create_retriever_tool

from blitzrank_integrations.langchain import BlitzRankCompressor

from .handbook import QUESTION, DocumentRetriever
from .models import chosen_model

with chosen_model() as model:
    llm = model.for_langchain()
    retriever = ContextualCompressionRetriever(
        base_retriever=DocumentRetriever(), base_compressor=BlitzRankCompressor(llm=llm, top_n=3)
    )
    tool = create_retriever_tool(
        retriever,
        "search_handbook",
        "Searches the household handbook.",
        document_prompt=PromptTemplate.from_template("source: {source}\n{page_content}"),
        response_format="content_and_artifact",  # the artifact is the list of documents
    )

    messages = create_agent(llm, [tool]).invoke({"messages": [("user", QUESTION)]})["messages"]
    for message in messages:
        if isinstance(message, ToolMessage):
            print(message.text, end="\n\n")
    print(messages[-1].text)
