"""A best guess at each player's strength, for all that the graph leaves open.

Strengths are Gaussian, and a win is a noisy comparison of two of them. Expectation propagation
fits them, as in TrueSkill. Rating libraries update once a game, so their result depends on the
order of the games; sweeping back and forth lets a late win lift those beaten earlier.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from statistics import NormalDist

_SEEDING = 0.3  # how far the input order is trusted, in standard deviations of strength
_NOISE = 0.5  # of one comparison, in the same unit
_SWEEPS = 4
_WORST_UPSET = -8.0  # past this the Gaussian tail underflows


def seeding(players: int) -> list[float]:
    """Strengths before any verdict: slightly falling with the input order."""
    quantile = NormalDist().inv_cdf
    return [-_SEEDING * quantile((player + 0.5) / players) for player in range(players)]


def rate(prior: Sequence[float], wins: Sequence[tuple[int, int]]) -> list[float]:
    # Natural parameters (precision, and precision times mean) make evidence additive.
    precision, pull = [1.0] * len(prior), list(prior)
    shares = [(0.0, 0.0, 0.0, 0.0)] * len(wins)  # what each win has added to its two players
    turns = range(len(wins))
    for _ in range(_SWEEPS):
        for turn in turns:
            a, b = wins[turn]
            precision_a, pull_a, precision_b, pull_b = shares[turn]
            var_a, var_b = 1 / (precision[a] - precision_a), 1 / (precision[b] - precision_b)
            mean_a, mean_b = (pull[a] - pull_a) * var_a, (pull[b] - pull_b) * var_b

            spread = sqrt(var_a + var_b + _NOISE**2)
            lead = max((mean_a - mean_b) / spread, _WORST_UPSET)
            surprise = sqrt(2 / pi) * exp(-lead * lead / 2) / erfc(-lead / sqrt(2))
            shift, shrink = surprise / spread, surprise * (surprise + lead) / spread**2

            precision[a] = 1 / (var_a * (1 - var_a * shrink))
            precision[b] = 1 / (var_b * (1 - var_b * shrink))
            pull[a] = (mean_a + var_a * shift) * precision[a]
            pull[b] = (mean_b - var_b * shift) * precision[b]
            shares[turn] = (
                precision[a] - 1 / var_a,
                pull[a] - mean_a / var_a,
                precision[b] - 1 / var_b,
                pull[b] - mean_b / var_b,
            )
        turns = turns[::-1]
    return [total / weight for total, weight in zip(pull, precision, strict=True)]
