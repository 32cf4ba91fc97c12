"""Finds the stretches of a reply that have the shape of a ranking. `reading` judges them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

NOUN = r"(?:(?:passage|document|doc) ?#?|#)"

_THOUGHT = r"(?:\w{1,12}:)?(?:think(?:ing)?|thoughts?|reasoning|analysis|scratchpad)[>\]\u25b7]"
_THOUGHT_START = re.compile(rf"[<\[\u25c1]{_THOUGHT}|<\|channel\|>analysis")
_THOUGHT_END = re.compile(rf"[<\[\u25c1]/{_THOUGHT}|<\|channel\|>final")
_SPELLINGS = {"&gt;": ">", "\\u003e": ">", "\\succ": ">", "\u227b": ">", "\\n": "\n", "\u2019": "'"}
_MARKUP = re.compile(
    r"```\w{0,20}(?=\n)|[*`\\$]|</?[a-z|][\w|\u2581]{0,30}>|\[(?:start|end)\]"
    r"|(?<=\]) ?\((?:score:? )?[\d.]{1,8}\)(?= ?(?:>|$))",  # a score beside a label in a chain
    re.MULTILINE,
)
_LABEL = re.compile(
    rf"(?:{NOUN} ?)?\[ ?{NOUN}?(?P<bracketed>\d{{1,4}}) ?\]"
    rf"|(?:{NOUN}|(?<![\w.(]))(?P<bare>\d{{1,4}})(?!\w|\.\d)"
)
_CHAIN_JOINT = re.compile(r"\s?>{1,2}\s?")
_LIST_JOINT = re.compile(r"[\"']?\s?(?:[,;\u3001\u2022\u2192\u21d2]|[-=]>|\n-)?\s?[\"']?")
_PLACE = re.compile(
    r"^[ |]{0,4}(?:rank ?)?(\d{1,4})(?:st|nd|rd|th)? ?[.):|] ?(?=\[|passage|doc)", re.MULTILINE
)

Form = Literal["chain", "numbered", "list"]


@dataclass
class Run:
    form: Form
    """A chain's ">" and a numbered list's places show which end is best. A plain list does not."""
    labels: list[int]
    start: int
    end: int


def answer_in(reply: str) -> str:
    """The reply in lower case, without reasoning, markup or spare white space."""
    text = unicodedata.normalize("NFKC", reply).lower()
    text = _THOUGHT_START.split(_THOUGHT_END.split(text)[-1], maxsplit=1)[0]
    for spelling, meaning in _SPELLINGS.items():
        text = text.replace(spelling, meaning)
    lines = (" ".join(line.split()) for line in _MARKUP.sub("", text).splitlines())
    return "\n".join(filter(None, lines))


def runs_in(text: str) -> list[Run]:
    labels = list(_LABEL.finditer(text))
    chains = [run for run in _joined("chain", _CHAIN_JOINT, text, labels) if len(run.labels) > 1]
    return [*chains, *_numbered(text), *_joined("list", _LIST_JOINT, text, labels)]


def _number(label: re.Match[str]) -> int:
    return int(label["bracketed"] or label["bare"])


def _joined(
    form: Form, joint: re.Pattern[str], text: str, labels: list[re.Match[str]]
) -> Iterator[Run]:
    """Stretches of labels written alike, with nothing but `joint` between them."""
    first = 0
    for index, label in enumerate(labels, 1):
        after = labels[index] if index < len(labels) else None
        alike = after and after.lastgroup == label.lastgroup
        if not (after and alike and joint.fullmatch(text, label.end(), after.start())):
            yield Run(
                form, [*map(_number, labels[first:index])], labels[first].start(), label.end()
            )
            first = index


def _numbered(text: str) -> list[Run]:
    """Lines numbered from 1, each opening with a label."""
    lists: list[Run] = []
    for place in _PLACE.finditer(text):
        if not (label := _LABEL.match(text, place.end())):
            continue
        if int(place[1]) == 1:
            lists.append(Run("numbered", [], place.start(), place.end()))
        if lists and int(place[1]) == len(lists[-1].labels) + 1:
            line_end = text.find("\n", label.end())
            lists[-1].labels.append(_number(label))
            lists[-1].end = line_end if line_end > 0 else len(text)
    return lists
