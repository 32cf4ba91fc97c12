"""One query's passages as the model will see them, cut to fit its context."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import inf

from .chat import Messages
from .excerpts import Excerpter
from .prompts import Prompt, as_plain_line, with_reminder
from .tokens import estimate_prompt, estimate_tokens

SHORTEST_EXCERPT = 16
_SKIM_TOKENS = 110  # by our estimate: about 45 words of English
_REPLY_TOKENS = 16
_REPLY_TOKENS_A_LABEL = 6
_AFTER_OVERFLOW = 0.6  # of the passages' tokens in the prompt that overflowed


class Prompter:
    def __init__(
        self,
        query: str,
        passages: Sequence[str],
        *,
        criteria: str,
        prompt: Prompt,
        max_passage_tokens: int,
        max_prompt_tokens: int | None,
    ) -> None:
        self._query, self._criteria = as_plain_line(query), as_plain_line(criteria)
        self._passages = [as_plain_line(passage) for passage in passages]
        self._lengths = [estimate_tokens(passage) for passage in self._passages]
        self._prompt = prompt
        self._max_passage_tokens = max_passage_tokens
        self._excerpter = Excerpter(self._query, self._passages)
        self._excerpts: dict[tuple[int, int], str] = {}

        pair, triple = (estimate_prompt(self._write([""] * size, attempt=2)) for size in (2, 3))
        self._seat = max(0, triple - pair) + _REPLY_TOKENS_A_LABEL
        frame = pair + 2 * _REPLY_TOKENS_A_LABEL + _REPLY_TOKENS - 2 * self._seat
        self._room = (max_prompt_tokens or inf) - frame
        """Tokens for a window's passages, with their labels in the prompt and in the reply."""
        if self._longest < SHORTEST_EXCERPT:
            raise ValueError(
                f"the query is too long for max_prompt_tokens={max_prompt_tokens}: with the "
                f"instructions it takes about {frame}, which leaves no room for two passages"
            )

    def worth_skimming(self) -> list[int]:
        return [index for index, length in enumerate(self._lengths) if length > _SKIM_TOKENS]

    def fits(self, window: Sequence[int], skimmed: Collection[int] = ()) -> bool:
        return self._room == inf or self.tokens(window, skimmed) <= self._room

    def tokens(self, window: Sequence[int], skimmed: Collection[int] = ()) -> int:
        return sum(self._allowance(index, index in skimmed) + self._seat for index in window)

    def shrink(self, overflowed: int) -> bool:
        """Learn that this many tokens were too many. False if nothing smaller can be asked."""
        floor = 2 * (SHORTEST_EXCERPT + self._seat)
        self._room = min(self._room, max(floor, int(overflowed * _AFTER_OVERFLOW)))
        return overflowed > floor

    def messages(self, window: Sequence[int], skimmed: Collection[int], attempt: int) -> Messages:
        return self._write([self._text(index, index in skimmed) for index in window], attempt)

    @property
    def _longest(self) -> int:
        """Any two passages must fit one prompt."""
        return int(min(self._max_passage_tokens, self._room / 2 - self._seat))

    def _allowance(self, index: int, skim: bool) -> int:
        return int(min(self._lengths[index], self._longest, _SKIM_TOKENS if skim else inf))

    def _text(self, index: int, skim: bool) -> str:
        tokens = self._allowance(index, skim)
        if tokens == self._lengths[index]:
            return self._passages[index]
        if (index, tokens) not in self._excerpts:
            self._excerpts[index, tokens] = self._excerpter.excerpt(self._passages[index], tokens)
        return self._excerpts[index, tokens]

    def _write(self, passages: list[str], attempt: int) -> Messages:
        messages = self._prompt(self._query, self._criteria, passages)
        if not any(isinstance(m, dict) and m.get("role") == "user" for m in messages or ()):
            raise TypeError('prompt must return {"role", "content"} dicts, one of them a user\'s')
        return with_reminder(messages, len(passages), attempt) if attempt > 1 else messages
