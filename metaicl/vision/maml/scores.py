"""Scoring any network on unseen tasks, with a 95% interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, stdev
from typing import Self

import torch
from scipy.special import stdtrit
from torch import nn

from metaicl.errors import InputError
from metaicl.progress import progress
from metaicl.vision.data.tasks import Task, Tasks
from metaicl.vision.maml.inner import Loss, adapt, loss_of, require_finite, usual_loss
from metaicl.vision.maml.workers import Workers
from metaicl.vision.settings import InnerLoop


@dataclass(frozen=True)
class Estimate:
    mean: float
    interval: float
    """The half-width of the mean's 95% interval, by Student's t."""

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        error = stdev(values) / math.sqrt(len(values))
        return cls(fmean(values), float(stdtrit(len(values) - 1, 0.975)) * error)

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.interval:.2f}"


@dataclass(frozen=True)
class EpisodeScores(Estimate):
    metric: str
    """`accuracy`, in percent, `squared error`, or the user's own `loss`."""
    scores: list[float]
    """Of each episode."""


def score(
    network: nn.Module, tasks: Tasks, loop: InnerLoop, episodes: int, *, loss: Loss | None = None
) -> EpisodeScores:
    """Adapt to each of the first tasks in turn, and score its queries. Dropout is off meanwhile.

    Given a `loss`, it adapts by that, and the score is that loss.
    """
    if episodes < 2:
        raise InputError("a score with an interval needs at least 2 episodes")
    scores: list[float] = []
    was_training, at_once = network.training, 8 * torch.get_num_threads()
    network.eval()
    try:
        with progress(total=episodes, desc="Evaluating", unit=" episodes", delay=1) as bar:
            for start in range(0, episodes, at_once):
                batch = [Task.of(tasks(number)) for number in range(start, episodes)[:at_once]]
                scores += Workers().map(partial(_score_task, loop=loop, loss=loss), network, batch)
                bar.update(len(batch))
    finally:
        network.train(was_training)
    are_real = Task.of(tasks(0)).query_targets.is_floating_point()
    metric = "loss" if loss else "squared error" if are_real else "accuracy"
    return EpisodeScores(**vars(Estimate.of(scores)), metric=metric, scores=scores)


@torch.no_grad()
def _score_task(network: nn.Module, task: Task, loop: InnerLoop, loss: Loss | None) -> float:
    adapted = adapt(network, task.support, task.support_targets, loop, loss=loss or usual_loss)
    outputs = adapted(task.queries)
    require_finite(outputs)
    if loss or task.query_targets.is_floating_point():
        return loss_of(loss or usual_loss, outputs, task.query_targets).item()
    return 100 * (outputs.argmax(1) == task.query_targets).sum().item() / task.query_targets.numel()
