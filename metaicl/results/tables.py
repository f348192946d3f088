"""The tables of a report, each made once, and how a terminal shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isnan

import rich.table
from rich.box import SIMPLE
from rich.console import Console
from rich.text import Text

from metaicl.progress import printable
from metaicl.results.comparison import MANY_TASKS, Compared, Difference
from metaicl.results.records import FreeFormScores, Results, Scores

_FIGURES = ("mean", "worst", "chance", "majority", "k used", "ECE")
_INTERVALS = (
    "A gain is over the baseline, with a 95% paired bootstrap interval over tasks. Below "
    f"{MANY_TASKS} tasks it resamples seeds and rows too, and errs wide. Chance is a uniform "
    "guess; majority always gives the commonest answer. ECE is the expected calibration error."
)


@dataclass(frozen=True)
class ReportTable:
    """All cells are plain text."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()


def task_tables(results: Results) -> list[ReportTable]:
    """One result, by task."""
    extras = list(results.metrics)

    def row(name: str, scores: Scores, cut: object = "") -> list[str]:
        return [name, *_figures(scores), str(cut), *(f"{scores.metrics[m]:.3f}" for m in extras)]

    rows = [row(name, task, task.truncated) for name, task in results.tasks.items()]
    rows += [row("unseen domain", results.unseen_domain)] if results.unseen_domain else []
    table = ReportTable("", ["task", *_FIGURES, "cut", *extras], [*rows, row("overall", results)])
    return [table] * bool(results.tasks) + _free_form("task", results.free_form)


def _free_form(heading: str, scores: Mapping[str, FreeFormScores]) -> list[ReportTable]:
    header = [heading, "exact match", "token F1", "stopped at the limit"]
    rows = [
        [name, *(f"{figure:.1f}" for figure in (s.exact_match, s.token_f1, s.hit_limit))]
        for name, s in scores.items()
    ]
    remark = "In percent of the written answers. These tasks are in no other figure."
    return [ReportTable("Tasks without options", header, rows, [remark])] * bool(rows)


def summary_tables(entries: Sequence[Compared]) -> list[ReportTable]:
    extras = list(dict.fromkeys(name for entry in entries for name in entry.results.metrics))

    def row(entry: Compared, scores: Scores, gain: Difference | None) -> list[str]:
        others = (f"{scores.metrics[m]:.3f}" if m in scores.metrics else "" for m in extras)
        compared = "baseline" if entry.is_baseline else str(gain or "not comparable")
        return [marked_name(entry), *_figures(scores), *others, compared]

    header = ["result", *_FIGURES, *extras, "gain"]
    cautions = [f"{marked_name(e)}: {'; '.join(e.cautions)}." for e in entries if e.cautions]
    overall = [row(entry, entry.results, entry.gain) for entry in entries]
    unseen = [row(e, s, e.unseen_domain_gain) for e in entries if (s := e.results.unseen_domain)]
    tables = [ReportTable("All target tasks", header, overall, [*cautions, _INTERVALS])]
    tables += [ReportTable("Targets from unseen domains", header, unseen)] * bool(unseen)
    tasks = dict.fromkeys(task for entry in entries for task in entry.results.free_form)
    written = {
        f"{task}: {marked_name(entry)}": entry.results.free_form[task]
        for task in tasks
        for entry in entries
        if task in entry.results.free_form
    }
    return tables + _free_form("task and result", written)


def detail_tables(entries: Sequence[Compared]) -> list[ReportTable]:
    settings = list(map(_settings, entries))
    names = list(map(marked_name, entries))
    scores, fitted = [], []
    first = sorted(entries, key=lambda entry: not entry.is_baseline)
    for name in dict.fromkeys(name for entry in first for name in entry.results.tasks):
        known = next(e.results.tasks[name] for e in first if name in e.results.tasks)
        tasks = [entry.results.tasks.get(name) for entry in entries]
        baselines = f"{known.chance:.1f}", f"{known.majority:.1f}"
        scores.append([name, *baselines, *(f"{t.mean:.1f}" if t else "" for t in tasks)])
        fitted.append([name, *(f"{t.demonstrations_used:.1f}" if t else "" for t in tasks)])
    return [
        ReportTable("Settings", list(settings[0]), [list(row.values()) for row in settings]),
        ReportTable("Score by task", ["task", "chance", "majority", *names], scores),
        ReportTable("Demonstrations that fitted, by task", ["task", *names], fitted),
    ]


def marked_name(entry: Compared) -> str:
    return f"{entry.name} †" if entry.cautions else entry.name


def one_line(text: str) -> str:
    """A cell or a label, whatever a user's name for a task or a folder holds."""
    return printable(" ".join(text.split()))


def describe_method(results: Results) -> str:
    others = results.model_extra or {}
    traits = {
        "meta-trained": results.training,
        "on random labels": results.training and results.training.settings.get("random_labels"),
        "fine-tuned": results.finetune,
        "PMI" if results.pmi else results.method: True,
        f"instruction {others.get('instruction')!r}": others.get("instruction"),
        f"in {others.get('precision')}": others.get("precision", "fp32") != "fp32",
        "instructions": results.instructions,
        f"encoder {others.get('encoder')}": others.get("encoder"),
        "batch calibration": results.batch_calibration,
        "random labels": results.random_labels,
    }
    return ", ".join(trait for trait, holds in traits.items() if holds)


def print_table(table: ReportTable) -> None:
    def text(cell: str) -> Text:
        return Text(one_line(cell))

    drawn = rich.table.Table(
        box=SIMPLE, title=text(table.title) or None, title_justify="left", collapse_padding=True
    )
    for place, name in enumerate(table.header):
        drawn.add_column(text(name), justify="right" if place else "left")
    for row in table.rows:
        drawn.add_row(*map(text, row))
    console = Console(width=10_000)  # in a narrow terminal lines wrap, and no figure is cut
    console.print(drawn)
    for note in table.notes:
        console.print(text(note))


def _settings(entry: Compared) -> dict[str, str]:
    results = entry.results
    return {
        "result": marked_name(entry),
        "model": results.model,
        "method": describe_method(results),
        "training tasks": str(len(results.training.tasks)) if results.training else "",
        "k": str(results.k),
        "separators": results.separators,
        "protocol": results.protocol,
        "limit": str(results.limit or "none"),
        "seeds": str(len(results.seeds)),
        "targets": str(len(results.tasks)),
        "skipped": ", ".join(results.skipped),
    }


def _figures(scores: Scores) -> list[str]:
    figures: list[float | None] = [scores.mean, scores.worst, scores.chance, scores.majority]
    figures += [scores.demonstrations_used, scores.calibration_error]
    return ["" if figure is None or isnan(figure) else f"{figure:.1f}" for figure in figures]
