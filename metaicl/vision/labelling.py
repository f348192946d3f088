"""`metaicl.vision.classify_files`: any number of photos, from folders to a table."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import torch

from metaicl.classifier.columns import OurColumns, Presentation
from metaicl.classifier.streaming import Work
from metaicl.data.export import Destination, Layout
from metaicl.data.tables import Row
from metaicl.digests import code_fingerprint, file_hash
from metaicl.errors import InputError
from metaicl.pretrained import model_revision
from metaicl.progress import note
from metaicl.training.launch import joined_processes
from metaicl.vision.classifier import Classifier, Prediction
from metaicl.vision.data.files import class_folders, list_files, photos_among
from metaicl.vision.settings import DEFAULT_ENCODER, BatchNorm

_FIELDS = "label", "probability", "runner_up", "probabilities", "error"
_PHOTOS_AT_ONCE = 64


def classify_files(
    *,
    examples: str | os.PathLike[str],
    images: Iterable[str | os.PathLike[str]],
    model: str | os.PathLike[str] = DEFAULT_ENCODER,
    output: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    batch_norm: BatchNorm = "support",
    device: str | torch.device | None = None,
    **flags: object,
) -> None:
    """The keywords are the flags of `metaicl vision classify`.

    If it is interrupted, the same call goes on where it stopped.
    """
    presentation, folder = Presentation.parse(flags), Path(examples).expanduser()
    places, model_folder = [Path(place).expanduser() for place in images], Path(model).expanduser()
    source = model_folder.resolve() if model_folder.is_dir() else model
    paths = folder.resolve(), [place.resolve() for place in places]
    job = "vision classify", paths, source, batch_norm, presentation
    destination = Destination(Path(output).expanduser() if output else None, job, overwrite)
    destination.require_usable()
    photos, classes = _photos_in(places), class_folders(folder)
    labels = sorted(classes) if presentation.all_probabilities else []
    ours = OurColumns(_FIELDS, destination.is_sheet, labels)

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
        classifier = Classifier.from_pretrained(model, device=processes.device)
        classify = classifier.fit(classes, batch_norm=batch_norm)
        shown = {k: [file_hash(p) for p in some if p.is_file()] for k, some in classes.items()}
        size = _PHOTOS_AT_ONCE if batch_norm == "support" else len(photos)
        Work(
            (photos[start : start + size] for start in range(0, len(photos), size)),
            len(photos),
            lambda batch: [ours.kept(_fields(p)) for p in classify(batch)],
            (code_fingerprint(), model_revision(os.fspath(source)), shown, batch_norm, ours),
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
