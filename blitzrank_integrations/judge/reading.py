"""Reads a ranking out of a reply, or declines to.

One false edge spreads far and asking again is cheap, so doubt means "unreadable":

- Reasoning is not the answer, and neither is a ranking that is only quoted or mentioned.
- A ranking is a chain of arrows, a numbered list or a plain list. The first kind found counts.
- A full ranking may have prose around it, unless that prose reverses or revises it.
- A partial ranking must be all that the reply says about any passage.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

_EXAMPLE = (2, 1)  # in the prompt, and so what a model that parrots it says
_CONTEXT = 120  # characters on each side of a ranking that are read with it

_THOUGHT = r"(?:think(?:ing)?|thoughts?|reasoning|analysis|scratchpad)"
_THOUGHT_START = re.compile(rf"[<\[]{_THOUGHT}[>\]]|<\|channel\|>analysis")
_THOUGHT_END = re.compile(rf"[<\[]/{_THOUGHT}[>\]]|<\|channel\|>final")
_MARKUP = re.compile(
    r"```\w{0,20}(?=\n)|[*`\\]|</?[a-z|][\w|]{0,30}>|\[(?:start|end)\]"
    r"|(?<=\]) ?\([^()\[\]\n]{1,80}\)(?= ?(?:>|$))",  # an aside after a label in a chain
    re.MULTILINE,
)
_NOUN = r"(?:(?:passage|document|doc) ?#?|#)"
_LABEL = re.compile(
    rf"(?:{_NOUN} ?)?\[ ?{_NOUN}?(?P<bracketed>\d{{1,4}}) ?\]"
    rf"|(?:{_NOUN}|(?<![\w.(]))(?P<bare>\d{{1,4}})(?!\w|\.\d)"
)
_ARROW = re.compile(r"\s*(?:[-=]?>{1,2}|[\u2192\u21d2\u227b])\s*")
_COMMA = re.compile(r"[\"']?\s*(?:[,;\u3001]|\n-)?\s*[\"']?")
_PLACE = re.compile(r"^[ |]{0,4}(?:rank ?)?(\d{1,4}) ?[.):|] ?(?=\[|passage|doc)", re.MULTILINE)
_CLOSING = re.compile(r"[ .,;:!\"')\]}>\-\u2026\u3002]*(?:\[ ?\d*)?(?:\n|$)")
_QUOTED = re.compile(r"\w[:,]? ?[\"'\u201c]\Z")

_BACKWARDS = re.compile(
    r"\b(?:to (?:the )?(?:most|best|highest)|(?:least|worst|lowest)(?: \w+)? first"
    r"|(?:best|most \w+) last|ascending|(?:increasing|reversed?) (?:order|relevance))\b"
)
_DISOWNED = re.compile(
    r"\b(?:example|e\.g|rejected|can(?:no|')t|unable|not|irrelevant|excluded|bottom)\b"
)
_REVISED = re.compile(r"\b(?:wait|actually|correct(?:ion|ed)|swap|revised|mistake|on second)")
_SCORES = re.compile(r"\b(?:scores?|ratings?|grades?|ranks|positions)\W*$")

# What may stand before and after a partial ranking.
_HEADING = re.compile(
    r"(?:\D*\b(?:top(?: \d+)?|rank|order|best|answer|most relevant)[^\d:]*[:=])?[^\w\]]*"
)
_CUT_OFF = re.compile(r"\s?(?:[-=]?>|[,\u2192])\s?(?:\[ ?\d*)?")
_NO_WORDS, _NO_NUMBERS = re.compile(r"\W*"), re.compile(r"\D*")


@dataclass(frozen=True)
class Reading:
    ranked: tuple[int, ...]
    """Labels, best first."""
    rest: tuple[int, ...] = ()
    """Labels that the reply puts below those, in no order."""


@dataclass(frozen=True)
class _Run:
    labels: list[int]
    start: int
    end: int


def read_reply(reply: str, size: int) -> Reading | None:
    """What the reply says of the labels 1 to `size`, or None if that is in doubt."""
    text = _answer(reply)
    labels = list(_LABEL.finditer(text))
    chains = [run for run in _runs(text, labels, _ARROW) if len(run.labels) > 1]
    runs = chains or _numbered_lists(text) or list(_runs(text, labels, _COMMA))
    stated = [run for run in runs if _is_stated(text, run)]

    full = [run for run in stated if len(_known(run.labels, size)) == size]
    if not full and (len(stated) != 1 or not _stands_alone(text, stated[0], bool(chains))):
        return None
    run = (full or stated)[0]
    if not (chains or _is_plain_ranking(text, run)) or _is_disputed(text, run, runs, size):
        return None
    if full:
        return Reading(_known(run.labels, size))
    may_be_cut = text[run.end - 1 :].isdigit() and run.labels[-1] * 10 <= size  # "1" of "10"
    return _read_partial(run.labels[:-1] if may_be_cut else run.labels, text[run.end :], size)


def _answer(reply: str) -> str:
    text = unicodedata.normalize("NFKC", reply).lower().replace("\u2019", "'")
    text = _THOUGHT_START.split(_THOUGHT_END.split(text)[-1], maxsplit=1)[0]
    text = text.replace("&gt;", ">").replace("\\u003e", ">").replace("\\n", "\n")
    lines = (" ".join(line.split()) for line in _MARKUP.sub("", text).splitlines())
    return "\n".join(filter(None, lines))


def _number(label: re.Match[str]) -> int:
    return int(label["bracketed"] or label["bare"])


def _runs(text: str, labels: list[re.Match[str]], joint: re.Pattern[str]) -> Iterator[_Run]:
    """Stretches of labels written alike, with nothing but `joint` between them."""
    first = 0
    for index, label in enumerate(labels, 1):
        after = labels[index] if index < len(labels) else None
        alike = after and after.lastgroup == label.lastgroup
        if not (after and alike and joint.fullmatch(text, label.end(), after.start())):
            yield _Run(list(map(_number, labels[first:index])), labels[first].start(), label.end())
            first = index


def _numbered_lists(text: str) -> list[_Run]:
    lists: list[_Run] = []
    for place in _PLACE.finditer(text):
        label = _LABEL.match(text, place.end())
        if label and int(place[1]) == 1:
            lists.append(_Run([], place.start(), place.end()))
        if not label or not lists or int(place[1]) != len(lists[-1].labels) + 1:
            return [_Run([0], 0, 0)]  # misnumbered, so that it is read as nothing at all
        lists[-1].labels.append(_number(label))
        line_end = text.find("\n", label.end())
        lists[-1] = _Run(lists[-1].labels, lists[-1].start, line_end if line_end > 0 else len(text))
    return lists


def _known(labels: list[int], size: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(label for label in labels if label <= size))


def _before(text: str, run: _Run) -> str:
    return text[max(0, run.start - _CONTEXT) : run.start]


def _lead_in(text: str, run: _Run) -> str:
    """What precedes the run on its line or, failing that, the line before."""
    return _before(text, run).rstrip("\n").rpartition("\n")[2]


def _is_stated(text: str, run: _Run) -> bool:
    """A ranking that is given ends its line. A label 0 betrays counting from zero."""
    ends_line = _CLOSING.match(text, run.end, run.end + _CONTEXT)
    return bool(ends_line) and 0 not in run.labels and not _QUOTED.search(_before(text, run))


def _has_prose(text: str) -> bool:
    return any(map(str.isalpha, re.sub(rf"{_NOUN}|rank(?:ing)?", "", text)))


def _is_plain_ranking(text: str, run: _Run) -> bool:
    """Without arrows, a list may hold scores, or just go through the passages as shown."""
    if len(set(run.labels)) < len(run.labels) or _SCORES.search(_lead_in(text, run)):
        return False
    return len(run.labels) == 1 or run.labels != sorted(run.labels) or not _has_prose(text)


def _is_disputed(text: str, run: _Run, runs: list[_Run], size: int) -> bool:
    place = {label: index for index, label in enumerate(_known(run.labels, size))}
    for other in runs:
        named = [label for label in _known(other.labels, size) if label in place]
        rival = other.start > run.start or (len(named) == size and _is_stated(text, other))
        if rival and any(place[a] > place[b] for a, b in pairwise(named)):
            return True
    return bool(
        _BACKWARDS.search(text)
        or _DISOWNED.search(_lead_in(text, run))
        or _REVISED.search(text, run.end)
    )


def _stands_alone(text: str, run: _Run, chained: bool) -> bool:
    inside, after = text[run.start : run.end], text[run.end :]
    numbers = len(re.findall(r"\d+", inside))  # a numbered list has two for each label
    return bool(
        run.start <= _CONTEXT
        and _HEADING.fullmatch(text, 0, run.start)
        and (_CUT_OFF.fullmatch(after) or (_NO_NUMBERS if chained else _NO_WORDS).fullmatch(after))
        and numbers <= 2 * len(run.labels)
        and not _has_prose(inside)
    )


def _read_partial(labels: list[int], after: str, size: int) -> Reading | None:
    ranked = _known(labels, size)
    if not ranked or max(labels) > size or (ranked == _EXAMPLE and size > 3):
        return None
    skipped = tuple(label for label in range(1, size + 1) if label not in ranked)
    nearly_all = len(skipped) <= min(len(ranked) / 2, max(2, size / 5))
    repeats = len(ranked) < len(labels)  # a repeat stands where a forgotten label should
    if repeats or (nearly_all and not _CUT_OFF.fullmatch(after)):
        return Reading(ranked) if len(ranked) > 1 else None
    return Reading(ranked, skipped)
