import subprocess
import sys

import pytest


def python(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


def test_the_engine_imports_no_framework_and_no_import_opens_a_socket():
    result = python("""
import sys
events = []
wanted = ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in wanted and events.append(event))
import blitzrank_integrations
print([name for name in sys.modules if name.startswith(("langchain", "llama_index"))])
import blitzrank_integrations.langchain, blitzrank_integrations.llama_index
print(events)
""")
    assert result.stdout == "[]\n[]\n"


@pytest.mark.parametrize(
    ("adapter", "missing", "extra"),
    [("langchain", "langchain_core", "langchain"), ("llama_index", "llama_index", "llama-index")],
)
def test_an_adapter_without_its_framework_names_the_extra(adapter, missing, extra):
    program = (
        f"import sys; sys.modules['{missing}'] = None; import blitzrank_integrations.{adapter}"
    )
    assert f"blitzrank-integrations[{extra}]" in python(program).stderr
