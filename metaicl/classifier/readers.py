"""What a reader is. It turns inputs into features, and perhaps into a score for each label."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import batched
from typing import Protocol, Self

from torch import Tensor

from metaicl.progress import progress

_AT_ONCE = 256


@dataclass(frozen=True)
class Brief[Input]:
    """All that is known of a labelling job before its first input."""

    examples: Sequence[Input]
    answers: Sequence[int]
    """Each example's label, by its place in `labels`."""
    labels: Sequence[str]
    descriptions: Sequence[str] = ()
    """Nothing, or a text for each label, which may be empty."""
    instruction: str = ""
    label_inputs: Sequence[Input] = ()
    """Nothing, or each label in the form of an input, such as the text of its name."""

    @property
    def rows(self) -> range:
        return range(len(self.examples))

    def only(self, rows: Sequence[int]) -> Self:
        """With just these of its examples."""
        examples, answers = [self.examples[r] for r in rows], [self.answers[r] for r in rows]
        return replace(self, examples=examples, answers=answers)


@dataclass(frozen=True)
class Readings:
    """What one reader makes of some inputs. No row may depend on another input."""

    features: Tensor
    """(inputs, width). Inputs that are alike point in the same direction."""
    scores: Tensor | None = None
    """(inputs, labels), if the reader has an opinion of its own. Higher is likelier."""
    truncated: Sequence[bool] = ()
    """Nothing, or for each input whether a part of it went unread."""
    weights: Tensor | None = None
    """(inputs,), from 0 to 1, if the reader can make less of some inputs than of others."""


class FittedReader[Input](Protocol):
    @property
    def examples(self) -> Readings:
        """The brief's examples, each read without knowledge of its own answer."""

    def read(self, inputs: Sequence[Input], /) -> Readings: ...


type Reader[Input] = Callable[[Brief[Input]], FittedReader[Input]]
"""Usually a class, whose constructor takes the brief."""


def in_batches[Input](inputs: Sequence[Input], task: str = "") -> Iterable[Sequence[Input]]:
    """Of a size that bounds memory. Given the `task`, a long wait for them is shown."""
    batches = list(batched(inputs, _AT_ONCE))
    is_shown = bool(task) and len(batches) > 1
    yield from progress(batches, task, unit=" batches", show=is_shown, delay=1)
