"""The strategies, and the names by which options know them."""

from __future__ import annotations

from typing import Literal

from ..strategy import Strategy
from .blitz import Blitz
from .mohajer import Mohajer
from .pac import Pac
from .sequential import SequentialBlitz

__all__ = ["Blitz", "Mohajer", "Pac", "SequentialBlitz", "StrategyName", "resolve"]

StrategyName = Literal["blitz", "blitz-sequential", "mohajer", "pac"]

_BY_NAME: dict[StrategyName, Strategy] = {
    "blitz": Blitz(),
    "blitz-sequential": SequentialBlitz(),
    "mohajer": Mohajer(),
    "pac": Pac(),
}


def resolve(strategy: StrategyName | Strategy) -> Strategy:
    if isinstance(strategy, Strategy):
        return strategy
    if strategy not in _BY_NAME:
        raise ValueError(f"strategy must be a Strategy or one of {', '.join(_BY_NAME)}")
    return _BY_NAME[strategy]
