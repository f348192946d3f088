"""Rows that wait in a temporary file, so that they take no memory and can be read again."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import batched, chain
from pathlib import Path
from typing import IO

from metaicl.storage import writing


@dataclass(frozen=True)
class Waiting[T]:
    _file: IO[bytes]
    _end: int

    def batches(self) -> Iterator[tuple[T, ...]]:
        place = 0
        while place < self._end:
            self._file.seek(place)  # another reading may have moved it
            batch, place = pickle.load(self._file), self._file.tell()
            yield batch

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self.batches())


@contextmanager
def waiting[T](items: Iterable[T], batch_size: int) -> Iterator[Waiting[T]]:
    with ExitStack() as stack:
        # Closing is inside too, since it tries again to write what a full disk refused.
        with writing(Path(tempfile.gettempdir())), ExitStack() as unless_written:
            file = unless_written.enter_context(tempfile.TemporaryFile())
            for batch in batched(items, batch_size):
                pickle.dump(batch, file)
            file.flush()
            stack.push(unless_written.pop_all())
        yield Waiting(file, file.tell())
