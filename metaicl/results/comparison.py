"""Results side by side: what may be compared, and paired bootstrap intervals on the differences."""

import json
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import ndtri, stdtrit

from metaicl.errors import InputError
from metaicl.results.folder import PREDICTIONS
from metaicl.results.metrics import METRICS
from metaicl.results.records import Results

SAMPLES = 2000
MANY_TASKS = 10
_CHUNK = 100  # samples whose row weights are held at once

Samples = Mapping[str, np.ndarray]
"""Each task's score in each sample. A sample draws the same rows in every result."""


@dataclass(frozen=True)
class Difference:
    value: float
    low: float
    high: float
    """A 95% interval."""

    def __str__(self) -> str:
        return f"{self.value:+.1f} ({self.low:+.1f} to {self.high:+.1f})"


@dataclass(frozen=True)
class Compared:
    """One folder's results, as an entry in a report."""

    name: str
    results: Results
    is_baseline: bool
    cautions: list[str]
    """Why it is not like for like with the baseline."""
    gain: Difference | None
    """Over the baseline. None where the two were scored on different rows."""
    unseen_domain_gain: Difference | None
    task_gains: dict[str, Difference]


def compare(folders: Sequence[Path], baseline: Path) -> list[Compared]:
    """In the order given, with the baseline first if it is not among them."""
    baseline, places = baseline.resolve(), list(dict.fromkeys(map(Path.resolve, folders)))
    places = places if baseline in places else [baseline, *places]
    base = Results.read(baseline)
    base_samples = resample(base)

    def entry(name: str, place: Path) -> Compared:
        results = Results.read(place)
        paired = [t for t in results.tasks if place != baseline and _same_rows(t, results, base)]
        samples = resample(results) if paired else {}

        def gain(tasks: Sequence[str], others: Sequence[str]) -> Difference | None:
            if not (tasks and set(tasks) == set(others) <= set(paired)):
                return None
            gains = {task: results.tasks[task].mean - base.tasks[task].mean for task in tasks}
            return difference(gains, samples, base_samples)

        return Compared(
            name,
            results,
            is_baseline=place == baseline,
            cautions=_cautions(results, base),
            gain=gain(list(results.tasks), list(base.tasks)),
            unseen_domain_gain=gain(results.unseen_domain_tasks, base.unseen_domain_tasks),
            task_gains={task: found for task in paired if (found := gain([task], [task]))},
        )

    return list(map(entry, _names(places), places))


def _names(places: Sequence[Path]) -> list[str]:
    """The folders' names, or as much of their paths as tells them apart."""
    if len({place.name for place in places}) == len(places):
        return [place.name for place in places]
    return [os.path.relpath(place, os.path.commonpath(places)) for place in places]


def _same_rows(task: str, results: Results, base: Results) -> bool:
    ours, theirs = results.tasks[task], base.tasks.get(task)
    return (
        theirs is not None
        and results.limit == base.limit
        and (ours.fingerprint, ours.metric) == (theirs.fingerprint, theirs.metric)
    )


def _cautions(results: Results, base: Results) -> list[str]:
    cautions = []
    for setting in ("protocol", "limit", "seeds"):
        ours, theirs = (_setting(getattr(each, setting)) for each in (results, base))
        if ours != theirs:
            cautions.append(f"{setting} {ours}, where the baseline has {theirs}")
    shared = [name for name in results.tasks if name in base.tasks]
    if results.tasks.keys() != base.tasks.keys():
        counts = len(shared), len(results.tasks), len(base.tasks)
        cautions.append("other tasks: {} of its {} are among the baseline's {}".format(*counts))
    for what, key in [("other data", "fingerprint"), ("another metric", "metric")]:
        values = ((n, getattr(results.tasks[n], key), getattr(base.tasks[n], key)) for n in shared)
        if changed := [name for name, here, there in values if here != there]:
            cautions.append(f"{what} in {', '.join(changed)}")
    trained_on = results.training.tasks if results.training else []
    if seen := [name for name in results.tasks if name in trained_on]:
        cautions.append(f"the model was meta-trained on {', '.join(seen)}")
    return cautions


def _setting(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, sorted(value)))
    return "none" if value is None else str(value)


def resample(results: Results) -> Samples:
    pairs = _outputs_and_guesses(path := results.folder / PREDICTIONS)
    samples = {}
    for name, task in results.tasks.items():
        by_seed = [pairs[name, seed] for seed in sorted(task.seeds)]
        if any(len(outputs) != task.rows for outputs, _ in by_seed):
            raise InputError(f"{path} lacks rows of {name}; evaluate again")
        random, scores = np.random.default_rng([0, *name.encode()]), []
        for _ in range(SAMPLES // _CHUNK):
            weights = random.multinomial(task.rows, np.full(task.rows, 1 / task.rows), _CHUNK)
            scores.append([METRICS[task.metric](*pair, weights) for pair in by_seed])
        seeds = random.integers(len(by_seed), size=(len(by_seed), SAMPLES))
        samples[name] = np.take_along_axis(np.concatenate(scores, 1), seeds, 0).mean(0)
    return samples


def difference(gains: Mapping[str, float], ours: Samples, theirs: Samples) -> Difference:
    """The mean of these tasks' observed gains.

    A gain already holds its seeds' and rows' noise, so many tasks are only resampled whole. A few
    say too little about that noise, so their seeds and rows are resampled too, which errs wide.
    """
    names, count, random = sorted(gains), len(gains), np.random.default_rng(0)
    observed = np.array([gains[name] for name in names])
    tasks = random.integers(count, size=(count, SAMPLES))
    errors = observed[tasks].mean(0) - observed.mean()
    if count >= MANY_TASKS:  # a bootstrap of n values is narrower than Student's interval by this
        errors *= (count / (count - 1)) ** 0.5 * stdtrit(count - 1, 0.975) / ndtri(0.975)
    else:
        within = np.array([ours[name] - theirs[name] for name in names])
        within -= within.mean(1, keepdims=True)  # a sample loses rare labels, which shifts macro-F1
        errors += within[tasks, random.integers(SAMPLES, size=tasks.shape)].mean(0)
    return Difference(observed.mean(), *np.quantile(observed.mean() + errors, [0.025, 0.975]))


def _outputs_and_guesses(path: Path) -> Mapping[tuple[str, int], tuple[list[str], list[str]]]:
    pairs: dict[tuple[str, int], tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    try:
        with path.open(encoding="utf-8") as file:
            for row in map(json.loads, file):
                outputs, guesses = pairs[row["task"], row["seed"]]
                outputs.append(row["output"])
                guesses.append(row["label" if "label" in row else "text"])
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError(f"{path} is missing or damaged; evaluate again") from None
    return pairs
