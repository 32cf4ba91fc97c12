"""Records the cassettes again: `python -m tests.recording --help`."""

import json
import os
from argparse import ArgumentParser
from pathlib import Path

import vcr

from blitzrank_integrations import RerankError
from examples.handbook import PASSAGES, QUESTION
from examples.models import Model
from standin import StandIn, by_embedding, ranker
from standin.judges import EMBEDDING_MODEL

from .helpers import Adapter, client

FOLDER = Path(__file__).parent.parent / "cassettes"
INDEX = FOLDER / "index.json"
JUNK = "small-llm-junk"
JUNK_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

_PROVIDERS = {
    "openai": ("https://api.openai.com", ["langchain-openai", "llama-index-openai"]),
    "anthropic": ("https://api.anthropic.com", ["langchain-anthropic"]),
    "ollama": ("http://localhost:11434", ["langchain-ollama", "llama-index-openai-like"]),
}


def cassette(name, record_mode):
    def same_messages(one, other):
        # Without the body, concurrent calls get each other's replies.
        assert json.loads(one.body)["messages"] == json.loads(other.body)["messages"]

    def bare_request(request):
        request.headers = {"content-type": "application/json"}
        return request

    def bare_response(response):
        headers = response["headers"]
        kept = [name for name in headers if name.lower() in ("content-type", "server")]
        return response | {"headers": {name: headers[name] for name in kept}}

    recorder = vcr.VCR(
        record_mode=record_mode,
        decode_compressed_response=True,
        before_record_request=bare_request,
        before_record_response=bare_response,
    )
    recorder.register_matcher("messages", same_messages)
    return recorder.use_cassette(
        str(FOLDER / f"{name}.yaml"), match_on=["method", "path", "messages"]
    )


def rank(name, mode, url, **settings):
    """What a cassette holds: one query, with concurrent windows."""
    texts = list(PASSAGES.values())[: 8 if name == JUNK else 24]
    llm = client("langchain-openai" if name == JUNK else name, url, **settings)
    try:
        ranking = Adapter(mode, llm)(texts, QUESTION, top_n=3, window_size=4 if name == JUNK else 6)
    except RerankError as error:
        if name != JUNK:
            raise
        return {"error": type(error).__name__, "edges": len(error.ranking.graph.edges)}
    usage = ranking.usage
    return {"top": list(ranking.top), "calls": usage.calls, "input_tokens": usage.input_tokens}


def record(name, server, url, key=None, **settings):
    (FOLDER / f"{name}.yaml").unlink(missing_ok=True)
    with cassette(name, "all"):
        result = rank(name, "sync", url, **settings, **({"api_key": key} if key else {}))
    index = json.loads(INDEX.read_text()) if INDEX.exists() else {}
    index[name] = {"server": server, "url": url, "settings": settings, "result": result}
    INDEX.write_text(json.dumps(index, indent=2, sort_keys=True) + "\n")
    print(f"{name}: {result}")


def main():
    parser = ArgumentParser(description="Records against the stand-in unless told otherwise.")
    parser.add_argument("--model", default=os.environ.get("MODEL"), help="PROVIDER:NAME")
    parser.add_argument(
        "--junk", metavar="URL", help=f"where `transformers serve` has {JUNK_MODEL}"
    )
    args = parser.parse_args()
    if args.junk:
        server = f"a real small LLM: {JUNK_MODEL} behind `transformers serve`"
        record(JUNK, server, args.junk, model=JUNK_MODEL, extra_body={"max_tokens": 48})
    elif args.model:
        model = Model.named(args.model)
        url, names = _PROVIDERS[model.provider]
        key = (
            None if model.provider == "ollama" else os.environ[f"{model.provider.upper()}_API_KEY"]
        )
        for name in names:
            record(name, model.provider, url, key, model=model.name)
    else:
        judge = ranker(by_embedding())
        with StandIn(lambda request: judge(request.messages)) as server:
            for _, names in _PROVIDERS.values():
                for name in names:
                    record(name, f"the loopback stand-in, ranking by {EMBEDDING_MODEL}", server.url)


if __name__ == "__main__":
    main()
