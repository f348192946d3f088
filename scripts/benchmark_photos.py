"""The default image encoder: which head is the more accurate, and its speed beside a pipeline.

`--data` is a folder with Mini-ImageNet as Parquet files.
"""

from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import cyclopts
import numpy as np
import torch
from PIL import Image
from speed.common import print_header, print_row, require_agreement, timed
from torch import Tensor
from torch.nn.functional import normalize

from metaicl import vision
from metaicl.classifier.class_means import class_means
from metaicl.classifier.fitted import FittedClassifier, Head
from metaicl.classifier.head import BayesianHead
from metaicl.classifier.prior import Prior
from metaicl.classifier.readers import Brief
from metaicl.training.sampler import Sampler
from metaicl.vision.data.sources import PHOTO, load_classes
from metaicl.vision.encoder import TEMPERATURE, Embedded, Photo, load_encoder
from metaicl.vision.maml.scores import Estimate
from metaicl.vision.settings import DEFAULT_ENCODER

_WAYS, _QUERIES = 5, 10
_CAMERA = 4032, 3024

app = cyclopts.App(help=__doc__)


@app.command
def heads(
    *, data: Path, classes: Literal["validation", "test"] = "validation", episodes: int = 300
) -> None:
    """Accuracy and log loss on the same 5-way episodes."""
    encoder = load_encoder(DEFAULT_ENCODER)
    pixels = load_classes("mini-imagenet", classes, data, PHOTO)
    photos = [encoder.readable(list(map(_image, some[:20]))) for some in pixels.values()]
    contenders: dict[str, Head] = {
        "Class means": partial(class_means, temperature=TEMPERATURE),
        "The Bayesian head": partial(BayesianHead, prior=Prior.load()),
    }
    print_header("Accuracy, % (log loss)", *contenders, "Difference")
    for shots in (1, 3, 10):
        sizes = {name: len(some) for name, some in zip(pixels, photos, strict=True)}
        sampler, scores = Sampler(sizes, ways=_WAYS, shots=shots, queries=_QUERIES), []
        for episode in map(sampler.episode, range(episodes)):
            shown = [photos[draw.group][row] for draw in episode for row in draw.support]
            asked = [photos[draw.group][row] for draw in episode for row in draw.query]
            scores.append([_scores(head, shown, asked) for head in contenders.values()])
        (means, bayesian), losses = np.transpose(scores, (2, 1, 0))
        cells = (
            f"{a.mean():.1f} ({b.mean():.3f})"
            for a, b in zip((means, bayesian), losses, strict=True)
        )
        print_row(f"{shots} a class", *cells, str(Estimate.of((bayesian - means).tolist())))


@app.command
def speed(*, data: Path, photos: int = 500) -> None:
    """Seconds to label JPEG files, beside transformers' pipeline, which only embeds them."""
    from transformers import pipeline

    extract = pipeline("image-feature-extraction", DEFAULT_ENCODER, pool=True, device="cpu")
    classifier, encoder = (
        vision.Classifier.from_pretrained(device="cpu"),
        load_encoder(DEFAULT_ENCODER),
    )
    classes = load_classes("mini-imagenet", "test", data, PHOTO)
    images = [_image(pixels) for some in classes.values() for pixels in some][:photos]
    print_header(f"{len(images)} photos, s", "metaicl", "The pipeline")
    for size in (_CAMERA, (640, 480)):
        with TemporaryDirectory() as scratch:
            files = [str(Path(scratch, f"{number}.jpg")) for number in range(len(images))]
            grain = np.random.default_rng(0).integers(0, 12, (*size[::-1], 3), np.uint8)
            for image, file in zip(images, files, strict=True):
                enlarged = np.asarray(image.resize(size, Image.Resampling.BILINEAR)).clip(0, 243)
                Image.fromarray(enlarged + grain).save(file, quality=90)
            theirs = normalize(torch.tensor(extract(files[:8]))[:, 0])
            own = normalize(torch.stack([photo.vector for photo in encoder.readable(files[:8])]))
            require_agreement("the pipeline", (own * theirs).sum(1).tolist(), [1] * 8, by=0.01)
            batch = min(
                (1, 4, 16), key=lambda n: timed(partial(extract, batch_size=n), files[:16])[0]
            )
            ours = timed(classifier.classify, {"a": files[:1], "b": files[-1:]}, files)[0]
            peer = timed(partial(extract, batch_size=batch), files)[0]
        print_row("{:,} × {:,}".format(*size), f"{ours:.1f}", f"{peer:.1f} ({peer / ours:.1f}x)")  # noqa: RUF001


def _image(pixels: Tensor) -> Image.Image:
    return Image.fromarray(pixels.permute(1, 2, 0).numpy())


@torch.inference_mode()
def _scores(head: Head, shown: list[Photo], asked: list[Photo]) -> tuple[float, float]:
    answers = torch.arange(_WAYS).repeat_interleave(len(shown) // _WAYS).tolist()
    brief = Brief(shown, answers, list(islice("abcdefgh", _WAYS)))
    logs = FittedClassifier.fit(brief, {"encoder": Embedded}, head)(asked).logs
    right = torch.arange(_WAYS).repeat_interleave(_QUERIES)
    return 100 * (logs.argmax(1) == right).float().mean().item(), -logs[
        range(len(right)), right
    ].mean().item()


if __name__ == "__main__":
    app()
