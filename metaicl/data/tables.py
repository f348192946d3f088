"""The one reader of users' files: CSV, TSV, Excel, JSON, JSON Lines and Parquet."""

import json
import reprlib
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path
from typing import Any

from metaicl.data.delimited import Delimited, Records
from metaicl.errors import InputError
from metaicl.progress import note

Row = dict[str, Any]
Rows = Iterator[tuple[str, Row]]
"""Each row with its place in the file, such as "row 7"."""

LARGEST_FILE = 2**30
"""Of those that are read whole, in bytes."""
_READ_WHOLE = ".json", ".xlsx"
_LONGEST_FIRST_LINE = 2**26


@dataclass(frozen=True, slots=True)
class Number:
    """A fraction in JSON, as it was typed: the label 1.10 is not the label 1.1."""

    text: str

    def __repr__(self) -> str:
        return self.text


class FailedFormula(str):
    """A cell such as #N/A in a workbook. It is passed through, but is no text and no label."""


@dataclass(frozen=True)
class Table:
    rows: Rows
    """With the columns named as they are in the file. An empty row keeps its place."""
    names: Sequence[str] = ()
    """The header's. In JSON, each row names its own columns."""
    separator: str = ","
    """What a CSV made from this table should have, to open in the same spreadsheet program."""
    needs_mark: bool = False
    """Whether that CSV also needs a byte-order mark, without which Excel spoils its accents."""
    header_place: str = "row 1"


@dataclass(frozen=True)
class _Request:
    path: Path
    required: Sequence[str]
    sheet: str | None
    encoding: str | None
    keeps_spaces: bool

    def is_header(self, cells: Sequence[object]) -> bool:
        names = {column_name(str(cell)) for cell in cells} - {""}
        return bool(names) and names.issuperset(map(column_name, self.required))


def open_table(
    path: Path,
    required: Sequence[str],
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    keeps_spaces: bool = True,
) -> Table:
    """Find the header that names the `required` columns. The rows are read as they are wanted."""
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise InputError(f"{path}: expected a file ending in {', '.join(_READERS)}")
    with _reading(path, encoding):
        table = reader(_Request(path, required, sheet, encoding, keeps_spaces))

    def rows() -> Rows:
        with _reading(path, encoding):
            yield from table.rows

    return replace(table, rows=rows())


def read_rows(
    path: Path, required: Sequence[str], *, sheet: str | None = None, encoding: str | None = None
) -> Rows:
    """The rows that are not empty, with the columns named as `column_name` spells them."""
    table = open_table(path, required, sheet=sheet, encoding=encoding, keeps_spaces=False)
    for place, row in table.rows:
        if not all(map(is_blank, row.values())):
            yield place, {column_name(name): cell for name, cell in row.items()}


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def require_small(path: Path, *, may_stream: bool = False) -> None:
    """`may_stream` says that the caller holds only a few rows at a time."""
    if not path.is_file() or (size := path.stat().st_size) <= LARGEST_FILE:
        return
    advice = "split it or, for a task, use `metaicl prepare`"
    if may_stream and path.suffix.lower() in _READ_WHOLE:
        advice = "save it as CSV, JSON Lines or Parquet, which may have any size"
    elif may_stream:
        with path.open("rb") as file:
            start = file.read(_LONGEST_FIRST_LINE)
        if path.suffix.lower() == ".parquet" or b"\n" in start or b"\r" in start:
            return
        advice = "its first line does not end, so it cannot be read row by row"
    raise InputError(
        f"{path} has {size / 2**30:.1f} GiB, and the limit for a file that is read whole is "
        f"{LARGEST_FILE / 2**30:.0f} GiB; {advice}"
    )


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def plain(cell: Any) -> Any:
    """A cell from numpy or pandas as Python's own type. Each way to store nothing gives None."""
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    is_nothing = isinstance(cell, FailedFormula) or type(cell).__name__ == "NAType" or cell != cell
    return None if is_nothing else cell


def as_text(cell: object, name: str) -> str:
    """A cell as it was typed, whatever type its format gave it. `name` is for the error."""
    if type(cell) is str:
        return cell
    if (cell := plain(cell)) is None:
        return ""
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, _SCALARS):
        return str(cell)
    raise InputError(f"{name} must be text, not {reprlib.repr(cell)}")


