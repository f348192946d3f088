"""BW-MAML beside MAML, on the same episodes under several seeds, and the choice of its weights.

The networks are small and the runs short, since the paper's claim is about early training.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
import torch
from cyclopts import App
from matplotlib.figure import Figure
from speed.common import print_header, print_row
from torch import Tensor

from metaicl import vision
from metaicl.digests import digest_of
from metaicl.hardware import seeded
from metaicl.vision.data.sources import image_shape, load_episodes
from metaicl.vision.maml.algorithms import ALGORITHMS, bayesian_weights, equal_weights
from metaicl.vision.maml.networks import build_network
from metaicl.vision.maml.scores import Estimate
from metaicl.vision.settings import Part, Recipe

CACHE = Path("results/bw-maml")
_CORRUPTED, _POINTS = 0.2, 5
_SMALL = {"filters": 32, "downsample": "stride"}


class Study(NamedTuple):
    recipe: str
    changes: dict[str, Any]
    is_corrupted: bool


STUDIES = {
    "Omniglot, 20-way": Study("bw-omniglot-20way-1shot", _SMALL | {"steps": 400}, False),
    "Omniglot, 5-way, corrupted": Study("bw-omniglot-5way-1shot", _SMALL | {"steps": 400}, True),
    "Sinusoids, corrupted": Study("sinusoid", {"algorithm": "bw-maml", "steps": 800}, True),
}


def relative(adapted: Tensor, temperature: float) -> Tensor:
    """One variance for all parameters."""
    distances = (adapted - adapted.mean(0)).square().sum(1)
    return torch.softmax(-distances / distances.mean().clamp(min=1e-30) / temperature, 0)


def standardised(adapted: Tensor, temperature: float) -> Tensor:
    """The distances get a variance of 1 over the batch, so some task always counts little."""
    distances = (adapted - adapted.mean(0)).square().sum(1)
    return torch.softmax(-distances / distances.std(correction=0) / temperature, 0)


Weigh = Callable[[Tensor, float], Tensor]
READINGS: dict[str, Weigh] = {
    "diagonal": bayesian_weights,
    "relative": relative,
    "standardised": standardised,
}
_CANDIDATES = {"diagonal": (0.2, 1, 4), "relative": (1, 4), "standardised": (1, 4)}

app = App(help=__doc__)


@app.command
def choose(*, data: Path | None = None) -> None:
    """Each reading and temperature on the validation classes, under a seed of its own."""
    print_header("Weights", "τ", *STUDIES)
    rows: list[tuple[str, Weigh, float]] = [("equal", equal_weights, 1.0)]
    rows += [(name, READINGS[name], t) for name, some in _CANDIDATES.items() for t in some]
    for name, weigh, temperature in rows:
        runs = (_trained(study, name, weigh, temperature, 0, data) for study in STUDIES.values())
        cells = (f"{run['validation'][-1]:.2f} ({run['effective']:.1f} tasks)" for run in runs)
        print_row(name, str(temperature), *cells)


@app.command
def compare(
    *,
    data: Path | None = None,
    reading: str = "diagonal",
    temperature: float = Recipe().temperature,
    seeds: tuple[int, ...] = (1, 2, 3),
    picture: Path = CACHE / "curves.png",
) -> None:
    """Print the test scores, with 95% intervals over the seeds, and draw the learning curves."""
    print_header("", "MAML", "BW-MAML", "Paired difference")
    figure = Figure(figsize=(10, 3.2), layout="constrained")
    contenders = {
        "MAML": ("equal", equal_weights, 1.0),
        "BW-MAML": (reading, READINGS[reading], temperature),
    }
    for (title, study), axes in zip(STUDIES.items(), figure.subplots(1, len(STUDIES)), strict=True):
        tested = []
        for name, how in contenders.items():
            runs = [_trained(study, *how, seed, data) for seed in seeds]
            tested.append(np.array([run["test"] for run in runs]))
            steps = np.arange(1, _POINTS + 1) * study.changes["steps"] // _POINTS
            curves = np.array([run["validation"] for run in runs])
            [line] = axes.plot(steps, curves.mean(0), "o-", label=name)
            axes.fill_between(
                steps, curves.min(0), curves.max(0), color=line.get_color(), alpha=0.2
            )
        measure = "squared error" if study.recipe == "sinusoid" else "accuracy (%)"
        axes.set(title=title, xlabel="training step", ylabel=f"validation {measure}")
        axes.legend()
        scores: Sequence[np.ndarray] = [*tested, tested[1] - tested[0]]
        print_row(title, *(str(Estimate.of(each.tolist())) for each in scores))
    figure.savefig(picture)


def _trained(
    study: Study, name: str, weigh: Weigh, temperature: float, seed: int, data: Path | None
) -> dict[str, Any]:
    """Runs are kept, so several processes can share the work."""
    path = CACHE / f"{digest_of([study, name, float(temperature), seed], 16)}.json"
    if not path.exists():
        own = study.changes | {"temperature": temperature, "seed": seed}
        recipe = Recipe.named(study.recipe).overridden_by(Recipe.parse(own))
        with patch.dict(
            ALGORITHMS, {recipe.algorithm: replace(ALGORITHMS[recipe.algorithm], weigh=weigh)}
        ):
            found = _train(
                recipe, study.is_corrupted, None if recipe.dataset == "sinusoid" else data
            )
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(found), "utf-8")
    return dict(json.loads(path.read_bytes()))


def _train(recipe: Recipe, is_corrupted: bool, data: Path | None) -> dict[str, Any]:
    with seeded(recipe.seed):
        network = build_network(recipe)
    clean = load_episodes(recipe, "train", data, image_shape(recipe)).tasks

    def tasks(number: int) -> vision.Task:
        chance = np.random.default_rng([recipe.seed, number, 2])
        return (
            _shuffled(clean(number), chance)
            if is_corrupted and chance.random() < _CORRUPTED
            else clean(number)
        )

    def scorer(part: Part, episodes: int) -> Callable[[], float]:
        unseen = load_episodes(
            recipe.model_copy(update={"seed": 0}), part, data, image_shape(recipe)
        )
        loop = recipe.at_test_time(recipe.batch_norm)
        return lambda: vision.score(network, unseen.tasks, loop, episodes).mean

    validate, every = scorer("validation", 60), (recipe.steps or 0) // _POINTS
    rows = vision.meta_train(
        network, tasks, recipe, lambda step: {} if step % every else {"score": validate()}
    )
    return {
        "validation": [row["score"] for row in rows if "score" in row],
        "effective": float(np.mean([row["effective_tasks"] for row in rows])),
        "test": scorer("test", 300)() if recipe.seed else None,
    }


def _shuffled(task: vision.Task, chance: np.random.Generator) -> vision.Task:
    """Its targets no longer belong to their inputs."""
    support, queries = (
        t[chance.permutation(len(t)).tolist()] for t in (task.support_targets, task.query_targets)
    )
    return replace(task, support_targets=support, query_targets=queries)


if __name__ == "__main__":
    app()
