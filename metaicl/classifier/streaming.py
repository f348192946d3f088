"""Answering any number of inputs: shared among processes, and kept on disk until all are done.

Batches are fixed by the inputs alone. So a job gives the same rows whether it ran in one process or
in several, and whether or not it was killed on the way.
"""

import json
import os
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import batched, chain
from pathlib import Path
from tempfile import gettempdir, mkdtemp
from typing import IO

from accelerate import PartialState
from accelerate.utils import broadcast_object_list, gather_object
from filelock import FileLock, Timeout

from metaicl.classifier.columns import rejecting
from metaicl.data.export import Destination
from metaicl.data.tables import Row
from metaicl.digests import digest_of
from metaicl.errors import InputError
from metaicl.progress import note, progress
from metaicl.storage import writing

_LEAST_ANSWER_BYTES = 100


@dataclass(frozen=True)
class Work[Item]:
    batches: Iterable[Sequence[Item]]
    count: int
    answer: Callable[[Sequence[Item]], list[Row]]
    causes: object
    """All that decides the answers, besides the batch. Its repr is the same on every machine."""
    stamp: Callable[[Item], object] = lambda item: None
    """What would show that an item has changed, if its repr would not."""

    def run(
        self,
        processes: PartialState,
        destination: Destination,
        write: Callable[[Iterable[Row]], None],
        *,
        reject: float = 0,
        input_bytes: int = 0,
    ) -> None:
        """The main process calls `write` with the answers. For a file, all are then ready.

        Args:
            reject: The share of the rows that lose their label.
            input_bytes: Of the user's cells, which the output repeats.
        """
        causes = digest_of(self.causes, 32)
        if not processes.is_main_process:
            for turn in self._turns(processes, causes):
                self._shared(processes, turn, [])
            return
        with _journal(destination.path, causes) as journal:
            journal.require_room(
                self.count * _LEAST_ANSWER_BYTES + input_bytes * destination.is_plain_text
            )
            rows: Iterable[Row] = chain.from_iterable(self._lead(processes, journal, causes))
            rows = progress(rows, "Answering", self.count, delay=1, show=destination.has_bar)
            if destination.path or reject:
                deque(rows, maxlen=0)
                rows = journal
            write(rejecting(rows, reject) if reject else rows)

    def _lead(
        self, processes: PartialState, journal: "_Journal", causes: str
    ) -> Iterator[list[Row]]:
        """The main process says which batches need answers, and keeps them."""
        for turn in self._turns(processes, causes):
            keys = [digest_of([batch, *map(self.stamp, batch)], 32) for batch in turn]
            stored = list(map(journal.take, keys))
            answers = self._shared(processes, turn, [not rows for rows in stored])
            for key, old, new in zip(keys, stored, answers, strict=True):
                if not old:
                    journal.add(key, new)
                yield old or new
        journal.stop_taking()

    def _turns(self, processes: PartialState, causes: str) -> Iterator[Sequence[Sequence[Item]]]:
        """A batch for each process, or fewer at the end."""
        for turn in chain(batched(self.batches, processes.num_processes), [()]):
            is_alone = processes.num_processes == 1
            if not is_alone and len(set(gather_object([digest_of([causes, turn])]))) > 1:
                raise InputError("the processes have different inputs or models; give all the same")
            if turn:
                yield turn

    def _shared(
        self, processes: PartialState, turn: Sequence[Sequence[Item]], wanted: list[bool]
    ) -> list[list[Row]]:
        """Every process answers its own batch, if the main process's `wanted` says so."""
        me, [wanted] = processes.process_index, broadcast_object_list([wanted])
        own = self.answer(turn[me]) if me < len(turn) and wanted[me] else []
        return list(gather_object([own]))[: len(turn)]


class _Journal:
    """A line for each batch, in order. They are taken again as far as they match the batches."""

    def __init__(self, file: IO[bytes], shown_as: Path) -> None:
        self._file, self._shown_as = file, shown_as
        self._taken, self._is_taking = 0, True

    def require_room(self, size: int) -> None:
        free = shutil.disk_usage(self._file.name).free + os.fstat(self._file.fileno()).st_size
        if free < size:
            raise InputError(
                f"cannot write {self._shown_as}: that needs at least {size / 1e6:,.1f} MB, and its "
                f"disk has {free / 1e6:,.1f} MB free"
            )

    def take(self, key: str) -> list[Row]:
        """Nothing, from the first batch that is missing, was cut short or has changed."""
        start, line = self._file.tell(), self._file.readline()
        if self._is_taking and line.startswith(key.encode()) and line.endswith(b"]\n"):
            rows: list[Row] = json.loads(line[len(key) :])
            self._taken += len(rows)
            return rows
        self._file.seek(start)
        self.stop_taking()
        return []

    def stop_taking(self) -> None:
        if self._is_taking and self._taken:
            note(f"Going on after the {self._taken:,} rows that this command had labelled.")
        self._is_taking = False
        self._file.truncate()

    def add(self, key: str, rows: list[Row]) -> None:
        with writing(self._shown_as):
            self._file.write(f"{key}{json.dumps(rows)}\n".encode())
            self._file.flush()

    def __iter__(self) -> Iterator[Row]:
        with Path(self._file.name).open("rb") as file:
            for line in file:
                yield from json.loads(line[line.index(b"[") :])


@contextmanager
def _journal(output: Path | None, name: str) -> Iterator[_Journal]:
    """In a hidden folder beside the output. It stays only if the job fails with answers in it."""
    shown_as = output or Path(gettempdir())
    with writing(shown_as):
        folder = output.with_name(f".{output.name}.unfinished") if output else Path(mkdtemp())
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            (lock := FileLock(folder / "lock", blocking=False)).acquire()
        except Timeout:
            raise InputError(f"another command is writing {output}") from None
        (folder / name).touch()
        file = (folder / name).open("r+b")
    is_finished = False
    try:
        yield _Journal(file, shown_as)
        is_finished = True
    finally:
        with suppress(OSError):  # it tries again to write what a full disk refused
            file.close()
        lock.release()
        if is_finished or not output or not any(map(_has_a_batch, folder.iterdir())):
            shutil.rmtree(folder)


def _has_a_batch(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline().endswith(b"]\n")
