"""Decides when each call of a round starts, and when to stop waiting for it."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from threading import TIMEOUT_MAX
from time import monotonic
from typing import Any, NamedTuple, Protocol, TypeVar

from ..judge.chat import Messages, Reply
from ..judge.failures import Failure, Kind
from ..options import Options
from .hearing import Call, Examiner, Hearing, provider_error
from .meter import BudgetSpent, Meter

logger = logging.getLogger(__name__)

_CALLS_FOR_A_FIRST_RANKING = 56  # enough to ask ten heats twice, then their halves, then pairs


class Pending(Protocol):
    """A call in flight: what a thread's future and an asyncio task have in common."""

    def done(self) -> bool: ...
    def result(self) -> Reply | Failure: ...
    def cancel(self) -> object: ...


class Wait(NamedTuple):
    """Asks the driver to wait until one of these calls ends, or for this long."""

    calls: list[Any]
    seconds: float


T = TypeVar("T")
Start = Callable[[Messages], Pending]
Waits = Generator[Wait, None, T]


@dataclass(eq=False)
class _Job:
    hearing: Hearing
    call: Call
    due: float
    pending: Pending | None = None


class Dispatcher:
    def __init__(self, start: Start, examiner: Examiner, meter: Meter, options: Options) -> None:
        self._start, self._examiner, self._meter, self._options = start, examiner, meter, options
        self._jobs: list[_Job] = []
        self._width = float(options.max_concurrency)
        self._heard_at = monotonic()
        self.last_failure: Failure | None = None
        # Clients retry too. So that the two do not multiply, all windows draw on one allowance,
        # which only a reply refills.
        self._full_allowance = self._allowance = 5 + 3 * options.max_retries

    @property
    def at_once(self) -> int:
        return int(self._width)

    def run(self, hearings: Iterable[Hearing]) -> Waits[None]:
        queue = deque(hearings)
        try:
            while True:
                # A job keeps its place while it backs off, so an outage draws in no new windows.
                while queue and len(self._jobs) < self._options.max_concurrency:
                    self._meter.check_clock()  # excerpts of huge passages take time
                    self._resume(queue.popleft(), None)
                if not self._jobs:
                    return
                self._meter.check_clock()
                self._start_due_calls()
                yield self._wait()
                self._collect()
        finally:
            for call in self._in_flight():
                call.cancel()

    def _in_flight(self) -> list[Pending]:
        return [job.pending for job in self._jobs if job.pending]

    def _resume(self, hearing: Hearing, outcome: Reply | Failure | None) -> None:
        try:
            call = hearing.send(outcome) if outcome else next(hearing)
        except StopIteration:
            return
        self._jobs.append(_Job(hearing, call, due=monotonic() + call.delay))

    def _obstacle(self, job: _Job) -> Exception | None:
        """Why this job cannot make its call, unless one in flight changes things."""
        meter = self._meter
        if not meter.calls_left:
            return BudgetSpent("max_calls")
        if (
            meter.unreadable >= 2
            and not meter.verdicts
            and meter.calls >= _CALLS_FOR_A_FIRST_RANKING
        ):
            return self._examiner.no_ranking()
        if job.call.after_failure and not self._allowance and self.last_failure:
            return provider_error(self.last_failure)
        return None

    def _start_due_calls(self) -> None:
        flying = len(self._in_flight())
        for job in self._jobs:
            if flying >= self.at_once:
                return
            if job.pending or job.due > monotonic() or self._obstacle(job):
                continue
            if not flying:
                self._heard_at = monotonic()
            flying += 1
            self._meter.calls += 1
            self._meter.retries += job.call.after_failure or job.call.after_bad_reply
            self._allowance -= job.call.after_failure
            job.pending = self._start(job.call.messages)

    def _wait(self) -> Wait:
        flying = self._in_flight()
        alarms = [self._heard_at + self._options.stall_timeout] if flying else []
        if len(flying) < self.at_once:
            alarms += [job.due for job in self._jobs if not (job.pending or self._obstacle(job))]
        if not alarms and (obstacle := self._obstacle(self._jobs[0])):
            raise obstacle
        seconds = min(*alarms, self._meter.deadline) - monotonic()
        return Wait(flying, max(0, min(seconds, TIMEOUT_MAX / 2)))

    def _collect(self) -> None:
        flying = [(job, job.pending) for job in self._jobs if job.pending]
        ended = [(job, call.result()) for job, call in flying if call.done()]
        if ended:
            self._heard_at = monotonic()
        elif monotonic() >= self._heard_at + self._options.stall_timeout:
            stall = TimeoutError(f"no reply for {self._options.stall_timeout:g} s (stall_timeout)")
            for job, call in flying:
                call.cancel()
                ended.append((job, Failure(stall)))
        # Replies first: a failure may end the run, and what was paid for must be kept.
        for job, outcome in sorted(ended, key=lambda end: isinstance(end[1], Failure)):
            self._jobs.remove(job)
            self._note(outcome, len(flying))
            self._resume(job.hearing, outcome)

    def _note(self, outcome: Reply | Failure, flying: int) -> None:
        if isinstance(outcome, Reply):
            self._meter.add(outcome)
            self._allowance = self._full_allowance
            self._width = min(self._options.max_concurrency, self._width + 1 / self._width)
            return
        logger.info("A call failed: %s", outcome.summary)
        self.last_failure = outcome
        if outcome.kind is Kind.RATE_LIMIT:
            self._width = min(self._width, max(1, flying / 2))
