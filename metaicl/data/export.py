"""Writing rows for the user as they come, in the format that the file's name asks for."""

import csv
import json
import math
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from metaicl.data.tables import Number
from metaicl.data.waiting import waiting
from metaicl.errors import InputError
from metaicl.storage import replacing, require_replaceable

Rows = Iterable[Mapping[str, Any]]

EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CHARACTERS = 2**20 - 1, 2**14, 2**15 - 1

# A spreadsheet runs a cell that starts like this. A plain number is harmless.
_FORMULA = re.compile(r"(?![+-]\d[\d.,]*([eE][+-]?\d+)?%?\Z)(\s*[=+\-@＝＋－＠]|[\t\r])")  # noqa: RUF001
_BY_LABEL = ("scores", "probabilities")
_PARQUET_GROUP = 8192
_TIME_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss"}


@dataclass(frozen=True)
class Layout:
    names: Sequence[str]
    """The columns, which every row has in this order."""
    separator: str = ","
    has_mark: bool = False
    """Whether a CSV or TSV starts with a byte-order mark."""


@dataclass(frozen=True)
class Destination:
    """Where a command's rows go: a file, or else standard output."""

    path: Path | None
    job: object
    overwrite: bool

    @property
    def is_sheet(self) -> bool:
        return self._ending in (".csv", ".tsv", ".xlsx")

    @property
    def is_plain_text(self) -> bool:
        return self._ending in (".csv", ".tsv", ".json", ".jsonl")

    @property
    def has_bar(self) -> bool:
        """Printed rows would break a progress bar."""
        return bool(self.path) or not sys.stdout.isatty()

    def require_usable(self, being_read: Iterable[Path] = ()) -> None:
        if not (path := self.path) or os.environ.get("RANK", "0") != "0":  # only the first writes
            return
        if self._ending not in _WRITERS or path.is_dir():
            raise InputError(f"cannot write {path}: name a file ending in {', '.join(_WRITERS)}")
        if path.exists() and any(map(path.samefile, filter(Path.exists, being_read))):
            raise InputError(f"--output would overwrite {path}, which is being read")
        require_replaceable(path, self.job, overwrite=self.overwrite)

    def write(self, rows: Rows, layout: Layout) -> None:
        if self.path:
            with replacing(self.path, self.job, overwrite=self.overwrite) as draft:
                export(rows, draft, layout)
        else:
            for row in rows:
                print(json_line(row))

    @property
    def _ending(self) -> str:
        return self.path.suffix.lower() if self.path else ""


def require_room(path: Path, number: int, row: Mapping[str, Any]) -> None:
    """Refuse a row, counted from 1, that the format would cut short."""
    if path.suffix.lower() != ".xlsx":
        return
    advice = "which is more than Excel holds; name a .csv as --output"
    if number > EXCEL_ROWS or len(row) > EXCEL_COLUMNS:
        raise InputError(f"the table has {number:,} rows and {len(row):,} columns, {advice}")
    for name, cell in row.items():
        if (length := len(_text(cell))) > EXCEL_CHARACTERS:
            raise InputError(f"the column {name!r} needs {length:,} characters, {advice}")


def export(rows: Rows, path: Path, layout: Layout | None = None) -> None:
    """Write straight to `path`, which is usually a draft. The default layout is the first row's."""
    if layout is None:
        rows = list(rows)
        layout = Layout(list(rows[0]) if rows else [])
    _WRITERS[path.suffix.lower()](rows, path, layout)


def json_line(value: object, ensure_ascii: bool = True) -> str:
    """Valid JSON: NaN becomes null, and what JSON has no type for, such as a date, becomes text."""
    if isinstance(value, Mapping):
        pairs = ([json_line(part, ensure_ascii) for part in (str(k), v)] for k, v in value.items())
        return "{" + ", ".join(map(": ".join, pairs)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(json_line(item, ensure_ascii) for item in value) + "]"
    if isinstance(value, float) and not math.isfinite(value):
        return "null"
    if isinstance(value, Number):
        return value.text
    return json.dumps(value, default=str, ensure_ascii=ensure_ascii)


def _text(value: object) -> str:
    if isinstance(value, list | tuple | dict | bool):
        value = json_line(value, ensure_ascii=False)
    text = "" if value is None or value != value else str(value)
    return text.encode(errors="backslashreplace").decode()  # JSON can hold half a character


def _write_json_lines(rows: Rows, path: Path, layout: Layout) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json_line(row) + "\n" for row in rows)


def _write_json(rows: Rows, path: Path, layout: Layout) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        file.writelines(f"{',' if n else ''}\n  {json_line(row)}" for n, row in enumerate(rows))
        file.write("\n]\n")


