"""The photos that a user gives, and what is said about each."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from PIL import Image
from torch import Tensor

from metaicl.errors import InputError
from metaicl.progress import note
from metaicl.vision.data.files import class_folders

Picture = str | os.PathLike[str] | Image.Image
Examples = str | os.PathLike[str] | Mapping[str, Iterable[Picture]]


@dataclass(frozen=True)
class Prediction:
    label: str | None
    """None for an image that could not be read."""
    probabilities: dict[str, float]
    """Of each label. They sum to 1."""
    error: str | None = None
    """Why the image could not be read."""
    unfamiliar: float | None = None
    """From 0 to 1: how unlike the examples it is. Only an encoder says."""

    @classmethod
    def of(cls, labels: Sequence[str], logits: Tensor, unfamiliar: float | None = None) -> Self:
        probabilities = dict(zip(labels, logits.double().softmax(0).tolist(), strict=True))
        return cls(labels[int(logits.argmax())], probabilities, None, unfamiliar)

    @property
    def probability(self) -> float | None:
        """Of the chosen label."""
        return None if self.label is None else self.probabilities[self.label]

    @property
    def runner_up(self) -> str | None:
        others = (label for label in self.probabilities if label != self.label)
        return max(others, key=self.probabilities.__getitem__, default=None)


def classes_of(examples: Examples) -> dict[str, list[Picture]]:
    """Sorted by label, so that the order in which they came decides nothing."""
    if isinstance(examples, str | os.PathLike):
        examples = class_folders(Path(examples).expanduser())
    if not isinstance(examples, Mapping):
        raise InputError("examples must be a folder, or a mapping from each label to its images")
    if len(examples) < 2:
        raise InputError(f"give examples of at least 2 classes; there are {len(examples)}")
    labels = sorted(examples, key=str)
    classes = {
        label: pictures_of(examples[label], f"the examples of {label!r}") for label in labels
    }
    if empty := [label for label in labels if not classes[label]]:
        raise InputError(f"the class {empty[0]!r} has no images")
    return classes


def pictures_of(given: Iterable[Picture], name: str) -> list[Picture]:
    pictures = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else None
    if pictures is None or not all(
        isinstance(p, str | os.PathLike | Image.Image) for p in pictures
    ):
        raise InputError(f"{name} must be a list of paths or PIL images")
    for path in (picture for picture in pictures if not isinstance(picture, Image.Image)):
        try:  # A mistyped path is a mistake in the call, and not a damaged photo.
            Path(path).lstat()
        except OSError as error:
            raise InputError(f"{path}: not a readable image ({error.strerror})") from None
    return pictures


def readable_examples[T](
    label: str, pictures: Sequence[Picture], read: Iterable[T | InputError]
) -> list[T]:
    """`read` has what became of each picture."""
    readable = []
    for picture, outcome in zip(pictures, read, strict=True):
        if isinstance(outcome, InputError):
            note(f"Leaving out the example {picture}: {outcome}")
        else:
            readable.append(outcome)
    if not readable:
        raise InputError(f"the class {label!r} has no image that can be read")
    return readable