def whole(cell: object) -> object:
    """Spreadsheets store 3 as 3.0, and so does pandas in a column with an empty cell."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e16 else cell


def parse_json(text: str) -> Any:
    return _JSON.decode(text)


@lru_cache(maxsize=4096)
def column_name(name: str) -> str:
    """The one spelling of a name, however a header has it."""
    return unicodedata.normalize("NFC", " ".join(name.split()).lower())


def column_names(names: Iterable[str]) -> list[str]:
    columns = [column_name(name) for name in names]
    named = [column for column in columns if column]
    if len(set(named)) < len(named):
        twice = next(column for column in named if named.count(column) > 1)
        raise InputError(f"two columns are named {twice!r}; rename one")
    return columns


def distinct_names(header: Sequence[object], required: Sequence[str]) -> list[str]:
    """A name for each column. Only those that we read must have had one of their own."""
    typed = [str(name).strip() or f"(unnamed {n})" for n, name in enumerate(header, 1)]
    wanted = set(map(column_name, required))
    column_names(name for name in typed if column_name(name) in wanted)
    names: dict[str, str] = {}
    for position, name in enumerate(typed, 1):
        while column_name(name) in names:
            name += f" (column {position})"
        names[column_name(name)] = name
    return list(names.values())


@contextmanager
def _reading(path: Path, encoding: str | None) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        advice = (
            "--encoding is for every file, but predict also has --demonstrations-encoding"
            if encoding
            else "save the file as UTF-8, or name its encoding with --encoding, such as cp1252 "
            "or utf-16"
        )
        raise InputError(f"{path}: the encoding is not {encoding or 'UTF-8'}; {advice}") from None
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _read_delimited(request: _Request) -> Table:
    encoding = request.encoding or "utf-8"
    file = Delimited.find(request.path, encoding, request.is_header)
    if file is None:
        with request.path.open(encoding=encoding) as lines:
            first = next(filter(str.strip, lines), "").strip("\ufeff \n")
        found = f"the file starts with {first[:80]!r}" if first else "it is empty"
        raise _no_header(request, found)
    file = file if request.keeps_spaces else replace(file, skips_spaces=True)
    table = _under_header(file.records(), request.required, file.separator)
    return replace(
        table,
        # Under another separator, their spreadsheet would split cells, and might run a piece.
        separator=file.separator if request.path.suffix.lower() == ".csv" else ",",
        needs_mark=file.has_mark or "é".encode(encoding, "replace") != "é".encode(),
    )


def _read_workbook(request: _Request) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with request.path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            if request.sheet is not None and request.sheet not in book.sheet_names:
                sheets = _listed(book.sheet_names)
                raise InputError(f"there is no sheet {request.sheet!r}; the sheets are {sheets}")
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            names, starts = [request.sheet] if request.sheet else shown, []
            for name in names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                if any(map(request.is_header, rows)):
                    if len(names) > 1:
                        note(f"{request.path}: reading the sheet {name!r}; --sheet names another.")
                    return _sheet_table(rows, request)
                first = next(filter(any, rows), [])
                starts.append(
                    f"the sheet {name!r} starts with {str(first)[1:-1][:80] or 'nothing'}"
                )
    except CalamineError as error:
        raise InputError(f"not an Excel workbook that can be read: {error}") from None
    raise _no_header(request, "; ".join(starts))


def _sheet_table(rows: Iterable[Sequence[object]], request: _Request) -> Table:
    from python_calamine import CellError

    def stored(cell: object) -> object:
        return FailedFormula(cell.value) if isinstance(cell, CellError) else whole(cell)

    records = ((place, list(map(stored, cells))) for place, cells in _numbered(rows))
    below = dropwhile(lambda record: not request.is_header(record[1]), records)
    return replace(_under_header(below, request.required, ","), needs_mark=True)


def _no_header(request: _Request, found: str) -> InputError:
    advice = "Other names are given with --input-column and --output-column"
    return InputError(
        f"there must be a header row that names the columns {_listed(request.required)}; "
        f"{found}. {advice}"
    )


def _under_header(records: Records, required: Sequence[str], separator: str) -> Table:
    """Rows from a format whose first record names the columns."""
    header_place, header = next(records)
    names = distinct_names(header, required)
    named = max(position for position, name in enumerate(header, 1) if not is_blank(name))
    # A stray separator pushes text into an empty last column, and only a blank past it.
    last_may_be_empty = column_name(names[named - 1]) not in map(column_name, required)

    def rows() -> Rows:
        first_width = 0
        for place, cells in _up_to_the_last_row(records, len(header)):
            first_width = first_width or len(cells)
            is_longer = len(cells) > max(len(header), first_width)
            is_regular = len(cells) == len(header) == first_width
            beyond = cells[named - last_may_be_empty * is_longer :]
            if not is_regular and any(map(str.strip, beyond)):
                advice = f"put text that has {separator!r} in double quotes"
                raise InputError(f"{place}: more cells than the header has names; {advice}")
            # In files that were joined, a byte-order mark is still in front of a later header.
            if cells[1:] == header[1:] and cells and str(cells[0]).strip('\ufeff"') == header[0]:
                raise InputError(f"{place}: the header is repeated here; remove that row")
            row = dict(zip(names, cells + [""] * (named - len(cells)), strict=False))
            for name in names[named:]:
                if is_blank(row.get(name, name)):
                    del row[name]
            yield place, row

    return Table(rows(), names[:named], header_place=header_place)


def _up_to_the_last_row(records: Records, width: int) -> Records:
    """Without the empty rows at the end. An empty line is a row only if there is one column."""
    empty: list[tuple[str, list[Any]]] = []
    for place, cells in records:
        if not all(map(is_blank, cells)) or len(cells) == width == 1:
            yield from empty
            yield place, cells
            empty.clear()
        elif len(cells) > 1 or width == 1:
            empty.append((place, []))


def _read_json_lines(request: _Request) -> Table:
    def items() -> Iterator[tuple[str, object]]:
        with request.path.open(encoding=request.encoding or "utf-8") as file:
            for number, line in enumerate(file, 1):
                if text := line.removeprefix("\ufeff").rstrip():
                    yield f"line {number}", _decode(text, number)

    return Table(_self_named(items(), request.required))


def _read_json(request: _Request) -> Table:
    items = _decode(request.path.read_text(request.encoding or "utf-8").removeprefix("\ufeff"), 1)
    if not isinstance(items, list):
        raise InputError("expected a JSON list of rows")
    return Table(_self_named(_numbered(items), request.required))


def _decode(text: str, first_line: int) -> Any:
    try:
        return parse_json(text)
    except json.JSONDecodeError as error:
        if "\0" in text:
            raise UnicodeError from None
        raise InputError(
            f"line {first_line + error.lineno - 1}: not valid JSON: {error.msg} (one list of rows "
            "belongs in a .json file, and a file with one row a line must end in .jsonl)"
        ) from None


def _read_parquet(request: _Request) -> Table:
    import pyarrow.parquet as parquet

    def items() -> Iterator[object]:
        with parquet.ParquetFile(request.path) as file:
            yield from (row for batch in file.iter_batches(4096) for row in batch.to_pylist())

    names = parquet.read_schema(request.path).names
    return Table(_self_named(_numbered(items()), request.required), names)


def _self_named(items: Iterable[tuple[str, object]], required: Sequence[str]) -> Rows:
    """Rows from a format in which each names its own columns, or is a bare input."""
    for place, item in items:
        row = {next(iter(required), "input"): item} if isinstance(item, str | None) else item
        if not isinstance(row, dict):
            raise InputError(f"{place}: expected an object with {_listed(required)}")
        if len(set(map(column_name, row))) < len(row):
            raise InputError(f"{place}: two columns differ only in case or spaces; rename one")
        yield place, row


def _numbered(items: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    return ((f"row {number}", item) for number, item in enumerate(items, 1))


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(repr, names))


_SCALARS = (str, int, float, Number, Decimal, date, time, timedelta)
_JSON = json.JSONDecoder(parse_float=Number)

_READERS: Mapping[str, Callable[[_Request], Table]] = {
    ".csv": _read_delimited,
    ".tsv": _read_delimited,
    ".txt": _read_delimited,
    ".xlsx": _read_workbook,
    ".json": _read_json,
    ".jsonl": _read_json_lines,
    ".parquet": _read_parquet,
}
