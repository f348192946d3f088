"""Labelling new images from a few labelled ones: `classify` and `Classifier`."""

import copy
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import torch
from PIL import Image
from torch import Tensor, nn

from metaicl.classifier.readers import Brief
from metaicl.errors import InputError
from metaicl.hardware import in_plain_torch
from metaicl.progress import note, progress
from metaicl.vision.data.files import class_folders
from metaicl.vision.data.images import ImageLike, as_inputs, decode, read_image
from metaicl.vision.data.sources import image_shape
from metaicl.vision.maml.inner import adapt, require_finite
from metaicl.vision.runs import RECORD, Run, load_run
from metaicl.vision.settings import DEFAULT_ENCODER, BatchNorm

if TYPE_CHECKING:
    from metaicl.vision.encoder import ImageEncoder

Picture = str | os.PathLike[str] | Image.Image
Examples = str | os.PathLike[str] | Mapping[str, Iterable[Picture]]

_IMAGES_AT_ONCE = 64  # keeps memory flat however many there are
_HUB_ID = re.compile(r"\w[\w.-]*/[\w.-]+")


@dataclass(frozen=True)
class Prediction:
    label: str | None
    """None for an image that could not be read."""
    probabilities: dict[str, float]
    """Of each label. They sum to 1."""
    error: str | None = None
    """Why the image could not be read."""

    @property
    def probability(self) -> float | None:
        """Of the chosen label."""
        return None if self.label is None else self.probabilities[self.label]

    @property
    def runner_up(self) -> str | None:
        others = (label for label in self.probabilities if label != self.label)
        return max(others, key=self.probabilities.__getitem__, default=None)


@contextmanager
def _in_our_modes() -> Iterator[None]:
    """Adapting takes gradients, whatever the caller's mode."""
    with in_plain_torch(), torch.inference_mode(False), torch.no_grad():
        yield


class Classifier:
    """A loaded encoder or run. Each call starts afresh, so threads may share it."""

    def __init__(self, model: "ImageEncoder | Run") -> None:
        if isinstance(model, Run) and model.recipe.dataset == "sinusoid":
            raise InputError("this run fits sine waves, and cannot classify images")
        self.model = model

    @classmethod
    @torch.inference_mode(False)
    def from_pretrained(
        cls,
        model: str | os.PathLike[str] = DEFAULT_ENCODER,
        *,
        device: str | torch.device | None = None,
    ) -> Self:
        """Load an encoder's folder or Hub id, or a run's folder, on the best device by default."""
        if not isinstance(model, str | os.PathLike):
            raise InputError(f"model must be a folder or a Hub id, not {type(model).__name__}")
        path = Path(model).expanduser()
        if (path / RECORD).is_file():
            return cls(load_run(path, device))
        if not (path / "config.json").is_file() and not _is_hub_id(model):
            lack = f"it has no {RECORD} or config.json" if path.is_dir() else "no such folder"
            raise InputError(
                f"{path} is not a run of `metaicl vision train`, or an image encoder: {lack}"
            )
        from metaicl.vision.encoder import load_encoder  # a run need not wait for transformers

        return cls(load_encoder(path.as_posix(), device))

    def classify(
        self, examples: Examples, images: Iterable[Picture], *, batch_norm: BatchNorm = "support"
    ) -> list[Prediction]:
        """One prediction for each image, in order. See `classify` for the arguments."""
        classes, asked = _classes(examples), _pictures(images, "images")
        predictions = self.fit(classes, batch_norm=batch_norm)(asked)
        if predictions and all(p.error for p in predictions):
            raise InputError(f"no image can be labelled; {asked[0]}: {predictions[0].error}")
        return predictions

    @_in_our_modes()
    def fit(
        self, examples: Examples, *, batch_norm: BatchNorm = "support"
    ) -> Callable[[Sequence[Picture]], list[Prediction]]:
        """Learn the examples once, for any number of calls."""
        classes = {k: _readable_examples(k, some) for k, some in _classes(examples).items()}
        read: Callable[[Picture], Any] = read_image
        if isinstance(self.model, Run):
            read = partial(decode, shape=image_shape(self.model.recipe))
            logits = _adapted(self.model, list(classes.values()), batch_norm)
        elif batch_norm == "support":
            fitted = self.model.fit(_brief(classes))
            logits = partial(map, lambda image: fitted([image]).logs[0])
        else:
            raise InputError(f"--batch-norm {batch_norm} is for runs, and this model is an encoder")

        @_in_our_modes()
        def classify(images: Sequence[Picture]) -> list[Prediction]:
            errors: dict[int, str] = {}
            labels, predictions = list(classes), []
            for row in logits(_decoded(images, read, errors)):
                probabilities = dict(zip(labels, row.double().softmax(0).tolist(), strict=True))
                predictions.append(Prediction(labels[int(row.argmax())], probabilities))
            for place, error in errors.items():
                predictions.insert(place, Prediction(None, {}, error))
            return predictions

        return classify


