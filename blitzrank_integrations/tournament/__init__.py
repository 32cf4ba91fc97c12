"""The tournament graph and its strategies, on integers. Nothing here sees text, time or I/O."""

from .presentation import Presentation
from .standings import Standings
from .strategies import Blitz, Mohajer, Pac, SequentialBlitz, StrategyName
from .strategy import Limits, Strategy
from .tournament import Tournament
from .verdict import Verdict, Window

__all__ = [
    "Blitz",
    "Limits",
    "Mohajer",
    "Pac",
    "Presentation",
    "SequentialBlitz",
    "Standings",
    "Strategy",
    "StrategyName",
    "Tournament",
    "Verdict",
    "Window",
]
