"""A builder for each task that was asked for, which builds or checks it on its own."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import ClassVar

from numpy.random import RandomState

from metaicl.data.collection import INSTRUCTION, Part
from metaicl.data.examples import Example
from metaicl.data.manifest import TaskRecord
from metaicl.data.splits import is_task_file, task_name
from metaicl.data.tables import is_table, read_rows
from metaicl.data.task_files import examples_in, files_by_seed
from metaicl.digests import digest_of, file_hash
from metaicl.errors import InputError
from metaicl.settings import Protocol, file_name, shipped

from .build import Built, build
from .config import TaskConfig
from .convert import BadRow, convert, open_split
from .flags import TableFlags
from .hub import waiting_when_limited
from .sources import Origin, TableSource, hub_origin, mirrored
from .templates import literal

ROWS_TO_CHECK = 100
CONVERTER_VERSION = 1
"""Raise this when the same config gives other rows, so that prepared tasks are built again."""
AUTHORS_COPY = "allenai/metaicl-data"
COPY_LICENCE = "cc-by-nc-4.0"
_NO_FLAGS = TableFlags()


@dataclass(frozen=True)
class Builder:
    name: str
    config: TaskConfig
    protocol: Protocol
    mirror: Path | None
    file: Path | None = None
    """The user's table or config. None for one of the paper's tasks."""
    cells_read: tuple[str, ...] = ()
    """The flags that choose a table's sheet and columns."""

    STORED_AS: ClassVar[str] = "Job"
    """Part of each stored fingerprint, so another word would have every task built again."""

    @property
    def shipped(self) -> bool:
        return self.file is None

    @property
    def _own_instruction(self) -> str:
        """Ours are read from our configs, so that collections of any age have them."""
        return "" if self.shipped else self.config.instruction

    def made_from(self, collection: Path) -> tuple[str, ...]:
        """The path is relative, so that it still holds when a project moves with its collection."""
        if self.file is None:
            return ()
        file, folder = self.file.resolve(), collection.resolve()
        path = os.path.relpath(file, folder) if file.drive == folder.drive else file
        return (Path(path).as_posix(), *self.cells_read)

    def local_origin(self) -> Origin | None:
        return self.config.source.local_origin(self.mirror)

    def remote_origin(self) -> Origin:
        return self.config.source.remote_origin()

    @contextmanager
    def _reading(self) -> Iterator[tuple[Origin, Origin | None]]:
        """The origin to read from, and the same again if it is local."""
        if local := self.local_origin():
            yield local, local
        else:
            with waiting_when_limited():
                yield self.remote_origin(), None

    def fingerprint(self, local: Origin | None) -> str:
        """Changes with the config and with a local source. It never needs the network."""
        unwritten = {"example", "mistake", *["instruction"] * (not self._own_instruction)}
        config = self.config.model_dump_json(exclude=unwritten)
        revision = local and local.revision
        return digest_of((CONVERTER_VERSION, self.STORED_AS, self.protocol, config, revision))

    def build(self, folder: Path, made_from: tuple[str, ...]) -> TaskRecord:
        """Write the task's files into a new folder."""
        folder.mkdir()
        with self._reading() as (origin, local):
            built = self.write(origin, folder)
        if self._own_instruction:
            (folder / INSTRUCTION).write_text(self._own_instruction + "\n", encoding="utf-8")
        return TaskRecord(
            type=built.type,
            shipped=self.shipped,
            made_from=made_from,
            protocol=self.protocol,
            version=self.config.version,
            source=origin.location,
            revision=origin.revision,
            credit=self.config.credit,
            licence=self.config.licence,
            rows=built.rows,
            notes=tuple(built.notes),
            fingerprint=self.fingerprint(local),
            files={path.name: file_hash(path) for path in sorted(folder.iterdir())},
        )

    def write(self, origin: Origin, folder: Path) -> Built:
        return build(self.config, origin, self.protocol, folder)

    def first_examples(self) -> list[Example]:
        """Convert the first rows of each of the source's splits, and write nothing."""
        with self._reading() as (origin, _):
            splits = self.config.source.splits().items()
            return [example for pair in splits for example in self._first_examples(origin, *pair)]

    def _first_examples(self, origin: Origin, part: Part, split: str) -> list[Example]:
        with open_split(self.config, split, origin) as cursor:
            rows, random = islice(cursor, ROWS_TO_CHECK), RandomState(self.config.seed)
            results = list(convert(self.config, rows, random, self.protocol))
            if part == "train" and cursor.count == 0:
                raise InputError(f"the source's {split} has no rows that can be read")
            bad = [result for result in results if isinstance(result, BadRow)]
            if bad and bad == results:
                raise InputError(f"none of the first rows can be used: {bad[-1].cause}")
        return [result for result in results if isinstance(result, Example)]


