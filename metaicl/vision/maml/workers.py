"""Running a batch's tasks side by side, each on its own share of the cores."""

import copy
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import torch
from torch import nn

from metaicl.hardware import CPU
from metaicl.vision.data.tasks import Task


class Workers:
    """An episode's kernels are too small to share well among cores, so the cores share episodes."""

    def __init__(self) -> None:
        self._draws_numbers = False

    def map[T](
        self, function: Callable[[nn.Module, Task], T], network: nn.Module, tasks: Sequence[Task]
    ) -> list[T]:
        """`function(network, task)` for each task, on the network's device."""
        device, workers = (
            next(network.parameters()).device,
            min(len(tasks), torch.get_num_threads()),
        )
        if device.type == "cpu" and workers > 1 and not self._draws_numbers:
            before = torch.get_rng_state()
            results = _side_by_side(function, network, tasks, workers)
            # Threads would take dropout's random numbers in another order each time.
            self._draws_numbers = not torch.equal(before, torch.get_rng_state())
            if not self._draws_numbers:
                return results
            torch.set_rng_state(before)
        return [function(network, task.to(device)) for task in tasks]


def _side_by_side[T](
    function: Callable[[nn.Module, Task], T],
    network: nn.Module,
    tasks: Sequence[Task],
    workers: int,
) -> list[T]:
    threads = torch.get_num_threads()

    def work(worker: int) -> list[T]:
        # Running a module on other weights swaps them in, so each thread needs its own modules.
        twin = copy.deepcopy(network, {id(weight): weight for weight in network.parameters()})
        return [function(twin, task.to(CPU)) for task in tasks[worker::workers]]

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
