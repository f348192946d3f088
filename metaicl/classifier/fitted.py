"""A fitted classifier: readers that have seen a brief, and a head that has seen their readings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from torch import Tensor

from metaicl.classifier.familiarity import Familiarity
from metaicl.classifier.marginals import Marginals
from metaicl.classifier.readers import Brief, FittedReader, Reader, Readings

FittedHead = Callable[[Mapping[str, Readings]], Tensor]
"""From each reader's readings to the labels' log-probabilities, (inputs, labels)."""
Head = Callable[[Brief[Any], Mapping[str, FittedReader[Any]]], FittedHead]


class Classified(NamedTuple):
    logs: Tensor
    """(inputs, labels), the log-probabilities."""
    truncated: Sequence[bool]
    """For each input, whether a part of it went unread."""
    unfamiliar: Sequence[float | None]
    readings: Mapping[str, Readings]


@dataclass(frozen=True)
class FittedClassifier[Input]:
    """It never changes, so threads may share it."""

    readers: Mapping[str, FittedReader[Input]]
    head: FittedHead
    examples: int
    """How many it was fitted to."""
    familiarity: Familiarity | None = None
    marginals: Marginals | None = None
    """Where a row may have several labels."""
    hashes: Tensor | None = None
    """By which its examples are known again, when it no longer has them."""

    @classmethod
    def fit(cls, brief: Brief[Input], readers: Mapping[str, Reader[Input]], head: Head) -> Self:
        fitted = {name: reader(brief) for name, reader in readers.items()}
        return cls(fitted, head(brief, fitted), len(brief.examples))

    def __call__(self, inputs: Sequence[Input]) -> Classified:
        readings = {name: reader.read(inputs) for name, reader in self.readers.items()}
        logs = self.head(readings)
        # A reader that never cuts, as n-grams do not, cannot stand in for those that do.
        cuts = [each.truncated for each in readings.values() if each.truncated]
        return Classified(
            self.marginals(logs) if self.marginals else logs,
            list(map(all, zip(*cuts or [[False] * len(inputs)], strict=True))),
            self.familiarity(readings) if self.familiarity else [None] * len(inputs),
            readings,
        )