def classify(
    examples: Examples,
    images: Iterable[Picture],
    model: str | os.PathLike[str] = DEFAULT_ENCODER,
    *,
    batch_norm: BatchNorm = "support",
    device: str | torch.device | None = None,
) -> list[Prediction]:
    """Label each image, by the nearest class under an encoder, or by adapting a run.

    An image that cannot be read gets no label, and an `error` that says why.

    Args:
        examples: A folder with one subfolder a class, or a mapping from each label to its images.
        images: Paths or PIL images.
        model: An image encoder's folder or Hub id, or a run's folder.
        batch_norm: For a run. With "transductive", an image's label may depend on the other images.
        device: Such as "cpu" or "cuda:1". Default: a GPU if there is one.

    Raises:
        InputError: For bad input, such as a missing file, or if no image can be read.
    """
    classes, asked = _classes(examples), _pictures(images, "images")  # before any download
    classifier = Classifier.from_pretrained(model, device=device)
    return classifier.classify(classes, asked, batch_norm=batch_norm)


def _is_hub_id(model: str | os.PathLike[str]) -> bool:
    """`runs/typo` has the form of one too, but then the folder `runs` is there."""
    if not isinstance(model, str) or not _HUB_ID.fullmatch(model):
        return False
    return model == DEFAULT_ENCODER or not Path(model).parent.is_dir()


def _decoded[Pixels](
    pictures: Sequence[Picture], read: Callable[[Picture], Pixels], errors: dict[int, str]
) -> Iterator[Pixels]:
    """Those that can be read. `errors` gets the reason for each of the others, by its place."""
    for place, picture in enumerate(progress(pictures, desc="Classifying", delay=1)):
        try:
            yield read(picture)
        except InputError as error:
            errors[place] = str(error)


def _readable_examples(label: str, pictures: Sequence[Picture]) -> list[Picture]:
    """The pixels are not kept, since a few hundred photos would fill the memory."""
    readable = []
    for picture in pictures:
        try:
            read_image(picture)
            readable.append(picture)
        except InputError as error:
            note(f"Leaving out the example {picture}: {error}")
    if not readable:
        raise InputError(f"the class {label!r} has no image that can be read")
    return readable


def _brief(classes: Mapping[str, Sequence[Picture]]) -> Brief[ImageLike]:
    examples = [picture for some in classes.values() for picture in some]
    answers = [number for number, some in enumerate(classes.values()) for _ in some]
    return Brief(examples, answers, list(classes))


def _adapted(
    run: Run, classes: Sequence[Sequence[Picture]], batch_norm: BatchNorm
) -> Callable[[Iterator[Any]], Iterator[Tensor]]:
    """Gives each image's logits, from a copy of the run's network that has learnt the examples."""
    loop, shape = run.recipe.at_test_time(batch_norm), image_shape(run.recipe)
    if len(classes) > run.recipe.ways:
        raise InputError(
            f"this run tells at most {run.recipe.ways} classes apart, and there are "
            f"{len(classes)}; train one with --ways {len(classes)}, or leave out --model"
        )
    # Training saw classes of one size. A larger one would sway the loss and the normalisation.
    shots = torch.arange(max(map(len, classes)))
    pixels = [[decode(picture, shape) for picture in some] for some in classes]
    support = torch.cat([_inputs(run, some)[shots % len(some)] for some in pixels])
    targets = torch.arange(len(classes), device=support.device).repeat_interleave(len(shots))
    adapted = adapt(_with_outputs(run.network, len(classes)), support, targets, loop)

    def logits(images: Iterator[Tensor]) -> Iterator[Tensor]:
        while batch := list(islice(images, _IMAGES_AT_ONCE if batch_norm == "support" else None)):
            outputs = adapted(_inputs(run, batch))
            require_finite(outputs)
            yield from outputs

    return logits


def _inputs(run: Run, pixels: list[Tensor]) -> Tensor:
    return as_inputs(torch.stack(pixels)).to(next(run.network.parameters()).device)


def _classes(examples: Examples) -> dict[str, list[Picture]]:
    """Sorted by label, so that the order in which they came decides nothing."""
    if isinstance(examples, str | os.PathLike):
        examples = class_folders(Path(examples).expanduser())
    if not isinstance(examples, Mapping):
        raise InputError("examples must be a folder, or a mapping from each label to its images")
    if len(examples) < 2:
        raise InputError(f"give examples of at least 2 classes; there are {len(examples)}")
    labels = sorted(examples, key=str)
    classes = {label: _pictures(examples[label], f"the examples of {label!r}") for label in labels}
    if empty := [label for label in labels if not classes[label]]:
        raise InputError(f"the class {empty[0]!r} has no images")
    return classes


def _pictures(given: Iterable[Picture], name: str) -> list[Picture]:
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


def _with_outputs(network: nn.Module, count: int) -> nn.Module:
    """A copy that keeps the first outputs only."""
    network = copy.deepcopy(network)
    head = network.get_submodule("head")
    for name, weight in list(head.named_parameters()):
        head.register_parameter(name, nn.Parameter(weight[:count]))
    return network
