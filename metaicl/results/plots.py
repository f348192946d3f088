"""The plots of a report, as SVG."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from statistics import fmean
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from metaicl.results.comparison import Compared
from metaicl.results.records import Results
from metaicl.results.tables import describe_method, marked_name, one_line

_STYLE = {
    "text.parse_math": False,  # a name with dollar signs is a name
    "svg.fonttype": "none",  # the browser has fonts for every script
    "svg.hashsalt": "metaicl",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_GREY = "#666666"
_BESIDE: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1), "frameon": False}


@dataclass(frozen=True)
class Plot:
    title: str
    svg: str


def draw_plots(entries: Sequence[Compared]) -> dict[str, list[Plot]]:
    """By heading. A kind of plot that has nothing to show is left out."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")
        chosen = [entry for entry in entries if entry.results.tasks]
        plots = {
            "Spread over seeds": [_spread(chosen)] if chosen else [],
            "Score against k": list(_against_k(entries)) if chosen else [],
            "Training loss": list(_losses(entries)),
            "Gain over the baseline, by task": [_gains(e) for e in entries if e.task_gains],
        }
    return {heading: found for heading, found in plots.items() if found}


def _spread(entries: Sequence[Compared]) -> Plot:
    axes = _axes(7, 1 + 0.3 * len(entries))
    for row, entry in enumerate(entries):
        results = entry.results
        seeds = [fmean(t.seeds[seed] for t in results.tasks.values()) for seed in results.seeds]
        marks = [
            *axes.plot(seeds, [row] * len(seeds), "o", color="C0", alpha=0.45),
            *axes.plot(results.mean, row, "|", color="C0", markersize=16, markeredgewidth=2),
            *axes.plot(results.chance, row, "x", color="C3"),
            *axes.plot(results.majority, row, "+", color=_GREY),
        ]
    axes.legend(marks, ["a seed", "mean", "chance", "majority"], **_BESIDE)
    _name_rows(axes, list(map(marked_name, entries)))
    axes.set_xlabel("score over all tasks")
    return _plot("Each seed draws its own demonstrations.", axes)


def _against_k(entries: Sequence[Compared]) -> Iterator[Plot]:
    """A line joins results that are like for like with the baseline, and differ only in k."""
    series: dict[tuple[str, ...], dict[str, Results]] = defaultdict(dict)
    for entry in (entry for entry in entries if entry.results.tasks and not entry.cautions):
        results, model = entry.results, entry.results.model
        if results.training and results.training.settings.get("k") == results.k:
            others = [e.results for e in entries if e.results.model == model]
            if all(other.k == results.k for other in others):  # one of several runs, one for each k
                model = repr([results.training.settings | {"k": 0}, results.training.tasks])
        series[model, describe_method(results), results.separators][entry.name] = results
    lines = {
        one_line(f"{min(named, key=lambda name: named[name].k)}, …: {method}"): points
        for (_, method, _), named in series.items()
        if len(points := {r.k: r.mean for r in named.values()}.items()) > 1
    }
    if lines:
        axes = _axes(8, 3.2)
        marks = [axes.plot(*zip(*sorted(xy), strict=True), "o-")[0] for xy in lines.values()]
        baseline = next(entry.results for entry in entries if entry.is_baseline)
        marks.append(axes.axhline(baseline.chance, color=_GREY, linestyle="--"))
        marks.append(axes.axhline(baseline.majority, color=_GREY, linestyle=":"))
        axes.legend(marks, [*lines, "chance", "majority"], **_BESIDE)
        ticks = sorted({k for xy in lines.values() for k, _ in xy})
        axes.set(xlabel="k", ylabel="score", xticks=ticks)
        yield _plot("Results marked † are left out.", axes)


def _losses(entries: Sequence[Compared]) -> Iterator[Plot]:
    runs = {e.results.model: t.losses for e in entries if (t := e.results.training) and t.losses}
    if runs:
        axes = _axes(8, 3.2)
        marks = [axes.plot(*zip(*losses, strict=True), ".-")[0] for losses in runs.values()]
        axes.legend(marks, [one_line(PurePath(model).name) for model in runs], **_BESIDE)
        axes.set(xlabel="step", ylabel="loss")
        yield _plot("Direct and channel runs score different text, so their levels differ.", axes)


def _gains(entry: Compared) -> Plot:
    names = sorted(entry.task_gains, key=lambda name: -entry.task_gains[name].value)
    gains, rows = [entry.task_gains[name] for name in names], range(len(names))
    axes = _axes(4.8, 0.8 + 0.18 * len(names))
    axes.barh(rows, [g.value for g in gains], color=["C0" if g.value > 0 else "C1" for g in gains])
    axes.hlines(rows, [g.low for g in gains], [g.high for g in gains], color="black", linewidth=0.8)
    axes.axvline(0, color=_GREY, linewidth=0.8)
    _name_rows(axes, names)
    axes.set_xlabel("points, with 95% intervals")
    return _plot(marked_name(entry), axes)


def _axes(width: float, height: float) -> Axes:
    return Figure((width, height)).subplots()


def _name_rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), list(map(one_line, names)))
    axes.set_ylim(len(names) - 0.4, -0.6)


def _plot(title: str, axes: Axes) -> Plot:
    svg, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(svg, format="svg", bbox_inches="tight", metadata={"Date": None})
    return Plot(title, svg.getvalue())
