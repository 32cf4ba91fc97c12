"""Reads a ranking out of a reply, or declines to.

One false edge spreads far and asking again is cheap, so doubt means "unreadable":

- A full chain or numbered list speaks for itself, unless the prose around it disowns, reverses
  or revises it.
- A plain list could be anything, so it needs a heading that we know, or none.
- So does a partial ranking, and the reply must hold nothing else.
- Rankings that disagree cancel each other.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from .runs import NOUN, Run, answer_in, runs_in

_EXAMPLE = (2, 1)  # in the prompt, and so what a model that parrots it says
_CONTEXT = 120  # characters on each side of a run that are read with it

_CLAUSE_END = re.compile(r"(?<!e\.g)[.!?]\s|\n|[\"\]],")
_LINE_START = re.compile(r"\n(?:[-\u2022] ?)?\Z")
_ENDING = re.compile(r"[^\w\n\[<=]*(?:\[ ?\d*)?(?:\n|$)|[\"\]], ?\"")
_REASON = re.compile(r"\. |,? (?:because|since) ")
_CUT_OFF = re.compile(r"\s?(?:[-=]?>|[,\u2192])\s?(?:\[ ?\d*)?")

_DISOWNED = re.compile(
    r"\b(?:example|e\.g|like|format|draft|guess|initial|input|original|rejected|can(?:no|')t|unable"
    r"|not|tied?|equal(?:ly)?)\b|(?:\w:? ?[\"'\u201c]|> ?)$"  # or it is quoted
)
_REVERSED = re.compile(
    r"\b(?:(?:least|less|worst|low|weak)\w*(?: \w+)? ?(?:first|(?:to|\W+) ?(?:the )?"
    r"(?:most|more|best|high|strong))"
    r"|(?:best|most \w+) last|ascending|(?:increasing|reversed?) order)"
)
_REVISED = re.compile(
    r"(?:\n|[.!(] ?)(?:but )?(?:wait|hmm|oops|sorry|no\b|actually|correct|revis|swap|let me"
    r"|on (?:second|reflection))|\bshould (?:come|be|rank|go)\b"
)

_HEADING_PHRASES = re.compile(
    r"\b(?:(?:most|best)(?: relevant)?(?: to (?:least|worst)(?: relevant)?)?|top \d+"
    r"|(?:by|of|on)(?: their)? relevance(?: to the query)?|the \d+ passages)\b"
)
_HEADING_WORDS = re.compile(
    r"\b(?:(?:re)?rank(?:ed|ing)?|order(?:ed)?|sorted|answer|top|final|first|descending|result"
    r"|output|list|labels|ids|passages?|documents?|here|is|s|are|the|my|from|in|as|follows|based)\b"
)
_HEADING_CLAIM = re.compile(r"rank|order|sorted|answer|top|best|most")


@dataclass(frozen=True)
class Reading:
    ranked: tuple[int, ...]
    """Labels, best first."""
    rest: tuple[int, ...] = ()
    """Labels that the reply puts below those, in no order."""


def read_reply(reply: str, size: int) -> Reading | None:
    """What the reply says of the labels 1 to `size`, or None if that is in doubt."""
    text = answer_in(reply)
    runs = runs_in(text)
    if full := [run for run in runs if _is_full(run, size) and _is_stated(text, run)]:
        if _is_disputed(text, full, runs, size):
            return None
        return Reading(_known(full[0].labels, size))
    alone = next((run for run in runs if _stands_alone(text, run) and _is_stated(text, run)), None)
    return _read_partial(text, alone, size) if alone else None


def _known(labels: list[int], size: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(label for label in labels if 1 <= label <= size))


def _is_full(run: Run, size: int) -> bool:
    return len(_known(run.labels, size)) == size and (
        run.form == "chain" or len(run.labels) == size
    )


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, re.sub(rf"{NOUN}|rank|(?<=\d)(?:st|nd|rd|th)", "", text)))


def _is_heading(text: str) -> bool:
    """Whether this announces a ranking, best first, in words that we know."""
    unknown = _HEADING_WORDS.sub("", _HEADING_PHRASES.sub("", text.replace("_", " ")))
    return bool(_HEADING_CLAIM.search(text)) and not any(map(str.isalnum, unknown))


def _is_stated(text: str, run: Run) -> bool:
    """Whether the reply gives this run as its answer. A label 0 betrays counting from zero."""
    before = text[max(0, run.start - _CONTEXT) : run.start]
    lead_in = _CLAUSE_END.split(_LINE_START.sub("", before) + " ")[-1].rstrip()
    ends = _ENDING.match(text, run.end, run.end + _CONTEXT) or (
        _REASON.match(text, run.end) and (not lead_in or _is_heading(lead_in))
    )
    if not ends or 0 in run.labels or _DISOWNED.search(lead_in):
        return False
    if run.form == "chain" or _is_heading(lead_in):
        return True
    if run.form == "numbered" and run.labels != sorted(run.labels):  # else it may be a review
        return True
    return not _has_words(before) and not _has_words(text[run.start : run.end])


def _is_disputed(text: str, full: list[Run], runs: list[Run], size: int) -> bool:
    answer = full[0]
    later = [
        run
        for run in runs
        if run.start > answer.start
        and (run.form == "chain" or (_is_full(run, size) and run.labels != sorted(run.labels)))
    ]
    place = {label: index for index, label in enumerate(_known(answer.labels, size))}
    pairs = (pair for run in full + later for pair in pairwise(_known(run.labels, size)))
    return (
        any(place[winner] > place[loser] for winner, loser in pairs)
        or bool(_REVERSED.search(text))
        or bool(_REVISED.search(text, answer.end))
    )


def _stands_alone(text: str, run: Run) -> bool:
    if run.start > _CONTEXT:
        return False
    before, inside, after = text[: run.start], text[run.start : run.end], text[run.end :]
    if any(map(str.isalnum, before)):
        is_a_set = run.form == "list" and len(run.labels) > 1 and run.labels == sorted(run.labels)
        if is_a_set or not _is_heading(before) or not re.search(r"[:=]\W*$", before):
            return False
    return (
        (bool(_CUT_OFF.fullmatch(after)) or not any(map(str.isalnum, after)))
        and len(re.findall(r"\d+", inside)) <= 2 * len(run.labels)  # a place and a label each
        and not _has_words(inside)
    )


def _read_partial(text: str, run: Run, size: int) -> Reading | None:
    may_be_half = text[run.end - 1 :].isdigit() and run.labels[-1] * 10 <= size  # "1" of "10"
    labels = run.labels[:-1] if may_be_half else run.labels
    ranked = _known(labels, size)
    may_be_a_count = size > 2 and text[run.start : run.end].isdigit()
    if not ranked or may_be_a_count or max(labels) > size or ranked == _EXAMPLE:
        return None
    if len(ranked) < len(labels):  # a repeat stands where a forgotten label should
        return Reading(ranked) if run.form == "chain" and len(ranked) > 1 else None
    skipped = tuple(label for label in range(1, size + 1) if label not in ranked)
    nearly_all = len(skipped) <= min(len(ranked) / 2, max(2, size / 5))
    forgot = nearly_all and not _CUT_OFF.fullmatch(text, run.end)
    return Reading(ranked, () if forgot else skipped)
