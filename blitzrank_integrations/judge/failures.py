"""Sorts a client's errors by what can be done about them, without importing any client."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from itertools import islice
from time import time

_QUOTA = re.compile(r"insufficient_quota|billing_hard_limit|credit balance")
_OVERFLOW = re.compile(
    r"context.?(?:overflow|(?:length|window|size|limit).{0,12}exceeded)|tokens exceed"
    r"|(?:exceed\w*|longer than|too long for) .{0,30}context|(?:prompt|input) is too long"
    r"|maximum (?:context|model length|number of tokens)"
)
_FILTERED = re.compile(
    r"content.?(?:filter(?:ed|ing)?\b|filter\w*error|policy|management)|refusalerror|invalid_prompt"
    r"|prohibited_content|data_?inspection_?failed"
)
_BROKEN_LINE = re.compile(r"timeout|connect|network|remoteprotocol|chunkedencoding|incomplete")
_SECRET = re.compile(
    r"(?:\bsk-|bearer |key\b\W{1,3}(?=\S{8}))[^\s'\"]+|(?=[\w-]{0,64}\d)[\w-]{20,}", re.IGNORECASE
)
_LONGEST_QUOTE = 300


class Kind(Enum):
    TRANSIENT = auto()
    RATE_LIMIT = auto()
    OVERFLOW = auto()
    REFUSAL = auto()
    FATAL = auto()


class Failure(Exception):
    """A failed call. The message is safe to show, and `__cause__` is the client's error."""

    def __init__(self, error: Exception) -> None:
        self.__cause__ = error
        chain = list(islice(_causes(error), 8))
        status = next(filter(None, map(_status, chain)), None)
        self.kind = _kind(chain, status)
        self.retry_after = next((s for s in map(_retry_after, chain) if s is not None), None)
        self.summary = type(error).__name__ + (f" (HTTP {status})" if status else "")
        # A server that rejects a key may quote it back.
        detail = "check the API key" if status in (401, 403) else redact(str(error))
        super().__init__(f"{self.summary}: {detail}")

    @property
    def is_passing(self) -> bool:
        return self.kind in (Kind.TRANSIENT, Kind.RATE_LIMIT)


def redact(text: str) -> str:
    """The start of a text from outside, less anything shaped like a key."""
    return _SECRET.sub("***", text[: 2 * _LONGEST_QUOTE])[:_LONGEST_QUOTE]


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _kind(chain: list[BaseException], status: int | None) -> Kind:
    names = " ".join(cls.__name__ for error in chain for cls in type(error).__mro__).lower()
    words = " ".join([names, *(f"{getattr(e, 'code', '')} {e}" for e in chain)]).lower()
    if status in (401, 402, 403, 404) or _QUOTA.search(words):
        return Kind.FATAL
    if status == 413 or "request too large" in words:  # OpenAI sends the latter as a 429
        return Kind.OVERFLOW
    if status == 429 or "ratelimit" in names:
        return Kind.RATE_LIMIT
    if not isinstance(chain[0], TypeError | AttributeError | LookupError | NameError):
        if _OVERFLOW.search(words):
            return Kind.OVERFLOW
        if _FILTERED.search(words):
            return Kind.REFUSAL
    if status:
        return Kind.TRANSIENT if status == 408 or status >= 500 else Kind.FATAL
    passing = _BROKEN_LINE.search(names) or getattr(chain[0], "is_retryable", False)
    return Kind.TRANSIENT if passing else Kind.FATAL


def _status(error: BaseException) -> int | None:
    for holder in (error, getattr(error, "response", None)):
        for name in ("status_code", "status", "code"):
            status = getattr(holder, name, None)
            if isinstance(status, int) and 400 <= status < 600:
                return status
    return None


def _retry_after(error: BaseException) -> float | None:
    headers = getattr(getattr(error, "response", error), "headers", None) or {}
    values = {name.lower(): value for name, value in headers.items()}
    with suppress(KeyError, ValueError):
        return max(0.0, float(values["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(values["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(values["retry-after"]).timestamp() - time())
    return None
