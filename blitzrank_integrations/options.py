"""The options, declared and validated once for the engine and both adapters."""

from __future__ import annotations

from collections.abc import Callable
from inspect import iscoroutinefunction
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, model_validator

from .judge.prompter import SHORTEST_EXCERPT
from .judge.prompts import RELEVANCE, Prompt, one_message
from .ranking import Ranking
from .tournament import Presentation, Strategy, StrategyName
from .tournament.strategies import resolve

Count = Annotated[int, Field(strict=True, ge=1)]
Seconds = Annotated[float, Field(strict=True, gt=0, allow_inf_nan=False)]


class Options(BaseModel):
    # An error that quoted its input could quote a model's API key.
    model_config = ConfigDict(extra="forbid", validate_assignment=True, hide_input_in_errors=True)

    top_n: Count | None = 5
    window_size: Annotated[int, Field(strict=True, ge=2, le=999)] = 10
    strategy: StrategyName | InstanceOf[Strategy] = "blitz"
    presentation: Presentation | None = None
    criteria: Annotated[str, Field(pattern=r"\S")] = RELEVANCE
    prompt: Prompt = Field(default=one_message, exclude=True, repr=False)
    max_concurrency: Count = 16
    max_calls: Count | None = None
    max_rounds: Count | None = None
    timeout: Seconds | None = None
    max_retries: Annotated[int, Field(strict=True, ge=0)] = 3
    stall_timeout: Seconds = 180
    max_passage_tokens: Annotated[int, Field(strict=True, ge=SHORTEST_EXCERPT)] = 2000
    max_prompt_tokens: Count | None = None
    skim: Annotated[bool, Field(strict=True)] = False
    on_error: Literal["raise", "best_effort"] = "raise"
    on_ranking: Callable[[Ranking], object] | None = Field(default=None, exclude=True, repr=False)
    show_progress: Annotated[bool, Field(strict=True)] = False
    seed: Annotated[int, Field(strict=True)] = 0

    @model_validator(mode="after")
    def _check_combinations(self) -> Self:
        if self.skim and not resolve(self.strategy).can_skim:
            raise ValueError('skim needs heats: use strategy "blitz" or "blitz-sequential"')
        if iscoroutinefunction(self.on_ranking) or iscoroutinefunction(self.prompt):
            raise ValueError("on_ranking and prompt must be plain functions, not async ones")
        return self

    def _engine_options(self, model_limit: int | None) -> dict[str, object]:
        """An adapter's options without its own fields, and with its model's context filled in."""
        options = {name: getattr(self, name) for name in Options.model_fields}
        return options | {"max_prompt_tokens": self.max_prompt_tokens or model_limit}
