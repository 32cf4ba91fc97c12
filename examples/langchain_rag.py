"""A LangChain RAG chain whose retriever reranks, alone or as one stage of a pipeline."""

from langchain_classic.retrievers import ContextualCompressionRetriever
from langchain_classic.retrievers.document_compressors import DocumentCompressorPipeline
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnablePassthrough
from langchain_text_splitters import RecursiveCharacterTextSplitter

from blitzrank_integrations.langchain import BlitzRankCompressor

from .handbook import QUESTION, DocumentRetriever
from .models import chosen_model

with chosen_model() as model:
    llm = model.for_langchain()
    reranker = BlitzRankCompressor(llm=llm, top_n=3)
    retriever = ContextualCompressionRetriever(
        base_retriever=DocumentRetriever(), base_compressor=reranker
    )

    prompt = ChatPromptTemplate.from_template("Answer from:\n{context}\n\nQuestion: {question}")
    context = retriever | (lambda documents: "\n".join(d.page_content for d in documents))
    inputs = {"context": context, "question": RunnablePassthrough()}
    chain = inputs | prompt | llm | StrOutputParser()
    print(chain.invoke(QUESTION))

    # In a pipeline: split the documents first, then keep the best pieces.
    splitter = RecursiveCharacterTextSplitter(chunk_size=100, chunk_overlap=0)
    retriever.base_compressor = DocumentCompressorPipeline(transformers=[splitter, reranker])
    for piece in retriever.invoke(QUESTION):
        print(f"source: {piece.metadata['source']}  {piece.page_content}")
