"""Plays every part that a model has in the examples: judge, tool-calling agent and answerer."""

from __future__ import annotations

from collections.abc import Callable

from .judges import Score, ranker, read_prompt
from .server import Request
from .wire import ToolCall

ANSWER = "(The stand-in ranks passages but cannot write. A real model would answer here.)"


def assistant(score: Score) -> Callable[[Request], str | ToolCall]:
    def respond(request: Request) -> str | ToolCall:
        tools, last = request.body.get("tools"), request.messages[-1]
        if tools and last["role"] == "user":
            tool = tools[0]["function"]
            return ToolCall(
                tool["name"], {next(iter(tool["parameters"]["properties"])): last["content"]}
            )
        query, passages = read_prompt(request.messages)
        return ranker(score)(request.messages) if query and passages else ANSWER

    return respond
