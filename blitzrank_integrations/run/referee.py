"""Plays a tournament with a model as its judge, and recovers when a window gets no ranking.

Such a window is asked again, then halved until few enough passages are left to suspect. Each
suspect then meets two witnesses, passages that the model has just shown it can rank. One that
is refused in the company of both is withdrawn.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing

from ..errors import ProviderError, RerankError
from ..judge.prompter import Prompter
from ..options import Options
from ..ranking import StopReason
from ..tournament import Tournament, Window
from .dispatcher import Dispatcher, Start, Waits
from .hearing import Case, Examiner, provider_error
from .meter import BudgetSpent, Meter
from .progress import Progress

_MOST_SUSPECTS = 3  # a window this small cannot be halved into two
_WITNESS_SEARCH = 6  # passages among which a pair that the model ranks is sought


class Referee:
    def __init__(self, query: str, passages: Sequence[str], options: Options, start: Start) -> None:
        self._options = options
        self.meter = Meter(options)
        self._prompter = Prompter(
            query,
            passages,
            criteria=options.criteria,
            prompt=options.prompt,
            max_passage_tokens=options.max_passage_tokens,
            max_prompt_tokens=options.max_prompt_tokens,
        )
        # When nearly all would reach the finals, skimming them first only adds to the bill.
        most_are_out = len(passages) > max(
            options.window_size, 3 * (options.top_n or len(passages))
        )
        self.tournament = Tournament(
            len(passages),
            top_n=options.top_n,
            window_size=options.window_size,
            strategy=options.strategy,
            presentation=options.presentation,
            seed=options.seed,
            has_room=self._has_room,
            skimmed=self._prompter.worth_skimming() if options.skim and most_are_out else (),
        )
        self._examiner = Examiner(self._prompter, self.meter, options.max_retries)
        self._dispatcher = Dispatcher(start, self._examiner, self.meter, options)
        self._progress = Progress(options.show_progress)
        self._accepted: dict[int, None] = {}  # read whole and ranked, the latest last
        self.stop_reason: StopReason = "finished"
        self.error: RerankError | None = None

    def play(self) -> Waits[None]:
        try:
            with closing(self._progress):
                while windows := self.tournament.propose(
                    at_once=self._dispatcher.at_once,
                    calls_left=self.meter.calls_left,
                    rounds_left=self.meter.rounds_left,
                ):
                    yield from self._settle(windows)
            if self.tournament.withdrawn:
                self.stop_reason = "unjudged"
        except BudgetSpent as spent:
            self.stop_reason = spent.reason
            if not self.meter.verdicts:
                self.error = self._nothing_ranked(spent.reason)
        except RerankError as error:
            self.error = error
        if self.error:
            self.stop_reason = "error"
        elif self.tournament.certified:
            self.stop_reason = "certified"

    def _settle(self, windows: Sequence[Window]) -> Waits[None]:
        if any(map(self._is_deadlock, windows)):
            raise self._examiner.no_ranking()
        failed = yield from self._round(windows)
        suspects: list[int] = []
        while failed:
            suspects += (p for window in failed if len(window) <= _MOST_SUSPECTS for p in window)
            large = [window for window in failed if len(window) > _MOST_SUSPECTS]
            halves = [half for w in large for half in (w[: len(w) // 2], w[len(w) // 2 :])]
            failed = yield from self._round(halves, attempts=1)
        if suspects:
            yield from self._isolate(list(dict.fromkeys(suspects)))

    def _is_deadlock(self, window: Window) -> bool:
        """A pair that is refused together, though each has been ranked in other company."""
        blameless = len(window) == 2 and all(player in self._accepted for player in window)
        return blameless and self._examiner.has_given_up(window)

    def _isolate(self, suspects: list[int]) -> Waits[None]:
        witnesses = yield from self._find_witnesses(suspects)
        suspects = [p for p in suspects if p not in witnesses and p not in self._accepted]
        # The last chance gets every retry, so that a run of junk is not taken for a refusal.
        for witness, attempts in zip(witnesses, (2, 1 + self._options.max_retries), strict=True):
            pairs = [sorted((witness, suspect)) for suspect in suspects]
            failed = yield from self._round(pairs, attempts)
            suspects = [player for pair in failed for player in pair if player != witness]
        if suspects:
            self.tournament.withdraw(*suspects)

    def _find_witnesses(self, suspects: list[int]) -> Waits[Window]:
        """Without a pair that it ranks now, the fault is the model's and not a passage's."""
        everyone = dict.fromkeys([*reversed(self._accepted), *range(self.tournament.players)])
        present = [player for player in everyone if player not in self.tournament.withdrawn]
        likeliest = sorted(present, key=set(suspects).__contains__)[:_WITNESS_SEARCH]
        for gap in range(1, len(likeliest)):  # neighbours first, so that no one spoils every try
            for pair in zip(likeliest, likeliest[gap:], strict=False):
                if not (yield from self._round([sorted(pair)], attempts=1)):
                    return pair
        raise self._examiner.no_ranking()

    def _round(self, windows: Sequence[Window], attempts: int = 2) -> Waits[list[Window]]:
        """Ask these windows together, and return those that the model would not rank."""
        if not windows:
            return []
        self.meter.begin_round()
        cases = [Case(window, self._skimmed(window)) for window in windows]
        hearings = [self._examiner.hear(case, attempts) for case in cases]
        try:
            yield from self._dispatcher.run(self._progress.track(hearings, self.meter.rounds))
        finally:
            # In the order proposed, so that timing never changes a later prompt.
            for case in cases:
                if case.verdict:
                    self.tournament.observe(case.verdict.ranked, case.verdict.rest)
                    self._accepted |= {p: None for p in case.window if p not in case.skimmed}
        return [case.window for case in cases if case.unreadable]

    def _has_room(self, window: Window) -> bool:
        is_heat = self._options.skim and self.tournament.is_heat(window)
        return self._prompter.fits(window, self._skimmed(window) if is_heat else ())

    def _skimmed(self, window: Window) -> set[int]:
        return set(filter(self.tournament.is_skimmed, window))

    def _nothing_ranked(self, budget: str) -> RerankError:
        if self.meter.unreadable:
            return self._examiner.no_ranking()
        if failure := self._dispatcher.last_failure:
            return provider_error(failure)
        error = ProviderError(f"No reply came within {budget}={self._options.timeout}")
        error.__cause__ = TimeoutError()
        return error
