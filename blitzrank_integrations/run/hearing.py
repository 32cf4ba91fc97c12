"""Takes one window to a verdict: retries failed calls, and asks again after a bad reply."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from random import uniform

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    wait_random_exponential,
)

from ..errors import ProviderError, UnreadableReplyError
from ..judge.chat import Messages, Reply
from ..judge.failures import Failure, Kind, redact
from ..judge.prompter import Prompter
from ..judge.reading import Reading, read_reply
from ..tournament import Verdict, Window
from .meter import Meter

logger = logging.getLogger(__name__)

_LONGEST_RETRY_AFTER = 60
_SAMPLE = 200  # characters of an unreadable reply that an error shows
_backoff = wait_random_exponential(multiplier=1, min=0.25, max=20)


@dataclass(frozen=True)
class Call:
    messages: Messages
    delay: float = 0
    after_failure: bool = False
    after_bad_reply: bool = False


@dataclass
class Case:
    """A window, and what has come of it. One that is too long for the model gets neither."""

    window: Window
    skimmed: set[int]
    verdict: Verdict | None = None
    unreadable: bool = False


Hearing = Generator[Call, Reply | Failure, None]


class Examiner:
    def __init__(self, prompter: Prompter, meter: Meter, max_retries: int) -> None:
        self._prompter, self._meter, self._max_retries = prompter, meter, max_retries
        self._misses: Counter[tuple[int, ...]] = Counter()
        self._junk: set[str] = set()
        self._last_miss: Reply | Failure = Reply("")

    def hear(self, case: Case, attempts: int) -> Hearing:
        shown = tuple(case.window)
        for attempt in range(attempts):
            if self.has_given_up(shown):
                break
            if not self._prompter.fits(shown, case.skimmed):  # another window overflowed meanwhile
                return
            tokens = self._prompter.tokens(shown, case.skimmed)
            messages = self._prompter.messages(shown, case.skimmed, self._misses[shown] + 1)
            outcome = yield from self._ask(messages, again=attempt > 0)
            if isinstance(outcome, Reply):
                if reading := self._read(outcome.text, len(shown)):
                    ranked = tuple(shown[label - 1] for label in reading.ranked)
                    case.verdict = Verdict(ranked, tuple(shown[n - 1] for n in reading.rest))
                    self._meter.verdicts += 1
                    return
            elif outcome.kind is Kind.OVERFLOW and self._prompter.shrink(tokens):
                logger.info("A prompt overflowed the model's context; windows will be smaller")
                return
            elif outcome.kind is not Kind.REFUSAL:
                raise provider_error(outcome)
            self._misses[shown] += 1
            self._meter.unreadable += 1
            self._last_miss = outcome
        case.unreadable = True

    def has_given_up(self, window: Window) -> bool:
        return self._misses[tuple(window)] > self._max_retries

    def no_ranking(self) -> UnreadableReplyError:
        miss = self._last_miss
        said = repr(redact(miss.text)[:_SAMPLE]) if isinstance(miss, Reply) else str(miss)
        if isinstance(miss, Reply) and not miss.text.strip():
            said += " (empty: a refusal, or an output limit spent on reasoning)"
        count = self._meter.unreadable
        error = UnreadableReplyError(f"The model gave no ranking (tries: {count}). It said: {said}")
        error.__cause__ = miss.__cause__ if isinstance(miss, Failure) else None
        return error

    def _read(self, text: str, size: int) -> Reading | None:
        # A model that says one thing whatever it is shown would pass once windows are split small.
        is_parrot = text in self._junk and not self._meter.verdicts
        reading = None if is_parrot else read_reply(text, size)
        if not reading:
            logger.debug("Unreadable reply: %r", redact(text))
            self._junk.add(text)
        return reading

    def _ask(
        self, messages: Messages, again: bool
    ) -> Generator[Call, Reply | Failure, Reply | Failure]:
        pauses: list[float] = []  # tenacity works out the waits, and the dispatcher takes them
        retrying = Retrying(
            retry=retry_if_exception(_is_worth_retrying),
            stop=stop_after_attempt(1 + self._max_retries),
            wait=_pause,
            sleep=pauses.append,
            reraise=True,
        )
        try:
            for attempt in retrying:
                outcome = yield Call(messages, pauses[-1] if pauses else 0, bool(pauses), again)
                with attempt:
                    if isinstance(outcome, Failure):
                        raise outcome
        except Failure as failure:
            return failure
        return outcome


def provider_error(failure: Failure) -> ProviderError:
    wait = f" (asked to wait {failure.retry_after:.0f} s)" if failure.retry_after else ""
    error = ProviderError(f"The model call failed{wait}. {failure}")
    error.__cause__ = failure.__cause__
    return error


def _is_worth_retrying(failure: BaseException) -> bool:
    return (
        isinstance(failure, Failure)
        and failure.is_passing
        and (failure.retry_after or 0) <= _LONGEST_RETRY_AFTER
    )


def _pause(state: RetryCallState) -> float:
    failure = state.outcome.exception() if state.outcome else None
    if isinstance(failure, Failure) and failure.retry_after is not None:
        return failure.retry_after + uniform(0, 0.02 + min(1, failure.retry_after / 4))
    return _backoff(state)
