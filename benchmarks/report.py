"""Tables, intervals and plots."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure
from scipy import stats
from tabulate import tabulate


def publish(out: Path, name: str, title: str, rows: Sequence[dict[str, object]]) -> None:
    table = tabulate(rows, headers="keys", tablefmt="github", disable_numparse=True)
    text = f"{title}\n\n{table}\n"
    print(f"\n{text}\nWritten to {out / name}.md")
    (out / f"{name}.md").write_text(text, encoding="utf-8")


def difference(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """The mean paired difference, with its 95% interval."""
    gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
    if len(gaps) < 2:
        return f"{fmean(gaps):+.2f}"
    return f"{fmean(gaps):+.2f} ± {stats.sem(gaps) * stats.t.ppf(0.975, len(gaps) - 1):.2f}"


Curves = dict[str, list[tuple[float, float]]]


def plot(path: Path, title: str, panels: dict[str, Curves], floor: float | None = None) -> None:
    """nDCG@10 against each panel's cost. A curve of one point is drawn on a log scale."""
    figure = Figure(figsize=(4 + 4 * len(panels), 4.4), layout="constrained")
    figure.suptitle(title)
    row = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (cost, curves) in zip(row, panels.items(), strict=True):
        for number, (name, points) in enumerate(curves.items()):
            marker = "osD^v<>PX*hp"[number % 12]
            line = "-" if len(points) > 1 else ""
            axes.plot(*zip(*points, strict=True), marker + line, label=name, alpha=0.85)
        if all(len(points) == 1 for points in curves.values()):
            axes.set_xscale("log")
        if floor is not None:
            axes.axhline(floor, color="grey", linestyle=":", label="retriever alone")
        axes.set_xlabel(cost)
        axes.grid(alpha=0.3)
    row[0].set_ylabel("nDCG@10")
    figure.legend(*row[0].get_legend_handles_labels(), loc="outside right center")
    figure.savefig(path, dpi=110)