@dataclass(frozen=True)
class PreprocessedBuilder(Builder):
    """Copies a task's stored draws and test rows in place of converting its source.

    They come from the authors' copy of the 142 tasks: their own output, in their own layout.
    """

    STORED_AS = "PreprocessedJob"

    @classmethod
    def replacing(cls, builder: Builder) -> "PreprocessedBuilder":
        if not builder.shipped:
            raise InputError(f"{AUTHORS_COPY} holds only the paper's tasks, and not {builder.name}")
        licence = f"{builder.config.licence}; this copy: {COPY_LICENCE}"
        config = builder.config.model_copy(update={"licence": licence})
        return cls(builder.name, config, builder.protocol, builder.mirror)

    def local_origin(self) -> Origin | None:
        return mirrored(self.mirror / AUTHORS_COPY / "data" / self.name) if self.mirror else None

    def remote_origin(self) -> Origin:
        return hub_origin(AUTHORS_COPY)

    def write(self, origin: Origin, folder: Path) -> Built:
        source = Path(origin.location) if self.mirror else self._download(origin.revision)
        files = {
            "train": list(files_by_seed(source, "train").values()),
            "test": list(files_by_seed(source, "test").values())[:1],  # the same for every seed
        }
        if not files["train"]:
            raise InputError(f"{source} has no file named like {self.name}_16_100_train.jsonl")
        notes: list[str] = []
        rows = {
            part: max(_copy(path, folder / file_name(path.name), notes) for path in paths)
            for part, paths in files.items()
            if paths
        }
        return Built(self.config.type or "free-form", rows, notes)

    def _download(self, revision: str) -> Path:
        from huggingface_hub import snapshot_download

        patterns = [f"data/{self.name}/*_{part}.jsonl" for part in ("train", "test")]
        copy = snapshot_download(
            AUTHORS_COPY, repo_type="dataset", revision=revision, allow_patterns=patterns
        )
        return Path(copy, "data", self.name)


def _copy(source: Path, target: Path, notes: list[str]) -> int:
    """Copy the rows that a collection can hold, and return how many they are."""
    kept, causes = 0, []
    with target.open("w", encoding="utf-8") as file:
        for placed in read_rows(source, ()):
            try:
                [example] = examples_in(source, [placed])
            except InputError as error:
                causes.append(str(error))
            else:
                row = {"input": example.input, "output": example.output, "options": example.options}
                file.write(json.dumps(row) + "\n")
                kept += 1
    if causes:
        notes.append(f"bad rows left out: {len(causes):,}, first {causes[0]}")
    return kept


def builders_for(
    entries: Iterable[str], protocol: Protocol, mirror: Path | None, flags: TableFlags = _NO_FLAGS
) -> list[Builder]:
    """A builder for each entry: the name of one of our tasks, a task's YAML file, or a table."""
    if mirror is not None and not mirror.is_dir():
        raise InputError(f"the mirror {mirror} is not a folder")
    owners: dict[str, str] = {}
    for entry in entries:
        owner = owners.setdefault(task_name(entry).casefold(), entry)
        if owner != entry:
            raise InputError(f"{owner} and {entry} would be the same task; rename one")
    return [_builder(entry, protocol, mirror, flags) for entry in owners.values()]


def _builder(entry: str, protocol: Protocol, mirror: Path | None, flags: TableFlags) -> Builder:
    name, path = task_name(entry), Path(entry)
    if not is_task_file(entry):
        return Builder(name, TaskConfig.read(_shipped_config(name), protocol), protocol, mirror)
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    if path.name.startswith("."):
        raise InputError(f"{path}: a task is named after its file, and cannot start with a dot")
    if is_table(path):
        return Builder(name, _table_config(path, flags), protocol, mirror, path, flags.cells_read())
    return Builder(name, TaskConfig.read(path, protocol), protocol, mirror, path)


def _shipped_config(name: str) -> Path:
    ours = shipped("task")
    if name not in ours:
        guess = "".join(f" (did you mean {close}?)" for close in get_close_matches(name, ours, 1))
        raise InputError(
            f"unknown task {name!r}{guess}: give a name that `metaicl tasks` lists, or a file "
            "ending in .csv, .tsv, .xlsx, .json, .jsonl, .parquet or .yaml"
        )
    return ours[name]


def _table_config(path: Path, flags: TableFlags) -> TaskConfig:
    train_share = round(1 - flags.test_fraction, 12)  # 1 - 0.9 is just under 0.1
    values = {
        "type": flags.type,
        "source": TableSource(train=str(path), table=flags),
        "options": [literal(option) for option in flags.options or ()] or None,
        "carve_out": {"train": train_share} if train_share < 1 else None,
        "seed": flags.seed,
    }
    return TaskConfig.parse(values)
