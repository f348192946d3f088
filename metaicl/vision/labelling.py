"""Any number of photos, from folders to a table: their labels, or those to label next."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Self

import torch

from metaicl import vision
from metaicl.classifier.columns import OurColumns, Presentation
from metaicl.classifier.folder import RECORD
from metaicl.classifier.streaming import Work
from metaicl.data.export import Destination, Layout
from metaicl.data.tables import Row
from metaicl.digests import code_fingerprint, file_hash
from metaicl.errors import InputError
from metaicl.pretrained import model_revision
from metaicl.progress import note
from metaicl.training.launch import joined_processes
from metaicl.vision.classifier import Classifier
from metaicl.vision.data.files import class_folders, list_files, photos_among
from metaicl.vision.photos import Prediction
from metaicl.vision.settings import DEFAULT_ENCODER, BatchNorm

_FIELDS = "label", "probability", "runner_up", "unfamiliar", "probabilities", "error"
_PHOTOS_AT_ONCE = 64

_Place = str | os.PathLike[str] | None


@dataclass(frozen=True)
class Teacher:
    """Where the labels come from: a folder of examples, or a saved classifier."""

    examples: Path | None
    saved: Path | None
    model: str | Path | None

    @classmethod
    def of(cls, examples: _Place, saved: _Place, model: _Place) -> Self:
        if examples and saved:
            raise InputError("a saved classifier has its labels already; leave out --examples")
        examples, saved = (Path(p).expanduser().resolve() if p else None for p in (examples, saved))
        if model and (folder := Path(model).expanduser()).is_dir():
            return cls(examples, saved, folder.resolve())
        return cls(examples, saved, model if isinstance(model, str | None) else Path(model))

    def taught(
        self, device: torch.device, batch_norm: BatchNorm
    ) -> tuple[Callable[[Sequence[Path]], list[Prediction]], Sequence[str], object]:
        """What labels photos, its labels, and all that decides its answers."""
        if self.saved:
            fitted = vision.Fitted.load(self.saved, model=self.model, device=device)
            return fitted, fitted.brief.labels, file_hash(self.saved / RECORD)
        if not self.examples:
            raise InputError(
                "give --examples, a folder with one subfolder a class, or --classifier"
            )
        classes, model = class_folders(self.examples), self.model or DEFAULT_ENCODER
        classify = Classifier.from_pretrained(model, device=device).fit(
            classes, batch_norm=batch_norm
        )
        shown = {k: [file_hash(p) for p in some if p.is_file()] for k, some in classes.items()}
        return classify, sorted(classes), (model_revision(os.fspath(model)), shown)

    def to_label(self, places: Sequence[Path], count: int, device: str | None) -> list[Path]:
        photos, model = _photos_in(places), self.model or DEFAULT_ENCODER
        chooser: Classifier | vision.Fitted
        if self.saved:
            chooser = vision.Fitted.load(self.saved, model=self.model, device=device)
        elif self.examples:
            chooser = vision.fit(self.examples, model, device=device)
        else:
            chooser = Classifier.from_pretrained(model, device=device)
        return [photos[index] for index in chooser.to_label(photos, count)]


def classify_files(
    *,
    images: Iterable[str | os.PathLike[str]],
    examples: str | os.PathLike[str] | None = None,
    classifier: str | os.PathLike[str] | None = None,
    model: str | os.PathLike[str] | None = None,
    output: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    batch_norm: BatchNorm = "support",
    device: str | torch.device | None = None,
    **flags: object,
) -> None:
    """The keywords are the flags of `metaicl vision classify`.

    If it is interrupted, the same call goes on where it stopped.
    """
    presentation, places = Presentation.parse(flags), [Path(place).expanduser() for place in images]
    teacher = Teacher.of(examples, classifier, model)
    job = (
        "vision classify",
        teacher,
        [place.resolve() for place in places],
        batch_norm,
        presentation,
    )
    destination = Destination(Path(output).expanduser() if output else None, job, overwrite)
    destination.require_usable()
    photos = _photos_in(places)

    def rows(answers: Iterable[Row]) -> Iterator[Row]:
        failed = []
        for photo, fields in zip(photos, answers, strict=True):
            if fields["error"]:
                failed.append((photo, fields["error"]))
            if len(failed) == len(photos):
                raise InputError(f"no image can be labelled; {failed[0][0]}: {failed[0][1]}")
            yield {"image": str(photo), **ours.cells(fields)}
        if failed:
            count, first = len(failed), failed[0][0]
            note(f"Photos that could not be read, and have no label: {count}, first {first}")

    def write(answers: Iterable[Row]) -> None:
        destination.write(rows(answers), Layout(["image", *ours.names]))

    with joined_processes(device) as processes:
        classify, labels, causes = teacher.taught(processes.device, batch_norm)
        shown = list(map(str, labels)) if presentation.all_probabilities else []
        ours = OurColumns(_FIELDS, destination.is_sheet, shown)
        size = _PHOTOS_AT_ONCE if batch_norm == "support" else len(photos)
        Work(
            batched(photos, size),
            len(photos),
            lambda batch: [ours.kept(_fields(p)) for p in classify(batch)],
            (code_fingerprint(), causes, batch_norm, ours),
            stamp=lambda photo: photo.exists() and (photo.stat().st_size, photo.stat().st_mtime_ns),
        ).run(processes, destination, write, reject=presentation.reject)


def _photos_in(places: Sequence[Path]) -> list[Path]:
    if absent := [place for place in places if not place.exists()]:
        raise InputError(f"{absent[0]}: no such file or folder")
    found = (
        file for place in places for file in (list_files(place) if place.is_dir() else [place])
    )
    if not (photos := photos_among(found)):
        raise InputError(f"there are no images in {', '.join(map(str, places))}")
    return photos


def _fields(p: Prediction) -> Row:
    return {name: getattr(p, name) for name in _FIELDS}
