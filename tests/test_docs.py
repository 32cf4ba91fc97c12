"""Runs each page's Python blocks in turn. A comment after a `print` is its expected output."""

import re
from pathlib import Path

import pytest
from llama_index.core import Document, MockEmbedding, VectorStoreIndex

from blitzrank_integrations.options import Options
from examples.handbook import PASSAGES, DocumentRetriever
from standin import by_shared_words, ranker
from standin.assistant import assistant

from .helpers import KEY, client

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def read(name):
    return PAGES[name].read_text(encoding="utf-8")


def code(name):
    return "\n".join(re.findall(r"```python\n(.*?)```", read(name), re.DOTALL))


def readers_own(name, url):
    """What a page says that the reader already has."""
    if name == "langchain.md":
        return {"llm": client("langchain-openai", url), "base_retriever": DocumentRetriever()}
    if name == "llama-index.md":
        documents = [Document(text=text) for text in PASSAGES.values()]
        index = VectorStoreIndex.from_documents(documents, embed_model=MockEmbedding(4))
        return {"llm": client("llama-index-openai", url), "index": index}
    if name in ("ranking.md", "strategies.md"):
        return {"chat": ranker(by_shared_words), "texts": list(PASSAGES.values())}
    return {}


@pytest.mark.parametrize("name", [name for name in PAGES if code(name)])
def test_a_pages_code_runs_and_prints_what_it_says(name, server, monkeypatch, capsys):
    server.judge = assistant(by_shared_words)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for variable in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.setenv(variable, f"{server.url}/v1")

    exec(code(name), readers_own(name, server.url))

    printed = capsys.readouterr().out.splitlines()
    expected = re.findall(r"^print\(.*\)  # (.*)", code(name), re.MULTILINE)
    assert printed
    assert printed[: len(expected)] == expected


def test_links_lead_somewhere():
    for name, path in PAGES.items():
        for file, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", read(name)):
            target = path.parent / file if file else path
            assert target.exists(), (name, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [h.lower().replace(" ", "-") for h in headings], (name, anchor)


def test_every_option_is_documented():
    assert re.findall(r"^\| `(\w+)` \|", read("options.md"), re.MULTILINE) == [
        *Options.model_fields
    ]
