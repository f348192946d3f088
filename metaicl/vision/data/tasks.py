"""Tasks: the tensors of an episode, drawn from classes of images or from sine waves."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np
import torch
from accelerate.utils import send_to_device
from torch import Tensor
from torch.nn.functional import affine_grid, grid_sample

from metaicl.errors import InputError
from metaicl.training.sampler import Sampler
from metaicl.vision.data.images import as_inputs
from metaicl.vision.settings import Part

Inputs = Tensor | Mapping[str, Tensor]
"""A module's one argument, or its keywords, such as a tokeniser gives."""


@dataclass(frozen=True)
class Task:
    """Targets are class numbers, or real numbers in the shape of the network's outputs."""

    support: Inputs
    support_targets: Tensor
    queries: Inputs
    query_targets: Tensor

    @classmethod
    def of(cls, given: object) -> "Task":
        if isinstance(given, Task):
            return given
        parts = given if isinstance(given, tuple | list) else ()
        if len(parts) != 4 or not all(isinstance(part, Tensor | Mapping) for part in parts):
            raise InputError(
                "a task must be four tensors: support, its targets, queries and theirs"
            )
        return cls(*parts)

    def tensors(self) -> Iterator[Tensor]:
        for part in vars(self).values():
            yield from part.values() if isinstance(part, Mapping) else [part]

    def to(self, device: torch.device) -> "Task":
        return Task(*(send_to_device(part, device) for part in vars(self).values()))


Tasks = Callable[[int], Task | tuple[Inputs, Tensor, Inputs, Tensor]]
"""The task of each episode number: the same one every time, in every process."""


class ImageTasks:
    """N-way K-shot episodes. With `rotations`, each quarter turn of a class is a class too."""

    def __init__(
        self,
        classes: Mapping[str, Tensor],
        *,
        ways: int,
        shots: int,
        queries: int,
        rotations: bool = False,
        jitter: float = 0,
        seed: int = 0,
    ) -> None:
        needed = shots + queries
        if few := [f"{name!r} has {len(c)}" for name, c in classes.items() if len(c) < needed]:
            raise InputError(
                f"too few images for {shots} shots and {queries} queries of a class: "
                f"{abridged(few)}; add images, or lower --shots or --queries"
            )
        turns = range(4 if rotations else 1)
        self._groups = [(images, turn) for images in classes.values() for turn in turns]
        sizes = {str(group): len(images) for group, (images, _) in enumerate(self._groups)}
        self._sampler = Sampler(sizes, ways=ways, shots=shots, queries=queries, seed=seed)
        self._jitter, self._seed = jitter, seed

    def __call__(self, number: int) -> Task:
        episode = self._sampler.episode(number)
        random = np.random.default_rng([self._seed, number, 1])
        support = self._labelled([(draw.group, draw.support) for draw in episode], random)
        return Task(*support, *self._labelled([(d.group, d.query) for d in episode], random))

    def _labelled(
        self, picks: Sequence[tuple[int, Sequence[int]]], random: np.random.Generator
    ) -> tuple[Tensor, Tensor]:
        pixels, targets = [], []
        for target, (group, rows) in enumerate(picks):
            images, turn = self._groups[group]
            pixels.append(images[list(rows)].rot90(turn, (2, 3)))
            targets += [target] * len(rows)
        inputs = as_inputs(torch.cat(pixels))
        if self._jitter:
            # The grid runs from -1 to 1, so twice the share is a shift by that share of a side.
            moves = random.uniform(-2 * self._jitter, 2 * self._jitter, (len(inputs), 2, 3))
            transforms = torch.eye(2, 3) + torch.tensor(moves).float()
            grid = affine_grid(transforms, [*inputs.shape], align_corners=False)
            inputs = grid_sample(inputs, grid, align_corners=False)
        return inputs, torch.tensor(targets)


@dataclass(frozen=True)
class Wave:
    amplitude: float
    phase: float

    def __call__(self, x: Tensor) -> Tensor:
        return self.amplitude * torch.sin(x - self.phase)


@dataclass(frozen=True)
class Sinusoids:
    """The regression tasks of Finn et al. (2017): points in [-5, 5] of a random sine wave."""

    shots: int
    queries: int
    part: Part = "train"
    seed: int = 0

    def __call__(self, number: int) -> Task:
        return self.with_wave(number)[0]

    def with_wave(self, number: int) -> tuple[Task, Wave]:
        random = np.random.default_rng([self.seed, number, get_args(Part).index(self.part)])
        wave = Wave(amplitude=random.uniform(0.1, 5), phase=random.uniform(0, math.pi))
        x = torch.from_numpy(random.uniform(-5, 5, (self.shots + self.queries, 1))).float()
        support, queries = x.split([self.shots, self.queries])
        return Task(support, wave(support), queries, wave(queries)), wave


def abridged(items: Sequence[str]) -> str:
    """The first few, for an error message."""
    return ", ".join(items[:5]) + (f" and {len(items) - 5} more" if len(items) > 5 else "")
