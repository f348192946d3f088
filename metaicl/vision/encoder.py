"""A pretrained image encoder, from a folder or the Hub. It is a reader of images."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import batched, chain
from os import PathLike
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
from metaicl.hardware import CPU, choose_device, keeping_threads, pool_of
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
_KEPT_SIZES = 4
_DEVICE_BATCH, _MOST_WORKERS = 32, 32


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

    def embed(self, pictures: Sequence[ImageLike]) -> list[Photo | InputError]:
        """Each one's embedding, or why it cannot be read."""
        with keeping_threads() as threads, pool_of(min(threads, _MOST_WORKERS), 1) as pool:
            if self.network.device == CPU:
                # Each core takes whole images, so no other image sways one even in its rounding.
                found = pool.map(lambda one: self._photos([one], [self._pixels(one)]), pictures)
            else:
                batches = batched(pictures, _DEVICE_BATCH)
                found = (self._photos(some, list(pool.map(self._pixels, some))) for some in batches)
            try:
                photos = chain.from_iterable(found)
                return list(progress(photos, "Reading", len(pictures), unit=" photos", delay=1))
            finally:
                pool.shutdown(cancel_futures=True)  # or Ctrl-C would wait for all of them

    def readable(self, pictures: Sequence[ImageLike]) -> list[Photo]:
        return [each for each in self.embed(pictures) if isinstance(each, Photo)]

    def _photos(
        self, pictures: Sequence[ImageLike], decoded: Sequence[Any]
    ) -> list[Photo | InputError]:
        vectors = iter(self._vectors([x for x in decoded if not isinstance(x, InputError)]))
        names = (
            str(p) if isinstance(p, str | PathLike) else "an image in memory" for p in pictures
        )
        return [
            x if isinstance(x, InputError) else Photo(name, fingerprint("", x), next(vectors))
            for name, x in zip(names, decoded, strict=True)
        ]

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
        if len({each["pixel_values"].shape for each in inputs}) != 1:  # a processor need not crop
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


def _quicken(dinov2: Any) -> None:
    """Only the first token's result is read, and the positions are the same for every image."""
    pack_weights(dinov2)
    last, positions = dinov2.encoder.layer[-1], dict[tuple[int, ...], Tensor]()
    last.mlp, interpolate = _AtFirstToken(last.mlp), dinov2.embeddings.interpolate_pos_encoding

    def remembered(states: Tensor, *size: int) -> Tensor:
        if size not in positions and len(positions) < _KEPT_SIZES:
            positions[size] = interpolate(states, *size)
        return positions[size] if size in positions else interpolate(states, *size)

    dinov2.embeddings.interpolate_pos_encoding = remembered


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
            _quicken(network)
        encoder = ImageEncoder(network, processor, place, model_revision(name))
        try:
            [trial] = encoder.readable([Image.new("RGB", (224, 224))])
        except AttributeError:  # it pools nothing: a segmenter, say, or a masked autoencoder
            raise refusal from None
    if not trial.vector.isfinite().all():
        raise InputError(f"the model {name!r} is damaged: its embeddings are not finite")
    return encoder
