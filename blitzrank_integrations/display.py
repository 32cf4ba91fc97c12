"""Shows a ranking in a terminal, a notebook or a diagram. Passage text stays text in each."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING

import networkx as nx

if TYPE_CHECKING:
    from .ranking import Ranking

_MOST_ROWS = 30
_HEADER = ("rank", "index", "tier", "score", "passage")


def text_table(ranking: Ranking) -> str:
    rows = [_HEADER, *_rows(ranking, width=64)]
    lines = ["".join(f"{cell:>5}  " for cell in row[:-1]) + row[-1] for row in rows]
    return "\n".join([*lines, _summary(ranking)])


def html_table(ranking: Ranking) -> str:
    def row(cells: tuple[str, ...], tag: str) -> str:
        left = f'<{tag} style="text-align:left">'
        return "<tr>" + "".join(f"{left}{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row(cells, "td") for cells in _rows(ranking, width=160))
    return (
        # Without these classes a notebook would typeset whatever stands between dollar signs.
        f'<table class="tex2jax_ignore mathjax_ignore"><caption>{_summary(ranking)}</caption>'
        f"<thead>{row(_HEADER, 'th')}</thead><tbody>{body}</tbody></table>"
    )


def mermaid(ranking: Ranking, top_n: int) -> str:
    wanted = set(ranking.order[:top_n])
    tiers = [tier for tier in ranking.tiers if not wanted.isdisjoint(tier)]
    lines = ["flowchart TD"]
    for number, tier in enumerate(tiers):
        names = (f"#{index} {_snippet(ranking.texts[index], 40)}" for index in tier[:_MOST_ROWS])
        label = "<br>".join(map(_mermaid_text, names))
        more = f"<br>and {len(tier) - _MOST_ROWS} more" if len(tier) > _MOST_ROWS else ""
        lines.append(f'    t{number}["{label}{more}"]')

    beats: nx.DiGraph[int] = nx.DiGraph()
    for edge in ranking.graph.edges:
        upper, lower = map(ranking.tier_of, edge)
        if upper < lower < len(tiers):
            beats.add_edge(upper, lower)
    lines += [f"    t{a} --> t{b}" for a, b in sorted(nx.transitive_reduction(beats).edges)]
    return "\n".join(lines)


def _rows(ranking: Ranking, width: int) -> list[tuple[str, ...]]:
    return [
        (
            str(rank),
            str(index),
            "-" if index in ranking.unjudged else str(ranking.tier_of(index)),
            f"{ranking.scores[index]:.3f}",
            _snippet(ranking.texts[index], width),
        )
        for rank, index in enumerate(ranking.top[:_MOST_ROWS], 1)
    ]


def _summary(ranking: Ranking) -> str:
    usage = ranking.usage
    status = "certified" if ranking.certified else f"not certified ({ranking.stop_reason})"
    tokens = "" if usage.input_tokens is None else f", input tokens: {usage.input_tokens:,}"
    shown = min(len(ranking.top), _MOST_ROWS)
    return (
        f"Top {shown} of {len(ranking.order)}, {status}. "
        f"Calls: {usage.calls}, rounds: {usage.rounds}{tokens}"
    )


def _snippet(text: str, width: int) -> str:
    line = " ".join(text.split())
    short = line if len(line) <= width else line[: width - 3] + "..."
    return "".join(char if char.isprintable() else "\ufffd" for char in short)


def _mermaid_text(text: str) -> str:
    return "".join(char if char.isalnum() or char in " .," else f"#{ord(char)};" for char in text)
