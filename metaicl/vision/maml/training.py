"""Meta-training: of any module on any tasks, and of a recipe into a run."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from torch import nn

from metaicl.digests import digest_of, fingerprint
from metaicl.errors import InputError, located
from metaicl.hardware import seeded
from metaicl.progress import note
from metaicl.training.functions import definition, function_name
from metaicl.training.launch import accelerating, hardware_line, is_sharded
from metaicl.training.loop import Measure, fit, note_saved
from metaicl.training.run_folder import LOGS, OpenRun, RunFolder
from metaicl.training.state import MetricsRow, TrainingState, Validation
from metaicl.vision.data.sources import image_shape, load_episodes, require_disjoint
from metaicl.vision.data.tasks import Task, Tasks
from metaicl.vision.maml.algorithms import MetaLearner
from metaicl.vision.maml.inner import Loss, trainable, usual_loss
from metaicl.vision.maml.networks import build_network
from metaicl.vision.maml.scores import score
from metaicl.vision.runs import RECORD, Run, write_weights
from metaicl.vision.settings import Learning, Recipe, Trial

_NEED_OUTPUT = "checkpoint_steps", "checkpoint_minutes", "trackers"


def meta_train(
    network: nn.Module,
    tasks: Tasks,
    settings: Learning,
    measure: Measure = lambda step: {},
    device: str | torch.device | None = None,
    *,
    loss: Loss = usual_loss,
    output: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
) -> list[MetricsRow]:
    """Train `network` in place. Returns a row for each step, with what `measure` adds to it.

    Args:
        loss: From the network's outputs and the targets, for the inner steps and the queries.
        output: A folder for the checkpoints, the metrics, the trackers' logs and the weights. The
            same call resumes an unfinished one.
        overwrite: Replace a finished run, or an unfinished one that has other settings.
    """
    learner = MetaLearner(network, tasks, settings, loss)
    if output is None:
        if asked := [name for name in _NEED_OUTPUT if settings.given().get(name)]:
            raise InputError(f"{asked[0]} needs an `output`, the folder to write to")
        with accelerating(settings, device) as accelerator:
            return _fit(learner, accelerator, measure).history
    folder = RunFolder(Path(output).expanduser(), RECORD, overwrite)
    folder.require_trainable()
    first = Task.of(tasks(0))
    frozen = {name: w for name, w in network.named_parameters() if not w.requires_grad}
    data = {
        # Only their shapes: a checkpoint has their values, which a program draws anew.
        "the trained weights": digest_of([(k, w.shape) for k, w in trainable(network).items()]),
        "the frozen weights": fingerprint("", frozen),
        "the first task": fingerprint("", {str(n): x for n, x in enumerate(first.tensors())}),
        "the loss": digest_of([function_name(loss), definition(loss)]),
    }
    return _run(learner, folder, data, {}, device, measure).history


def _run(
    learner: MetaLearner,
    folder: RunFolder,
    data: Mapping[str, str],
    facts: Mapping[str, Any],
    device: str | torch.device | None,
    measure: Measure,
) -> TrainingState:
    with (
        accelerating(learner.settings, device, folder.path / LOGS) as accelerator,
        folder.open(learner.settings, data, accelerator) as run,
    ):
        note(f"Training {learner.settings.algorithm} ({hardware_line(accelerator)})")
        state = _fit(learner, accelerator, measure, run)
        run.finish(state, "network.", facts, write_weights)
    note_saved(folder.path, state)
    return state


def _fit(
    learner: MetaLearner, accelerator: Accelerator, measure: Measure, run: OpenRun | None = None
) -> TrainingState:
    if is_sharded(accelerator):
        raise InputError("the inner loop needs whole weights, which FSDP does not keep; use DDP")

    def measures(step: int) -> MetricsRow:
        return {"effective_tasks": learner.effective_tasks, **measure(step)}

    return fit(learner.train(), learner.settings, accelerator, run, measures)


def train(
    recipe: str | os.PathLike[str] = "omniglot",
    *,
    output: str | os.PathLike[str] | None = None,
    data: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    device: str | torch.device | None = None,
    **settings: Any,
) -> Path:
    """Train a recipe, with any of its settings replaced, and return the run's folder."""
    if "dataset" in settings:  # another set than the recipe's may have no validation classes
        settings.setdefault("validate_every", 0)
    chosen = Recipe.named(os.fspath(recipe)).overridden_by(Recipe.parse(settings))
    folder = Path(output or Path("runs", Path(recipe).stem)).expanduser()
    destination = RunFolder(folder, RECORD, overwrite)
    destination.require_trainable()
    source = None if data is None else Path(data).expanduser()
    with seeded(chosen.seed):
        network = build_network(chosen)

    # Before the processes join up: they would time out while one of them downloads.
    episodes = load_episodes(chosen, "train", source, image_shape(chosen))
    learner = MetaLearner(network, episodes.tasks, chosen)
    if chosen.validate_every:
        with located("cannot validate (--validate-every 0 trains without)"):
            learner.validation = _validation(Run(network, chosen, episodes.classes), source)
        learner.validate_every = chosen.validate_every
    if chosen.algorithm == "reptile" and chosen.inner_steps == 1:
        note("warning: with one inner step Reptile is ordinary training; raise --inner-steps")

    read, facts = {"the images": episodes.fingerprint}, {"classes": episodes.classes}
    _run(learner, destination, read, facts, device, lambda step: {})
    return folder


def _validation(run: Run, data: Path | None) -> Callable[[], Validation]:
    """Scores the validation classes, on episodes that are the same in every run."""
    recipe = run.recipe
    same_in_every_run = recipe.model_copy(update={"seed": Trial().seed})
    episodes = load_episodes(same_in_every_run, "validation", data, image_shape(recipe))
    require_disjoint(run.classes, episodes.classes, "training and validation")
    loop = recipe.at_test_time(recipe.batch_norm)

    def validate() -> Validation:
        found = score(run.network, episodes.tasks, loop, recipe.validation_episodes)
        summary = f"validation {found.metric} {found}"
        return Validation(found.mean, summary, found.interval, found.metric != "accuracy")

    return validate
