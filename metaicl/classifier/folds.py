"""Answers for the examples themselves, each from a classifier that was fitted without it."""

import math
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from metaicl.classifier.readers import Brief
from metaicl.progress import progress

_FOLDS, _FOLDS_OF_MANY, _MANY = 16, 5, 256


@dataclass(frozen=True)
class Fold[Input]:
    """Distinct examples that were left out together."""

    inputs: Sequence[Input]
    logs: Tensor
    """(inputs, labels), the log-probabilities that the classifier gave."""
    truth: Tensor
    """(inputs, labels), whether the user gave the input that label."""
    counts: Tensor
    """(labels,), how many examples of each the classifier was fitted to."""


def left_out[Input](
    brief: Brief[Input],
    groups: Sequence[str],
    apart: Collection[str],
    fit: Callable[[Brief[Input]], Callable[[Sequence[Input]], Tensor]],
    most: float = math.inf,
) -> Iterator[Fold[Input]]:
    """Folds, until about `most` examples have been left out.

    Args:
        groups: One for each example. Copies have the same group, and are left out together.
        apart: Groups that are never in a fold with any other.
    """
    for chosen in progress(_dealt(groups, brief.answers, apart, most), "Checking", delay=1):
        rest = brief.only([row for row in brief.rows if groups[row] not in chosen])
        held = brief.only([row for row in brief.rows if groups[row] in chosen])
        places = {input: place for place, input in enumerate(dict.fromkeys(held.examples))}
        truth = torch.zeros(len(places), len(brief.labels), dtype=torch.bool)
        truth[[places[input] for input in held.examples], list(held.answers)] = True
        counts = torch.tensor(rest.answers).bincount(minlength=len(brief.labels))
        yield Fold(list(places), fit(rest)(list(places)), truth, counts)


def _dealt(
    groups: Sequence[str], answers: Sequence[int], apart: Collection[str], most: float
) -> list[set[str]]:
    """In the order of the labels, so that each fold has its share of each."""
    labels = dict(zip(groups, answers, strict=True))
    pile = sorted(labels, key=lambda group: (labels[group], zlib.crc32(group.encode())))
    size = min(most, math.ceil(len(pile) / (_FOLDS if len(pile) <= _MANY else _FOLDS_OF_MANY)))
    folds = []
    for is_apart in (False, True):
        part = [group for group in pile if (group in apart) == is_apart]
        count = math.ceil(len(part) / size)
        folds += [set(part[first::count]) for first in range(count)]
    return folds if len(pile) <= most else folds[: math.ceil(most / size)]