def _write_csv(rows: Rows, path: Path, layout: Layout) -> None:
    def cell(value: object) -> str:
        return "'" * bool(isinstance(value, str) and _FORMULA.match(value)) + _text(value)

    with path.open("w", encoding="utf-8-sig" if layout.has_mark else "utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=layout.separator)
        writer.writerow(map(cell, layout.names))
        writer.writerows(map(cell, row.values()) for row in rows)


def _write_tsv(rows: Rows, path: Path, layout: Layout) -> None:
    _write_csv(rows, path, replace(layout, separator="\t"))


def _write_workbook(rows: Rows, path: Path, layout: Layout) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory(dir=path.parent) as scratch:
        book = Workbook(path, {"constant_memory": True, "use_zip64": True, "tmpdir": scratch})
        sheet = book.add_worksheet()
        codes = {str: "@", **_TIME_FORMATS}
        formats = {kind: book.add_format({"num_format": code}) for kind, code in codes.items()}
        for column, name in enumerate(layout.names):
            _write_cell(sheet, (0, column), name, formats)
        for number, row in enumerate(rows, 1):
            require_room(path, number, row)
            for column, cell in enumerate(row.values()):
                _write_cell(sheet, (number, column), cell, formats)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError that it wraps


def _write_cell(sheet: Any, at: tuple[int, int], cell: Any, formats: Mapping[Any, Any]) -> None:
    """Text is stored as text, so it never becomes a formula, a link or a number."""
    if isinstance(cell, bool):
        sheet.write_boolean(*at, cell)
    elif isinstance(cell, int | float | Number) and abs(_double(cell)) < 1e15:  # Excel's digits
        sheet.write_number(*at, _double(cell))
    elif type(cell) in _TIME_FORMATS and _is_excels_time(cell):
        sheet.write_datetime(*at, cell, formats[type(cell)])
    elif (text := _text(cell)).startswith("<r>"):  # which XlsxWriter would take for markup
        sheet.write_rich_string(*at, text[0], text[1], text[2:], formats[str])
    elif text:
        sheet.write_string(*at, text, formats[str])


def _double(cell: Any) -> Any:
    return float(cell.text) if isinstance(cell, Number) else cell


def _is_excels_time(cell: object) -> bool:
    return getattr(cell, "tzinfo", None) is None and getattr(cell, "year", 9999) > 1900


def _write_parquet(rows: Rows, path: Path, layout: Layout) -> None:
    import pyarrow as arrow
    import pyarrow.parquet as parquet

    def column(name: str, batch: Rows, kind: arrow.DataType | None) -> arrow.Array:
        cells = (row[name] for row in batch)
        if kind == arrow.string():
            return arrow.array((cell if cell is None else _text(cell) for cell in cells), kind)
        return arrow.array(list(map(_double, cells)), kind)

    def fits(name: str, batch: Rows, kind: arrow.DataType) -> bool:
        with suppress(*refusals):
            column(name, batch, kind)
            return True
        return False

    def kind_of(name: str, batch: Sequence[Mapping[str, Any]]) -> arrow.DataType:
        # Left to itself, Arrow makes a column of every key in any row's mapping.
        is_by_label = name in _BY_LABEL and isinstance(batch[0][name], Mapping)
        with suppress(*refusals):
            return column(name, batch, by_label if is_by_label else None).type
        return arrow.string()

    def unified(name: str, kinds: set[arrow.DataType]) -> arrow.DataType:
        schemas = [arrow.schema([("", each)]) for each in sorted(kinds or {arrow.null()}, key=str)]
        with suppress(*refusals):
            [found] = schema = arrow.unify_schemas(schemas, promote_options="permissive")
            parquet.write_table(schema.empty_table(), arrow.BufferOutputStream())
            if len(kinds) < 2 or all(fits(name, batch, found.type) for batch in kept.batches()):
                return found.type
        return arrow.string()

    refusals = arrow.ArrowException, OverflowError, UnicodeError  # JSON allows more than Parquet
    by_label = arrow.map_(arrow.string(), arrow.float64())
    with waiting(rows, _PARQUET_GROUP) as kept:
        # A column's type depends on all of its cells.
        found = {tuple(kind_of(name, batch) for name in layout.names) for batch in kept.batches()}
        schema = arrow.schema(
            (_text(name), unified(name, {kinds[place] for kinds in found}))
            for place, name in enumerate(layout.names)
        )
        with parquet.ParquetWriter(path, schema) as writer:
            for batch in kept.batches():
                columns = map(column, layout.names, repeat(batch), schema.types)
                writer.write_table(arrow.table(list(columns), schema=schema))


_WRITERS: Mapping[str, Callable[[Rows, Path, Layout], None]] = {
    ".csv": _write_csv,
    ".tsv": _write_tsv,
    ".xlsx": _write_workbook,
    ".json": _write_json,
    ".jsonl": _write_json_lines,
    ".parquet": _write_parquet,
}
