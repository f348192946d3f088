"""Run one of the paper's experiments: train its models, evaluate them, and write a report."""

import random
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import cyclopts
import yaml
from metaicl.data_prep.loading import DataFlags
from pydantic import model_validator

import metaicl
from metaicl.data.splits import Split
from metaicl.digests import digest_of
from metaicl.errors import InputError, has_extra
from metaicl.progress import note
from metaicl.results.folder import SUMMARY
from metaicl.results.reporting import write_page
from metaicl.results.tables import print_table, summary_tables
from metaicl.settings import Settings, shipped
from metaicl.storage import read_record, require_replaceable
from metaicl.text.runs import RECORD, ModelSource
from metaicl.text.settings import Recipe, Trial
from metaicl.text.train.training import fingerprints
from metaicl.training.run_folder import FORMAT_VERSION, RunFolder

Keywords = dict[str, Any]
"""A command's flags, by their names with underscores."""

_JOB = "experiment"
"""An experiment's report stays its own, however many of its results have been computed."""


class Experiment(Settings):
    split: str = "hr_to_lr"
    runs: dict[str, Keywords]
    """Flags of `metaicl train`, and `tasks`: a list of meta-training tasks, or how many to draw."""
    results: dict[str, Keywords]
    """Flags of `metaicl evaluate`, and `run`: which of the runs is the model."""
    baseline: str

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        runs = {flags["run"] for flags in self.results.values() if "run" in flags}
        if unknown := (runs - self.runs.keys()) | ({self.baseline} - self.results.keys()):
            raise ValueError(f"there is no run or result named {min(unknown)!r}")
        for flags in self.runs.values():
            Recipe.parse(_without(flags, "recipe", "tasks"))
        for flags in self.results.values():
            Trial.parse(_without(flags, "run", "model", "metric"))
        return self


class Size(Settings):
    """Flags under an experiment's own."""

    model: str
    train: Keywords
    evaluate: Keywords
    finetune: Keywords = {}  # noqa: RUF012


def run_experiment(
    name: str,
    /,
    *,
    size: str = "small",
    splits: Sequence[str] = (),
    data: Path | None = None,
    mirror: Path | None = None,
    skip_missing: bool = False,
    model: str | None = None,
    only: Sequence[str] = (),
    launcher: str = "",
    output: Path = Path("results/experiments"),
    overwrite: bool = False,
) -> None:
    """The same command again goes on where it stopped.

    Example: python scripts/run_experiment.py methods --size small --data tasks

    Args:
        name: methods, main, k, task-count, diversity, random-labels, model-size, instructions,
            or a YAML file.
        size: paper, small (for two cores), brief, smoke, or a YAML file.
        splits: Names or YAML files, or `all` for the paper's seven. Default: the experiment's.
        data: The collection that holds the tasks. Default: prepare them into a cache.
        mirror: As for `metaicl train`.
        skip_missing: Go on without the tasks that are missing.
        model: Use this in place of every plain model.
        only: Compute just these results, and the runs that they need.
        launcher: What starts training and evaluation, such as "accelerate launch".
        output: Where runs, results and reports go.
        overwrite: Replace edited reports, and results whose model, data or settings have changed.
    """
    experiment, sizing = Experiment.load("experiment", name), Size.load("size", size)
    if unknown := set(only) - experiment.results.keys():
        raise InputError(f"no result {min(unknown)!r}; there are {', '.join(experiment.results)}")
    if launcher and not shutil.which(shlex.split(launcher)[0]):
        raise InputError(f"there is no program to run the launcher {launcher!r}")
    papers = [
        split for split in shipped("split") if split not in ("development", "hr_to_lr_noinst")
    ]
    for split in papers if list(splits) == ["all"] else splits or [experiment.split]:
        source = DataFlags(split=split, data=data, mirror=mirror, skip_missing=skip_missing)
        runner = Runner(sizing, source, {"model": model} if model else {}, launcher, output)
        parts = [Path(part).stem for part in (name, size, split)]
        folder = output / "-".join([*parts, Path(model).name] if model else parts)
        pages = [folder / "report.md", *[folder / "report.html"] * has_extra("plots")]
        for page in pages:
            require_replaceable(page, _JOB, overwrite=overwrite)
        for result in only or experiment.results:
            flags = dict(experiment.results[result])
            run = flags.pop("run", None)
            trained = runner.train(run, experiment.runs[run]) if run else None
            runner.evaluate(flags | {"overwrite": overwrite}, trained, folder / result)
        _report(experiment, folder, pages, overwrite)


