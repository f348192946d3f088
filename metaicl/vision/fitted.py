"""Photos' labels from an encoder, with the check, `unfamiliar` and `to_label` that text has."""

import os
import random
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Self

import safetensors.torch
import torch
from torch.nn.functional import normalize

from metaicl.classifier.check import Check, LabelledRow, check_of
from metaicl.classifier.choosing import candidates_for, worth_labelling
from metaicl.classifier.class_means import class_means
from metaicl.classifier.familiarity import Familiarity
from metaicl.classifier.fitted import FittedClassifier
from metaicl.classifier.folder import read_folder, undamaged, write_folder
from metaicl.classifier.folds import left_out
from metaicl.classifier.readers import Brief
from metaicl.data.tables import plain
from metaicl.errors import InputError
from metaicl.hardware import in_plain_torch
from metaicl.pretrained import model_name, model_revision
from metaicl.results.tables import one_line
from metaicl.vision.encoder import TEMPERATURE, Embedded, ImageEncoder, Photo, load_encoder
from metaicl.vision.photos import Picture, Prediction, pictures_of, readable_examples

_READERS = {"encoder": Embedded}
_HEAD = partial(class_means, temperature=TEMPERATURE)


class Fitted:
    """An encoder with its examples. Call it on images. Threads may share it."""

    @in_plain_torch()
    def __init__(self, encoder: ImageEncoder, brief: Brief[Photo]) -> None:
        self.encoder, self.brief = encoder, brief
        fitted = FittedClassifier.fit(brief, _READERS, _HEAD)
        scale = Familiarity(brief, fitted.readers) if len(set(brief.examples)) > 1 else None
        self._classifier = FittedClassifier(fitted.readers, fitted.head, fitted.examples, scale)

    @classmethod
    def of(cls, encoder: ImageEncoder, classes: Mapping[str, Sequence[Picture]]) -> Self:
        kept = [readable_examples(k, some, encoder.embed(some)) for k, some in classes.items()]
        answers = [answer for answer, some in enumerate(kept) for _ in some]
        return cls(
            encoder, Brief([photo for some in kept for photo in some], answers, list(classes))
        )

    @in_plain_torch()
    def __call__(self, images: Iterable[Picture]) -> list[Prediction]:
        return list(map(self._predict, self.encoder.embed(pictures_of(images, "images"))))

    @in_plain_torch()
    def check(self) -> Check:
        """How good it is on its own examples, each of which is left out in turn."""
        brief, groups = self.brief, [photo.key for photo in self.brief.examples]
        if len(set(groups)) < 2:
            raise InputError("a check leaves examples out, so it needs at least two different ones")
        folds = left_out(
            brief,
            groups,
            (),
            lambda rest: lambda photos: FittedClassifier.fit(rest, _READERS, _HEAD)(photos).logs,
        )
        rows = [
            LabelledRow(index, Path(photo.name).name, photo, photo.key, [answer])
            for index, (photo, answer) in enumerate(zip(brief.examples, brief.answers, strict=True))
        ]
        return check_of(rows, list(folds), brief.labels, [False] * len(brief.labels), False)

    def to_label(self, images: Iterable[Picture], count: int = 20) -> list[int]:
        """The indices of the images that are most worth labelling next, best first."""
        return images_to_label(self.encoder, images, count, self)

    def save(
        self, folder: str | os.PathLike[str], *, overwrite: bool = False, job: object = None
    ) -> None:
        """Write a small folder. `overwrite` replaces a classifier of other examples."""
        brief, model = self.brief, self.encoder.name
        fields = {
            "for": "photos",
            "encoder": [model, self.encoder.revision],
            "labels": list(map(plain, brief.labels)),
            "examples": [
                [Path(photo.name).name, photo.key, answer]
                for photo, answer in zip(brief.examples, brief.answers, strict=True)
            ],
        }
        vectors = safetensors.torch.save({"examples": Embedded(brief).examples.features})
        labels = "".join(f"    {one_line(str(label))}\n" for label in brief.labels)
        card = _CARD.format(labels=labels, model=one_line(model), revision=self.encoder.revision)
        write_folder(
            Path(folder).expanduser(), fields, vectors, card, job or fields, overwrite=overwrite
        )

    @classmethod
    def load(
        cls,
        folder: str | os.PathLike[str],
        *,
        model: str | os.PathLike[str] | None = None,
        device: str | torch.device | None = None,
    ) -> Self:
        """It reads no example again. `model` says where the encoder's folder is now.

        Raises:
            InputError: If the encoder is missing, or is not the same as it was.
        """
        record, vectors = read_folder(path := Path(folder).expanduser(), "photos")
        with undamaged(path):
            (name, revision), features = (
                record["encoder"],
                safetensors.torch.load(vectors)["examples"],
            )
            rows = list(zip(record["examples"], features, strict=True))
            photos = [Photo(file, key, vector) for (file, key, _), vector in rows]
            brief = Brief(photos, [answer for (*_, answer), _ in rows], record["labels"])
        place = model_name(model or name)
        if Path(place).is_absolute() and not Path(place).is_dir():
            raise InputError(
                f"this classifier's encoder, {place}, is missing; name its place with --model"
            )
        place = place if Path(place).is_dir() else f"{place.partition('@')[0]}@{revision}"
        if model_revision(place) != revision:
            raise InputError(f"this classifier's encoder, {place}, has changed since the fit")
        return cls(load_encoder(place, device), brief)

    def _predict(self, photo: Photo | InputError) -> Prediction:
        if isinstance(photo, InputError):
            return Prediction(None, {}, str(photo))
        [logs], _, [unfamiliar], _ = self._classifier([photo])
        return Prediction.of(self.brief.labels, logs, unfamiliar)


@in_plain_torch()
def images_to_label(
    encoder: ImageEncoder, images: Iterable[Picture], count: int, fitted: Fitted | None
) -> list[int]:
    """Copies of an image and of an example are passed over, and so is what cannot be read."""
    most, pictures = candidates_for(count), pictures_of(images, "images")
    indices = sorted(random.Random(0).sample(range(len(pictures)), min(most, len(pictures))))
    examples, pool = list(fitted.brief.examples if fitted else ()), dict[Photo, int]()
    for index, photo in zip(indices, encoder.embed([pictures[i] for i in indices]), strict=True):
        if isinstance(photo, Photo) and photo not in examples:
            pool.setdefault(photo, index)
    if not (photos := list(pool)):
        return []
    vectors = normalize(torch.stack([photo.vector for photo in photos + examples]))
    new, known = (vectors - vectors.mean(0)).split([len(photos), len(examples)])
    logs = fitted._classifier(photos).logs.float() if fitted else None
    return [pool[photos[place]] for place in worth_labelling(new, known, logs, count)]


_CARD = """\
# A classifier of photos

metaicl fitted it. Use it with `metaicl vision classify --classifier FOLDER --images PHOTOS`, or
with `metaicl.vision.Fitted.load`.

## Its labels

{labels}
## What it holds of your data

It holds no photo. But it holds each example's file name and embedding, from which someone could
work out roughly what the photo shows. Share the folder only where you would share the examples.

## The encoder that it needs

    {model} at {revision}
"""
