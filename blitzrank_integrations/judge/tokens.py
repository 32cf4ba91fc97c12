"""A token count that needs no tokenizer, and errs on the high side."""

from __future__ import annotations

from math import ceil
from string import ascii_lowercase

from .chat import Messages

_PROSE = f"{ascii_lowercase} ".encode()
_LONG_WORD = 8
_A_MESSAGE = 5


def estimate_tokens(text: str) -> int:
    """Lower-case prose packs several letters into a token; capitals, digits and CJK do not."""
    plain = text.encode("ascii", "ignore")
    dense = len(plain.translate(None, _PROSE))
    wide = len(text.encode()) - len(text)  # 1 for a Cyrillic letter, 2 for CJK, 3 for an emoji
    prose = len(plain) - dense
    unspaced = max(0, prose - _LONG_WORD * (plain.count(b" ") + 1))  # compounds, genes, hashes
    return ceil(prose / 4 + 0.4 * unspaced + dense + 1.2 * wide)


def estimate_prompt(messages: Messages) -> int:
    return sum(estimate_tokens(message["content"]) + _A_MESSAGE for message in messages)
