"""The order in which a window is shown, which matters because judges favour some slots."""

from __future__ import annotations

from random import Random
from typing import Literal

from .verdict import Window

Presentation = Literal["retriever", "random", "both"]


def showings(presentation: Presentation) -> int:
    return 2 if presentation == "both" else 1


def present(window: Window, presentation: Presentation, rng: Random) -> list[tuple[int, ...]]:
    shown = sorted(window)
    if presentation == "random":
        rng.shuffle(shown)
    return [tuple(shown), tuple(reversed(shown))][: showings(presentation)]
