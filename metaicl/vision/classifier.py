"""Labelling new images from a few labelled ones: `classify` and `Classifier`."""

import copy
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Self

import torch
from torch import Tensor, nn

from metaicl.errors import InputError
from metaicl.hardware import in_plain_torch
from metaicl.progress import progress
from metaicl.vision.data.images import as_inputs, decode
from metaicl.vision.data.sources import image_shape
from metaicl.vision.maml.inner import adapt, require_finite
from metaicl.vision.photos import (
    Examples,
    Picture,
    Prediction,
    classes_of,
    pictures_of,
    readable_examples,
)
from metaicl.vision.runs import RECORD, Run, load_run
from metaicl.vision.settings import DEFAULT_ENCODER, BatchNorm

if TYPE_CHECKING:
    from metaicl.vision.encoder import ImageEncoder
    from metaicl.vision.fitted import Fitted

_IMAGES_AT_ONCE = 64  # keeps memory flat however many there are
_HUB_ID = re.compile(r"\w[\w.-]*/[\w.-]+")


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
        classes, asked = classes_of(examples), pictures_of(images, "images")
        predictions = self.fit(classes, batch_norm=batch_norm)(asked)
        if predictions and all(p.error for p in predictions):
            raise InputError(f"no image can be labelled; {asked[0]}: {predictions[0].error}")
        return predictions

    @_in_our_modes()
    def fit(
        self, examples: Examples, *, batch_norm: BatchNorm = "support"
    ) -> Callable[[Sequence[Picture]], list[Prediction]]:
        """Learn the examples once, for any number of calls. An encoder gives a `Fitted`."""
        if isinstance(self.model, Run):
            return _adapted(self.model, classes_of(examples), batch_norm)
        if batch_norm != "support":
            raise InputError(f"--batch-norm {batch_norm} is for runs, and this model is an encoder")
        from metaicl.vision.fitted import Fitted

        return Fitted.of(self.model, classes_of(examples))

    def to_label(self, images: Iterable[Picture], count: int = 20) -> list[int]:
        """With nothing labelled yet: the indices of the images that stand for the most others."""
        from metaicl.vision.fitted import images_to_label

        return images_to_label(self._encoder(), images, count, None)

    def _encoder(self) -> "ImageEncoder":
        if isinstance(self.model, Run):
            raise InputError(
                "a run can only classify; for this, leave out --model or name an encoder"
            )
        return self.model


def fit(
    examples: Examples,
    model: str | os.PathLike[str] = DEFAULT_ENCODER,
    *,
    device: str | torch.device | None = None,
) -> "Fitted":
    """A classifier that can be called on images, checked and saved. See `classify`."""
    classes = classes_of(examples)  # before any download
    from metaicl.vision.fitted import Fitted

    return Fitted.of(Classifier.from_pretrained(model, device=device)._encoder(), classes)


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
    classes, asked = classes_of(examples), pictures_of(images, "images")  # before any download
    classifier = Classifier.from_pretrained(model, device=device)
    return classifier.classify(classes, asked, batch_norm=batch_norm)


def _is_hub_id(model: str | os.PathLike[str]) -> bool:
    """`runs/typo` has the form of one too, but then the folder `runs` is there."""
    if not isinstance(model, str) or not _HUB_ID.fullmatch(model):
        return False
    return model == DEFAULT_ENCODER or not Path(model).parent.is_dir()


def _adapted(
    run: Run, classes: Mapping[str, Sequence[Picture]], batch_norm: BatchNorm
) -> Callable[[Sequence[Picture]], list[Prediction]]:
    """Labels images by a copy of the run's network that has learnt the examples."""
    loop, shape = run.recipe.at_test_time(batch_norm), image_shape(run.recipe)
    if len(classes) > run.recipe.ways and run.recipe.head == "learnt":
        raise InputError(
            f"this run tells at most {run.recipe.ways} classes apart, and there are "
            f"{len(classes)}; train one with --ways {len(classes)}, or leave out --model"
        )

    def read(picture: Picture) -> Tensor | InputError:
        try:
            return decode(picture, shape)
        except InputError as error:
            return error

    pixels = [readable_examples(label, some, map(read, some)) for label, some in classes.items()]
    # Training saw classes of one size. A larger one would sway the loss and the normalisation.
    shots = torch.arange(max(map(len, pixels)))
    support = torch.cat([_inputs(run, some)[shots % len(some)] for some in pixels])
    targets = torch.arange(len(classes), device=support.device).repeat_interleave(len(shots))
    adapted = adapt(_with_outputs(run.network, len(classes)), support, targets, loop)

    @_in_our_modes()
    def classify(images: Sequence[Picture]) -> list[Prediction]:
        decoded, predictions = map(read, progress(images, desc="Classifying", delay=1)), []
        while batch := list(islice(decoded, _IMAGES_AT_ONCE if batch_norm == "support" else None)):
            good = [each for each in batch if isinstance(each, Tensor)]
            require_finite(outputs := adapted(_inputs(run, good)) if good else torch.empty(0))
            rows = iter(outputs)
            predictions += [
                Prediction.of([*classes], next(rows))
                if isinstance(each, Tensor)
                else Prediction(None, {}, str(each))
                for each in batch
            ]
        return predictions

    return classify


def _inputs(run: Run, pixels: list[Tensor]) -> Tensor:
    return as_inputs(torch.stack(pixels)).to(next(run.network.parameters()).device)


def _with_outputs(network: nn.Module, count: int) -> nn.Module:
    """A copy that keeps the first outputs only."""
    network = copy.deepcopy(network)
    head = network.get_submodule("head")
    for name, weight in list(head.named_parameters()):
        head.register_parameter(name, nn.Parameter(weight[:count]))
    return network