def _report(experiment: Experiment, folder: Path, pages: Sequence[Path], overwrite: bool) -> None:
    done = [folder / name for name in experiment.results if (folder / name / SUMMARY).exists()]
    baseline = folder / experiment.baseline if folder / experiment.baseline in done else None
    entries = metaicl.report(done, baseline=baseline)
    for page in pages:
        write_page(entries, page, _JOB, overwrite=overwrite)
    for table in summary_tables(entries):
        print_table(table)
    note(f"Saved {', '.join(map(str, pages))}")


@dataclass(frozen=True)
class Runner:
    size: Size
    source: DataFlags
    replacement: Keywords
    launcher: str
    output: Path

    def train(self, name: str, own: Keywords) -> Path:
        """Experiments share runs that have the same settings, data and starting model."""
        flags = {"model": self.size.model, **self.size.train, **own, **self.replacement}
        source = self._with_tasks(flags.pop("tasks", None))
        given = Recipe.parse(_without(flags, "recipe"))
        recipe = Recipe.named(flags.get("recipe", "default")).overridden_by(given)
        collection = source.load("train", recipe.protocol)
        model = ModelSource.find(recipe.model)
        settings = recipe.continuing(model.format).model_dump()
        data = fingerprints(collection, recipe, *model.load())
        folder = self.output / "runs" / f"{name}-{digest_of([settings, data], 8)}"
        for path in sorted(self.output.glob(f"runs/*/{RECORD}")):
            record = read_record(path, FORMAT_VERSION)
            if (Recipe.parse(record["settings"]).model_dump(), record["data"]) == (settings, data):
                folder = path.parent
        if not RunFolder(folder, RECORD).is_finished():
            _run("train", {**source.model_dump(), **flags, "output": folder}, self.launcher)
        return folder

    def evaluate(self, own: Keywords, run: Path | None, folder: Path) -> None:
        tuning = self.size.finetune if own.get("finetune") else {}
        flags = {"model": self.size.model, **self.size.evaluate, **tuning, **own}
        flags |= {"model": run} if run else self.replacement
        launcher = "" if own.get("finetune") else self.launcher
        _run("evaluate", {**self.source.model_dump(), **flags, "output": folder}, launcher)

    def _with_tasks(self, tasks: int | list[str] | None) -> DataFlags:
        if tasks is None:
            return self.source
        split = Split.load("split", self.source.split)
        if isinstance(tasks, int):
            if not 0 < tasks <= len(split.train):
                raise InputError(f"cannot draw {tasks} of {len(split.train)} meta-training tasks")
            tasks = random.Random(0).sample(split.train, len(split.train))[:tasks]
        entries = [str(split.files[n].resolve()) if n in split.files else n for n in tasks]
        path = self.output / "splits" / f"{digest_of([entries, split.test], 8)}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump({"train": entries, "test": list(split.test)}), "utf-8")
        return self.source.model_copy(update={"split": str(path)})


def _without(flags: Keywords, *names: str) -> Keywords:
    return {name: value for name, value in flags.items() if name not in names}


def _run(command: str, flags: Keywords, launcher: str) -> None:
    """Call the public function of that name, or have a launcher start the same as a command."""
    words = [command]
    for name, value in flags.items():
        values = value if isinstance(value, list) else [] if value is None else [value]
        words += [f"--{name.replace('_', '-')}={each}" for each in values]
    note(f"$ metaicl {shlex.join(words)}")
    if not launcher:
        getattr(metaicl, command)(**flags)
    elif status := subprocess.call([*shlex.split(launcher), "--module", "metaicl", *words]):
        sys.exit(status)


if __name__ == "__main__":
    app = cyclopts.App(default_parameter=cyclopts.Parameter(negative=(), consume_multiple=True))
    app.default(run_experiment)
    try:
        app()
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
