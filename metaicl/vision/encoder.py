"""A pretrained image encoder, from a folder or the Hub. It is a reader of images."""

import io
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from PIL import Image, ImageOps
from torch import Tensor
from transformers import (
    MODEL_FOR_IMAGE_MAPPING,
    MODEL_FOR_ZERO_SHOT_IMAGE_CLASSIFICATION_MAPPING,
    AutoModel,
    BaseImageProcessor,
    PreTrainedModel,
)

from metaicl.classifier.readers import Brief, Readings
from metaicl.digests import fingerprint
from metaicl.errors import InputError
from metaicl.hardware import CPU, choose_device
from metaicl.kernels import pack_weights
from metaicl.pretrained import (
    load_config,
    load_image_processor,
    load_network,
    model_revision,
    opening,
)
from metaicl.progress import progress
from metaicl.vision.data.images import ImageLike, read_image
from metaicl.vision.settings import DEFAULT_ENCODER

TEMPERATURE = 0.05
"""Chosen by the default encoder's log loss on Mini-ImageNet's validation classes."""

# A processor enlarges the shorter side before it crops, which would make a sliver enormous.
_THINNEST = 20
_BATCH, _MOST_DECODERS = 32, 8


@dataclass(frozen=True)
class Photo:
    """An image that has been embedded. Copies are equal."""

    name: str = field(compare=False)
    key: str
    """A hash of the pixels that the encoder saw."""
    vector: Tensor = field(compare=False)

    def __str__(self) -> str:
        return self.name


class Embedded:
    """The reader. The embeddings come first, so that fitting again decodes nothing."""

    def __init__(self, brief: Brief[Photo]) -> None:
        self.examples = self.read(brief.examples)

    def read(self, photos: Sequence[Photo], /) -> Readings:
        return Readings(torch.stack([photo.vector for photo in photos]))


@dataclass(frozen=True)
class ImageEncoder:
    network: PreTrainedModel
    processor: BaseImageProcessor
    name: str
    """A Hub id, or a folder's whole path."""
    revision: str

    def embed(self, pictures: Sequence[ImageLike]) -> Iterator[Photo | InputError]:
        """Each one's embedding, or why it cannot be read."""
        with ThreadPoolExecutor(min(torch.get_num_threads(), _MOST_DECODERS)) as pool:
            for start in progress(
                range(0, len(pictures), _BATCH), "Reading", unit=" batches", delay=1
            ):
                some = pictures[start : start + _BATCH]
                decoded = list(pool.map(self._pixels, some))
                vectors = iter(self._vectors([x for x in decoded if not isinstance(x, InputError)]))
                for index, (picture, inputs) in enumerate(zip(some, decoded, strict=True), start):
                    name = (
                        f"image {index + 1}"
                        if isinstance(picture, Image.Image | io.IOBase)
                        else str(picture)
                    )
                    is_bad = isinstance(inputs, InputError)
                    yield inputs if is_bad else Photo(name, fingerprint("", inputs), next(vectors))

    def readable(self, pictures: Sequence[ImageLike]) -> list[Photo]:
        return [each for each in self.embed(pictures) if isinstance(each, Photo)]

    def _pixels(self, picture: ImageLike) -> Any:
        # With half as many again as the processor wants, its own filter still decides the result.
        sides = (dict(getattr(self.processor, name, None) or {}) for name in ("size", "crop_size"))
        enough = 3 * max((side or 0 for each in sides for side in each.values()), default=0) // 2
        try:
            image = read_image(picture, "RGB", enough)
        except InputError as error:
            return error
        if max(image.size) > (longest := _THINNEST * min(image.size)):
            image = ImageOps.fit(image, (min(image.width, longest), min(image.height, longest)))
        return dict(self.processor(images=image, return_tensors="pt"))

    @torch.inference_mode(False)
    @torch.no_grad()
    def _vectors(self, inputs: Sequence[dict[str, Tensor]]) -> list[Tensor]:
        # One image's patches keep a CPU busy, and alone it is not swayed even in its rounding.
        are_alike = len({each["pixel_values"].shape for each in inputs}) == 1
        if len(inputs) != 1 and (self.network.device == CPU or not are_alike):
            return [vector for each in inputs for vector in self._vectors([each])]
        batch = {
            k: torch.cat([each[k] for each in inputs]).to(self.network.device) for k in inputs[0]
        }
        outputs = getattr(self.network, "get_image_features", self.network)(**batch)
        pooled = outputs.pooler_output
        embeddings: Tensor = outputs.last_hidden_state[:, 0] if pooled is None else pooled
        return list(embeddings.flatten(1).to("cpu", copy=True))  # a view keeps every patch


class _AtFirstToken(torch.nn.Module):
    """The first token's result stands for all, where no other's is read."""

    def __init__(self, layer: torch.nn.Module) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, states: Tensor) -> Tensor:
        first: Tensor = self.layer(states[:, :1])
        return first.expand(-1, states.shape[1], -1)


def load_encoder(name: str, device: str | torch.device | None = None) -> ImageEncoder:
    device, config = choose_device(device), load_config(name)
    refusal = InputError(
        f"{name!r} is a {config.model_type} model, and we need an encoder that gives one "
        f"embedding an image, such as {DEFAULT_ENCODER}"
    )
    kinds = MODEL_FOR_IMAGE_MAPPING, MODEL_FOR_ZERO_SHOT_IMAGE_CLASSIFICATION_MAPPING
    if config.is_encoder_decoder or not any(type(config) in kind for kind in kinds):
        raise refusal
    processor, network = load_image_processor(name), load_network(name, AutoModel, None, device)
    place = str(Path(name).resolve()) if Path(name).is_dir() else name.partition("@")[0]
    with opening(name):
        if config.model_type == "dinov2":
            pack_weights(network)
            last = network.get_submodule(f"encoder.layer.{config.num_hidden_layers - 1}")
            last.mlp = _AtFirstToken(last.get_submodule("mlp"))
        encoder = ImageEncoder(network, processor, place, model_revision(name))
        try:
            [trial] = encoder.readable([Image.new("RGB", (224, 224))])
        except AttributeError:  # it pools nothing: a segmenter, say, or a masked autoencoder
            raise refusal from None
    if not trial.vector.isfinite().all():
        raise InputError(f"the model {name!r} is damaged: its embeddings are not finite")
    return encoder
