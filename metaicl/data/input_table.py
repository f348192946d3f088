"""A file of inputs on its way to an output that has the user's columns and then ours."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from metaicl.data.examples import Example
from metaicl.data.export import Destination, Layout, require_room
from metaicl.data.parsing import Columns, Labelled, Source, rows_and_inputs
from metaicl.data.tables import Row, Table, column_name
from metaicl.data.waiting import Waiting, waiting
from metaicl.errors import located

_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class InputTable:
    rows: Waiting[tuple[str, Row, Example]]
    """Parsed and checked, each with its place and its input."""
    count: int
    characters: int
    """In all the inputs."""
    names: Mapping[str, str]
    """The user's columns, by their `column_name`."""
    _table: Table

    def examples(self) -> Iterator[Example]:
        return (example for _, _, example in self.rows)

    def write_beside(
        self, cells: Iterable[Row], ours: Sequence[str], destination: Destination
    ) -> None:
        """All of the user's rows, each with its cells of our columns."""
        self.write(zip((row for _, row, _ in self.rows), cells, strict=True), ours, destination)

    def write(
        self, pairs: Iterable[tuple[Row, Row]], ours: Sequence[str], destination: Destination
    ) -> None:
        """Each pair is one of the user's rows, and the cells of our columns for it."""
        theirs = _names_beside(self.names, set(map(column_name, ours)))
        blank = dict.fromkeys([*theirs.values(), *ours])
        rows = (
            blank | {theirs[column_name(name)]: cell for name, cell in row.items()} | cells
            for row, cells in pairs
        )
        destination.write(rows, Layout(list(blank), self._table.separator, self._table.needs_mark))


@contextmanager
def open_inputs(
    path: Path, labelled: Labelled, columns: Columns, output: Path | None
) -> Iterator[InputTable]:
    """Parse the whole file now, so that a bad last row is found before any work is spent."""
    source = Source.open(path, "inputs", columns, labelled=False)
    names = {column_name(name): name for name in source.table.names}
    count = characters = 0

    def checked() -> Iterator[tuple[str, Row, Example]]:
        nonlocal count, characters
        for count, (place, row, example) in enumerate(rows_and_inputs(source, labelled), 1):
            characters += len(example.input)
            for name in row:
                names.setdefault(column_name(name), name)
            if output:
                with located(place):
                    require_room(output, count, row)
            yield place, row, example

    with waiting(checked(), _ROWS_AT_ONCE) as rows:
        yield InputTable(rows, count, characters, names, source.table)


def _names_beside(theirs: Mapping[str, str], ours: set[str]) -> dict[str, str]:
    """A column of the user's that has the name of one of ours is marked."""
    taken, names = {*theirs, *ours}, {}
    for key, name in theirs.items():
        while key in ours and column_name(name) in taken:
            name += " (given)"
        taken.add(column_name(name))
        names[key] = "input" if key == "input" else name  # programs read it, however it was typed
    return names
