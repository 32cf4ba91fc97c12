from uuid import uuid4

import pytest
from hypothesis import settings

from standin import StandIn
from standin.judges import alphabetically

from .helpers import Adapter, Engine, client

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", params=["sync", "async"])
def mode(request):
    return request.param


@pytest.fixture(scope="session")
def engine(mode):
    return Engine(mode)


@pytest.fixture
def server():
    with StandIn(lambda request: alphabetically(request.messages)) as running:
        # langchain-openai keeps one async client a URL, which would outlive its event loop.
        running.url += f"/{uuid4().hex}"
        yield running


@pytest.fixture(params=["langchain-openai", "llama-index-openai"])
def adapter(request, mode, server):
    return Adapter(mode, client(request.param, server.url))
