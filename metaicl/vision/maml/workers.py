"""Running a batch's tasks side by side, each on its own share of the cores."""

import copy
from collections.abc import Callable, Sequence
from functools import cache

import torch
from torch import nn

from metaicl.hardware import CPU, keeping_threads, pool_of
from metaicl.vision.data.tasks import Task

_pool = cache(pool_of)  # kept between steps: torch caches its prepared kernels by thread


class Workers:
    """An episode's kernels are too small to share well among cores, so the cores share episodes."""

    def __init__(self) -> None:
        self._draws_numbers = False

    def map[T](
        self, function: Callable[[nn.Module, Task], T], network: nn.Module, tasks: Sequence[Task]
    ) -> list[T]:
        """`function(network, task)` for each task, on the network's device."""
        device = next(network.parameters()).device
        workers = min(len(tasks), torch.get_num_threads())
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
    def work(worker: int) -> list[T]:
        # Running a module on other weights swaps them in, so each thread needs its own modules.
        twin = copy.deepcopy(network, {id(weight): weight for weight in network.parameters()})
        return [function(twin, task.to(CPU)) for task in tasks[worker::workers]]

    with keeping_threads() as threads:
        shares = list(_pool(workers, threads // workers).map(work, range(workers)))
    return [shares[index % workers][index // workers] for index in range(len(tasks))]
