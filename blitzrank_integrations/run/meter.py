"""What a query has spent, and what is left of its budgets."""

from __future__ import annotations

from math import inf
from time import monotonic

from ..judge.chat import Reply
from ..options import Options
from ..ranking import StopReason, Usage


class BudgetSpent(Exception):
    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


class Meter:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._began = monotonic()
        self._tokens: list[tuple[int | None, int | None]] = []
        self.deadline = self._began + (options.timeout or inf)
        self.calls = self.rounds = self.retries = 0
        self.verdicts = self.unreadable = 0

    @property
    def calls_left(self) -> float:
        return (self._options.max_calls or inf) - self.calls

    @property
    def rounds_left(self) -> float:
        return (self._options.max_rounds or inf) - self.rounds

    def check_clock(self) -> None:
        if monotonic() >= self.deadline:
            raise BudgetSpent("timeout")

    def begin_round(self) -> None:
        self.check_clock()
        if not self.calls_left:
            raise BudgetSpent("max_calls")
        if not self.rounds_left:
            raise BudgetSpent("max_rounds")
        self.rounds += 1

    def add(self, reply: Reply) -> None:
        self._tokens.append((reply.input_tokens, reply.output_tokens))

    def usage(self) -> Usage:
        return Usage(
            calls=self.calls,
            rounds=self.rounds,
            retries=self.retries,
            input_tokens=self._total([sent for sent, _ in self._tokens]),
            output_tokens=self._total([received for _, received in self._tokens]),
            seconds=monotonic() - self._began,
        )

    def _total(self, counts: list[int | None]) -> int | None:
        is_unknown = None in counts or (self.calls and not counts)
        return None if is_unknown else sum(filter(None, counts))
