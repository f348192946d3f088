"""The meta-learning algorithms: what each task asks of the initial weights, and how it counts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, distributed, nn

from metaicl.training.loop import Learner
from metaicl.training.state import Validation
from metaicl.vision.data.tasks import Task, Tasks
from metaicl.vision.maml.inner import Loss, adapt, loss_of, trainable, usual_loss
from metaicl.vision.maml.layers import plain_attention
from metaicl.vision.maml.workers import Workers
from metaicl.vision.settings import AlgorithmName, InnerLoop, Learning


@dataclass(frozen=True)
class Lesson:
    """All that is kept of a task, so that its graph is freed before the next one is built."""

    loss: Tensor
    """On the queries."""
    adapted: Tensor
    """The weights after the inner loop: [parameters]."""
    gradient: Tensor
    """For the initial weights: [parameters]."""


def maml(network: nn.Module, task: Task, loop: InnerLoop, loss: Loss, second_order: bool) -> Lesson:
    adapted = adapt(
        network, task.support, task.support_targets, loop, loss=loss, second_order=second_order
    )
    error, initial = loss_of(loss, adapted(task.queries), task.query_targets), trainable(network)
    gradient = torch.autograd.grad(error, list(initial.values()), materialize_grads=True)
    end = _flat(adapted.weights[name] for name in initial).detach()
    return Lesson(error.detach(), end, _flat(gradient))


@torch.no_grad()
def reptile(network: nn.Module, task: Task, loop: InnerLoop, loss: Loss) -> Lesson:
    """Move toward the adapted weights. The queries only measure progress."""
    adapted = adapt(network, task.support, task.support_targets, loop, loss=loss)
    initial = trainable(network)
    start, end = _flat(initial.values()), _flat(adapted.weights[name] for name in initial)
    return Lesson(loss_of(loss, adapted(task.queries), task.query_targets), end, start - end)


def equal_weights(adapted: Tensor, temperature: float) -> Tensor:
    return adapted.new_full([len(adapted)], 1 / len(adapted))


def bayesian_weights(adapted: Tensor, temperature: float) -> Tensor:
    """softmax(-d / τ), with d a task's mean squared distance from the batch's mean, in variances.

    This is our reading of Xu et al. (2022), and the one place where BW-MAML differs from MAML.
    `adapted` is [tasks, parameters].
    """
    mean, limits = adapted.mean(0), torch.finfo(adapted.dtype)
    squares = (adapted - mean).square()
    variances, sizes = squares.mean(0), mean.square()
    # Or a parameter that only rounding has moved would count as much as any other.
    has_moved = variances > (100 * limits.eps) ** 2 * (sizes + sizes.mean())
    distances = (squares / variances).where(has_moved, 0).mean(1)
    return torch.softmax((distances.min() - distances) / max(temperature, limits.tiny), 0)


def effective_tasks(weights: Tensor) -> float:
    """How many equally weighted tasks these weights are worth: from 1 to their number."""
    return 1 / weights.square().sum().item()


@dataclass(frozen=True)
class Algorithm:
    learn: Callable[[nn.Module, Task, InnerLoop, Loss], Lesson]
    weigh: Callable[[Tensor, float], Tensor]


ALGORITHMS: dict[AlgorithmName, Algorithm] = {
    "maml": Algorithm(partial(maml, second_order=True), equal_weights),
    "fomaml": Algorithm(partial(maml, second_order=False), equal_weights),
    "bw-maml": Algorithm(partial(maml, second_order=True), bayesian_weights),
    "bw-fomaml": Algorithm(partial(maml, second_order=False), bayesian_weights),
    "reptile": Algorithm(reptile, equal_weights),
}


class MetaLearner(Learner):
    """From episode numbers to a loss whose gradient is the algorithm's meta-gradient."""

    memory_advice = "lower --image-size, --queries or --inner-steps, or use a first-order algorithm"
    validation: Callable[[], Validation]
    """Is set together with `validate_every`."""

    def __init__(
        self, network: nn.Module, tasks: Tasks, settings: Learning, loss: Loss = usual_loss
    ) -> None:
        super().__init__()
        self.network, self.tasks, self.settings = network, tasks, settings
        self._loss, self._workers = [loss], Workers()  # a loss that is a module is not trained
        self.effective_tasks = float(settings.batch_size)
        """In the latest batch."""

    def forward(self, episodes: Sequence[int]) -> Tensor:
        """`episodes` is all of this process's part of one batch."""
        algorithm, size = ALGORITHMS[self.settings.algorithm], self.settings.batch_size
        with plain_attention():  # so that a thread that is done cannot switch it off for the others
            lessons = self._workers.map(
                lambda network, task: algorithm.learn(network, task, self.settings, *self._loss),
                self.network,
                [Task.of(self.tasks(number)) for number in episodes],
            )
        places = [number % size for number in episodes]
        adapted = _whole_batch([lesson.adapted for lesson in lessons], places, size)
        weights = algorithm.weigh(adapted, self.settings.temperature)
        self.effective_tasks = effective_tasks(weights)

        shares = weights[places] * size / len(episodes)  # the loop expects a mean over `episodes`
        value = shares @ torch.stack([lesson.loss for lesson in lessons])
        gradient = shares @ torch.stack([lesson.gradient for lesson in lessons])
        initial = _flat(trainable(self.network).values())
        return value + (initial - initial.detach()) @ gradient

    def validate(self, model: nn.Module) -> Validation:
        return self.validation()


def _whole_batch(rows: Sequence[Tensor], places: list[int], size: int) -> Tensor:
    """Every process's rows, each in its place: [size, parameters]."""
    batch = rows[0].new_zeros(size, len(rows[0]))
    batch[places] = torch.stack(list(rows))
    if distributed.is_available() and distributed.is_initialized():
        if distributed.get_rank() >= size:  # it has only a weightless copy of another's episode
            batch.zero_()
        distributed.all_reduce(batch)
    return batch


def _flat(tensors: Iterable[Tensor]) -> Tensor:
    return torch.cat([tensor.flatten() for tensor in tensors])
