"""The errors raised while ranking. Bad input raises `ValueError` or `TypeError` before any call."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .ranking import Ranking


class RerankError(Exception):
    """Ranking could not go on. `__cause__` is the provider's error, if there was one."""

    ranking: Ranking
    """The ranking so far."""


class ProviderError(RerankError):
    """Calls to the model failed, or never returned."""


class UnreadableReplyError(RerankError):
    """The model answered, but not with a ranking."""
