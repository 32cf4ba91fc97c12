"""A token count that needs no tokenizer, and errs on the high side."""

from __future__ import annotations

from math import ceil
from string import ascii_lowercase, ascii_uppercase

from .chat import Messages

_PROSE = f"{ascii_lowercase} ".encode()
_CAPITALS = ascii_uppercase.encode()
_A_MESSAGE = 5


def estimate_tokens(text: str) -> int:
    """Lower-case prose packs several letters into a token; digits, marks and CJK do not."""
    data = text.encode()
    dense = data.translate(None, _PROSE)
    other = dense.translate(None, _CAPITALS)
    prose, capitals = len(data) - len(dense), len(dense) - len(other)
    return ceil(0.27 * prose + 0.7 * capitals + 0.8 * len(other))


def estimate_prompt(messages: Messages) -> int:
    return sum(estimate_tokens(message["content"]) + _A_MESSAGE for message in messages)
