"""Running a batch's tasks side by side, each on its own share of the cores."""

import copy
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import torch
from torch import nn

from metaicl.vision.data.tasks import Task


def map_tasks[T](
    function: Callable[[nn.Module, Task], T], network: nn.Module, tasks: Sequence[Task]
) -> list[T]:
    """`function(network, task)` for each task, on the network's device.

    An episode's kernels are too small to share well among cores, so the cores share the episodes.
    """
    device, threads = next(network.parameters()).device, torch.get_num_threads()
    workers = min(len(tasks), threads) if device.type == "cpu" else 1
    if workers <= 1:
        return [function(network, task.to(device)) for task in tasks]

    def work(worker: int) -> list[T]:
        # Running a module on other weights swaps them in, so each thread needs its own modules.
        twin = copy.deepcopy(network, {id(weight): weight for weight in network.parameters()})
        return [function(twin, task.to(device)) for task in tasks[worker::workers]]

    try:
        shares = list(_pool(workers, threads // workers).map(work, range(workers)))
    finally:
        torch.set_num_threads(threads)  # a worker's count would be the default of any later thread
    return [shares[index % workers][index // workers] for index in range(len(tasks))]


@cache
def _pool(workers: int, threads: int) -> ThreadPoolExecutor:
    """Kept between steps: torch caches its prepared kernels by thread."""

    def start() -> None:
        torch.get_num_threads()  # torch's own set-up of a thread, which would undo ours if later
        torch.set_num_threads(threads)

    return ThreadPoolExecutor(workers, initializer=start)
