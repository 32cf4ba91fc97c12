"""The optional progress bar."""

from __future__ import annotations

from tqdm.auto import tqdm

from .hearing import Hearing


class Progress:
    """Counts windows. The total grows with each round, since replies decide what comes next."""

    def __init__(self, show: bool) -> None:
        self._bar = tqdm(desc="Reranking", total=0, unit="window") if show else None

    def track(self, hearings: list[Hearing], round_: int) -> list[Hearing]:
        if self._bar is None:
            return hearings
        bar = self._bar
        bar.total = (bar.total or 0) + len(hearings)
        bar.set_postfix_str(f"round {round_}")

        def counted(hearing: Hearing) -> Hearing:
            yield from hearing
            bar.update()

        return [counted(hearing) for hearing in hearings]

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
