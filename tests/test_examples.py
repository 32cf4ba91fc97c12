import re
import runpy

import pytest

from standin.assistant import ANSWER


@pytest.fixture
def output_of(monkeypatch, capsys):
    def run(name):
        monkeypatch.setenv("MODEL", "stand-in:words")
        runpy.run_module(f"examples.{name}", run_name="__main__")
        return capsys.readouterr().out

    return run


def test_the_demo_reranks_through_both_frameworks(output_of):
    output = output_of("demo")
    assert "a stand-in, not an LLM" in output
    assert len(re.findall(r"72 passages in \d+ calls and \d rounds, with \d+ tokens", output)) == 2
    assert output.count("After") == 2


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("langchain_rag", 3),
        ("llama_index_engines", 6),
        ("langchain_agent", 3),
        ("llama_index_agent", 3),
    ],
)
def test_an_example_answers_from_reranked_sources(output_of, name, sources):
    output = output_of(name)
    assert ANSWER in output
    assert output.count("source: ") == sources
    assert "source: plants" in output


def test_the_horses(output_of):
    assert output_of("horses").endswith("certified: True, races: 7\n")
