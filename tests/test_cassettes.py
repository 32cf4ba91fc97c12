import json
import re
import socket

import pytest

from .recording import FOLDER, INDEX, cassette, rank

RECORDINGS = json.loads(INDEX.read_text())


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_replay_gives_the_recorded_result(name, mode, monkeypatch):
    def refuse(self, address):
        pytest.fail(f"the network is off, but something tried to reach {address}")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    recording = RECORDINGS[name]
    with cassette(name, "none") as tape:
        assert rank(name, mode, recording["url"], **recording["settings"]) == recording["result"]
        assert tape.all_played


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_cassette_holds_no_key(name):
    text = (FOLDER / f"{name}.yaml").read_text(encoding="utf-8")
    assert not re.search(r"authorization|api-key|\bsk-", text, re.IGNORECASE)
