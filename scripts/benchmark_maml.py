"""Time a MAML step beside `higher`, or watch its memory. Needs `pip install '.[benchmark]'`."""

import copy
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # as the command line sets it; for both sides

import psutil
import torch
from cyclopts import App
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from metaicl.cli.process import keep_freed_memory, keeping_all_freed_memory
from metaicl.vision import meta_train
from metaicl.vision.data.sources import image_shape, load_episodes
from metaicl.vision.data.tasks import Task
from metaicl.vision.maml import layers
from metaicl.vision.maml.algorithms import MetaLearner
from metaicl.vision.maml.networks import build_network
from metaicl.vision.maml.workers import Workers
from metaicl.vision.settings import Recipe

RECIPES = ["bw-omniglot-5way-1shot", "bw-mini-imagenet-1shot-first"]
Tasks = Callable[[int], Task]
Backpropagate = Callable[[nn.Module, Tasks, Recipe, Sequence[int]], None]
Row = tuple[str, str, Path | None]
"""A recipe, an algorithm and the data."""

app = App(help=__doc__)


@app.default
def speed(*, data: Path | None = None, seconds: float = 20) -> None:
    """Print the median time of a step, for each data set and order.

    Args:
        data: A folder with local copies of both data sets. Default: download them.
        seconds: For how long the contenders of one row take turns.
    """
    print(f"torch {torch.__version__}, {torch.get_num_threads()} threads, fp32; ms a step\n")
    print(f"| | {' | '.join(CONTENDERS)} |\n{'|---' * (len(CONTENDERS) + 1)}|")
    # A process each, since the allocator's settings are the whole process's.
    pools = {name: ProcessPoolExecutor(1, get_context("spawn")) for name in CONTENDERS}
    for name in RECIPES:
        for order, algorithm in [("first", "fomaml"), ("second", "maml")]:
            recipe, network, tasks = _load(name, algorithm, data)
            _require_same_gradients(network, tasks, recipe)
            ours, *theirs = _race(pools, (name, algorithm, data), seconds)
            cells = " | ".join(f"{1000 * their:,.0f} ({their / ours:.2f}x)" for their in theirs)
            print(f"| {recipe.dataset}, {order} order | {1000 * ours:,.0f} | {cells} |", flush=True)


@app.command
def memory(*, data: Path | None = None, steps: int = 1000) -> None:
    """Print the resident memory along a second-order BW-MAML run on Omniglot."""
    recipe, network, tasks = _load("omniglot", "bw-maml", data)

    def report(step: int) -> dict[str, float]:
        if step % max(steps // 10, 1) == 0:
            print(f"step {step}: {psutil.Process().memory_info().rss / 2**20:.0f} MiB", flush=True)
        return {}

    with keeping_all_freed_memory():
        meta_train(network, tasks, recipe.overridden_by(Recipe(steps=steps, batch_size=4)), report)


def with_metaicl(network: nn.Module, tasks: Tasks, recipe: Recipe, batch: Sequence[int]) -> None:
    MetaLearner(network, tasks, recipe)(batch).backward()


def with_torchs_derivatives(*arguments: Any) -> None:
    with patch.object(layers, "TWICE_DIFFERENTIABLE", layers.PLAIN):
        with_metaicl(*arguments)


def with_tasks_in_turn(*arguments: Any) -> None:
    with patch.object(Workers, "map", lambda _, learn, net, tasks: [learn(net, t) for t in tasks]):
        with_metaicl(*arguments)


def with_higher(network: nn.Module, tasks: Tasks, recipe: Recipe, batch: Sequence[int]) -> None:
    import higher

    is_second_order = recipe.algorithm == "maml"
    descent = torch.optim.SGD(network.parameters(), recipe.inner_rate)
    for task in map(tasks, batch):
        with higher.innerloop_ctx(
            network, descent, copy_initial_weights=False, track_higher_grads=is_second_order
        ) as (fast, optimizer):
            for _ in range(recipe.inner_steps):
                optimizer.step(cross_entropy(fast(task.support), task.support_targets))
            error = cross_entropy(fast(task.queries), task.query_targets) / len(batch)
            weights = list(fast.parameters(time=0 if is_second_order else -1))
            gradients = torch.autograd.grad(error, weights)
        torch.autograd.backward(list(network.parameters()), gradients)


@dataclass(frozen=True)
class Contender:
    backpropagate: Backpropagate
    keeps_memory: bool = False
    layout: torch.memory_format = torch.contiguous_format


CONTENDERS = {
    "metaicl": Contender(with_metaicl, True),
    "`higher`": Contender(with_higher),
    "with our allocator settings": Contender(with_higher, True),
    "and channels-last": Contender(with_higher, True, torch.channels_last),
    "metaicl with torch's derivatives": Contender(with_torchs_derivatives, True),
    "metaicl with tasks in turn": Contender(with_tasks_in_turn, True),
}


def _load(name: str, algorithm: str, data: Path | None) -> tuple[Recipe, nn.Module, Tasks]:
    recipe = Recipe.named(name).overridden_by(Recipe.parse({"algorithm": algorithm}))
    torch.manual_seed(recipe.seed)
    tasks = load_episodes(recipe, "train", data, image_shape(recipe)).tasks
    return recipe, build_network(recipe), tasks


def _require_same_gradients(network: nn.Module, tasks: Tasks, recipe: Recipe) -> None:
    """In float64, where rounding cannot flip a ReLU and so part two correct programs."""
    task = tasks(0)
    exact = replace(task, support=_double(task.support), queries=_double(task.queries))

    def gradients(backpropagate: Backpropagate) -> list[Tensor | None]:
        twin = copy.deepcopy(network).double()
        backpropagate(twin, lambda _: exact, recipe.overridden_by(Recipe(batch_size=1)), [0])
        return [weight.grad for weight in twin.parameters()]

    torch.testing.assert_close(gradients(with_metaicl), gradients(with_higher))


def _double(inputs: Any) -> Any:
    return inputs.double()


def _race(pools: dict[str, ProcessPoolExecutor], row: Row, seconds: float) -> list[float]:
    """The contenders take turns on the same episodes, so that a busy spell slows them all."""
    rounds: list[list[float]] = []
    while len(rounds) < 6 or sum(map(sum, rounds)) < seconds:
        turns = (pool.submit(_timed_step, name, row, len(rounds)) for name, pool in pools.items())
        rounds.append([turn.result() for turn in turns])
    return [median(times) for times in zip(*rounds[1:], strict=True)]  # the first warms up


def _timed_step(name: str, row: Row, step: int) -> float:
    recipe, network, tasks, optimizer = _set_up(name, row)
    batch = range(step * recipe.batch_size, (step + 1) * recipe.batch_size)
    started = time.perf_counter()
    CONTENDERS[name].backpropagate(network, tasks, recipe, batch)
    optimizer.step()
    optimizer.zero_grad()
    return time.perf_counter() - started


@cache
def _set_up(name: str, row: Row) -> tuple[Recipe, nn.Module, Tasks, torch.optim.Optimizer]:
    if CONTENDERS[name].keeps_memory:
        keep_freed_memory()
    recipe, network, tasks = _load(*row)
    network.to(memory_format=CONTENDERS[name].layout)
    optimizer = torch.optim.Adam(network.parameters(), recipe.learning_rate, fused=True)
    return recipe, network, tasks, optimizer


if __name__ == "__main__":
    app()
