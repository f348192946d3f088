"""The image sets, and which of their classes are for training, validation and testing."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import get_args

from metaicl.errors import InputError
from metaicl.settings import read_yaml
from metaicl.vision.data.cache import Classes, decoded, download_mini_imagenet, download_omniglot
from metaicl.vision.data.files import (
    Entry,
    class_folders,
    list_files,
    photos_among,
    read_entries,
    subfolders,
)
from metaicl.vision.data.images import Shape
from metaicl.vision.data.tasks import ImageTasks, Sinusoids, Task, abridged
from metaicl.vision.settings import Dataset, Part, Recipe


@dataclass(frozen=True)
class PublicSet:
    name: str
    shape: Shape
    download: Callable[[], list[Path]]
    rotations: bool = False


PHOTO = Shape(channels=3, size=84)
DRAWING = Shape(channels=1, size=28)
PUBLIC: dict[Dataset, PublicSet] = {
    "omniglot": PublicSet("Omniglot", DRAWING, download_omniglot, rotations=True),
    "omniglot-alphabets": PublicSet("Omniglot", DRAWING, download_omniglot),
    "mini-imagenet": PublicSet("Mini-ImageNet", PHOTO, download_mini_imagenet),
}
_PART_NAMES = {part: part for part in get_args(Part)} | {"val": "validation", "valid": "validation"}


@dataclass(frozen=True)
class DrawnTasks:
    tasks: Callable[[int], Task]
    classes: tuple[str, ...] = ()
    fingerprint: str = ""
    """A hash of the classes' names and pixels. Generated tasks have none."""


def load_episodes(recipe: Recipe, part: Part, data: Path | None, shape: Shape) -> DrawnTasks:
    if recipe.dataset == "sinusoid":
        if data is not None:
            raise InputError("the sinusoid tasks are generated, and take no --data")
        return DrawnTasks(Sinusoids(recipe.shots, recipe.queries, part, recipe.seed))
    classes = load_classes(recipe.dataset, part, data, shape)
    rotations = recipe.dataset in PUBLIC and PUBLIC[recipe.dataset].rotations
    is_training = part == "train"
    most = recipe.training_ways if is_training and recipe.head == "means" else None
    tasks = ImageTasks(
        classes,
        ways=max(recipe.ways, min(most or 0, len(classes))),
        shots=recipe.shots,
        queries=recipe.queries,
        rotations=rotations,
        jitter=recipe.jitter * is_training,
        seed=recipe.seed,
    )
    digest = hashlib.sha256(repr(list(classes)).encode())
    for pixels in classes.values():
        digest.update(pixels.numpy().data)
    return DrawnTasks(tasks, tuple(classes), digest.hexdigest()[:16])


def image_shape(recipe: Recipe) -> Shape:
    usual = PUBLIC[recipe.dataset].shape if recipe.dataset in PUBLIC else PHOTO
    return Shape(usual.channels, recipe.image_size or usual.size)


def load_classes(dataset: Dataset, part: Part, data: Path | None, shape: Shape) -> Classes:
    if dataset in PUBLIC:
        return _load_public(dataset, part, data, shape)
    if data is None:
        raise InputError("give --data: a folder with one subfolder of images for each class")
    return _load_folder(data, part, shape)


def class_split(dataset: Dataset) -> dict[Part, list[str]]:
    """The names of a public set's classes. Omniglot's are `alphabet/characterNN`."""
    splits = read_yaml(Path(__file__).with_name("class_splits.yaml"))

    def expanded(name: str) -> list[str]:
        if name not in splits["characters"]:
            return [name]
        return [f"{name}/character{n + 1:02}" for n in range(splits["characters"][name])]

    return {
        part: sorted(label for name in names for label in expanded(name))
        for part, names in splits[dataset].items()
    }


def require_disjoint(seen: Collection[str], unseen: Collection[str], both: str) -> None:
    if shared := sorted(map(repr, set(seen) & set(unseen))):
        raise InputError(
            f"classes in both {both}: {abridged(shared)}; a score is meaningful only on classes "
            "that training has not seen"
        )


def _load_public(dataset: Dataset, part: Part, data: Path | None, shape: Shape) -> Classes:
    """Pool every image and split by class name: a copy's own splits may be by image."""
    source, split = PUBLIC[dataset], class_split(dataset)
    if part not in split:
        raise InputError(f"{dataset} has no {part} classes")
    known = {label for labels in split.values() for label in labels}
    depth = split[part][0].count("/") + 1
    files = _one_copy([data] if data.is_file() else list_files(data)) if data else []

    def read() -> Iterator[tuple[str, Entry]]:
        for file in files if data else source.download():
            entries = (("/".join(e.folders[-depth:]), e) for e in read_entries(file))
            yield from ((label, entry) for label, entry in entries if label in known)

    classes = decoded(f"{source.name} {data and data.resolve()}", files, shape, read)
    if missing := [label for label in split[part] if label not in classes]:
        raise InputError(
            f"{data or 'the download'} lacks {source.name}'s classes {abridged(missing)}; "
            "for images of your own, use --recipe folder or --dataset folder"
        )
    return {label: classes[label] for label in split[part]}


def _one_copy(files: list[Path]) -> list[Path]:
    """An archive often lies beside its contents, which need not be decoded twice."""
    shown = [file for file in files if not file.name.startswith(".")]
    kinds = ([file for file in shown if file.suffix == kind] for kind in (".parquet", ".zip"))
    return next(filter(None, kinds), None) or photos_among(files)


def _load_folder(data: Path, part: Part, shape: Shape) -> Classes:
    """`data/<part>/<class>/` if it is laid out so, or else all of `data/<class>/`."""
    # A part has subfolders, which tells it from a class that happens to be named `train`.
    nested = {child.name.lower(): child for child in subfolders(data) if subfolders(child)}
    folders = {role: nested[name] for name, role in _PART_NAMES.items() if name in nested}
    if folders and part not in folders:
        raise InputError(f"{data} has no {part} classes; put their folders in {data / part}")
    classes = class_folders(folders.get(part, data))
    names = {folder: [child.name for child in subfolders(folder)] for folder in folders.values()}
    for one, other in combinations(names, 2):
        require_disjoint(names[one], names[other], f"{one} and {other}")
    entries = [(label, Entry(str(f), (), f)) for label, files in classes.items() for f in files]
    files = [file for files in classes.values() for file in files]
    return decoded(str(folders.get(part, data).resolve()), files, shape, lambda: entries)
