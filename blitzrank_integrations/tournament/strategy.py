"""What a strategy is, and the limits that it plans within."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from random import Random
from typing import ClassVar

from .presentation import Presentation
from .standings import Standings
from .verdict import Window

Rounds = Iterator[list[Window]]


@dataclass
class Limits:
    """The tournament brings these up to date before each round."""

    window_size: int
    has_room: Callable[[Window], bool]
    """A further test of a window, such as its length in tokens. Any pair must pass."""
    shuffled: bool = False
    """Whether a window asked again may be shown in another order."""
    at_once: float = inf
    windows_left: float = inf
    rounds_left: float = inf

    def fits(self, window: Window) -> bool:
        return len(window) <= self.window_size and self.has_room(window)


class Strategy(ABC):
    """Chooses the windows worth asking. It holds settings only, so queries can share one."""

    presentation: ClassVar[Presentation] = "random"
    can_skim: ClassVar[bool] = False

    @abstractmethod
    def rounds(self, standings: Standings, limits: Limits, rng: Random) -> Rounds:
        """Yield rounds of independent windows until the field is ranked.

        Verdicts appear in `standings` between rounds. A window may get a partial one, or none.
        """

    def cost(self, players: int, top_n: int, window_size: int) -> float:
        """About how many windows a field takes. A small budget admits a field that it can finish.

        The default, nothing, always admits everyone.
        """
        return 0
