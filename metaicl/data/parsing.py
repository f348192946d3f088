"""The one parser of demonstrations and inputs: a list, a DataFrame, a Dataset or a file."""

import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from pydantic import Field, field_validator

from metaicl.data.examples import (
    Example,
    Spellings,
    check_example,
    check_option_count,
    check_text,
    label_key,
    list_in_cell,
    task_type_of,
)
from metaicl.data.labels import NO_LABEL, check_for_slips, check_lists, labels_in_cell
from metaicl.data.tables import (
    Number,
    Row,
    Rows,
    Table,
    as_text,
    column_name,
    distinct_names,
    is_blank,
    is_table,
    open_table,
    plain,
    read_rows,
    require_small,
    whole,
)
from metaicl.errors import InputError, located
from metaicl.progress import note
from metaicl.settings import Settings

Demonstrations = Iterable[Mapping[str, Any] | Example] | str | os.PathLike[str]
Inputs = Iterable[str | Mapping[str, Any] | Example | None] | os.PathLike[str]


class Columns(Settings):
    """Where a user's table has what we read."""

    input_column: tuple[str, ...] = Field(("input",), min_length=1)
    """The column with the text to label. Several are joined with a space."""
    output_column: str = "output"
    """The column with the label or answer."""
    options_column: str | None = None
    """The column with a row's own candidates. Default: `options`, if the text is in `input`."""
    sheet: str | None = None
    """The sheet of an .xlsx file. Default: the first that has the columns."""
    encoding: str | None = None
    """The encoding of a text file, such as cp1252 or utf-16. Default: UTF-8."""

    @field_validator("input_column", mode="before")
    @classmethod
    def _one_name_needs_no_list(cls, names: object) -> object:
        return (names,) if isinstance(names, str) else names

    @field_validator("encoding")
    @classmethod
    def _is_an_encoding(cls, name: str | None) -> str | None:
        try:
            "text".encode(name or "utf-8")
        except LookupError:
            raise ValueError("unknown encoding; usual ones are utf-8, cp1252 and utf-16") from None
        return name

    @property
    def own_options(self) -> str | None:
        """In a table that was not made for us, a column named `options` means something else."""
        is_ours = list(map(column_name, self.input_column)) == ["input"]
        return self.options_column or ("options" if is_ours else None)

    def needed(self, labelled: bool) -> list[str]:
        others = [self.output_column] if labelled else filter(None, [self.options_column])
        return [*self.input_column, *others]


_OURS = Columns()


class Options(tuple[str, ...]):
    """Labels as text, which remember the values that the user gave for them."""

    values: Mapping[str, object]

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        texts: dict[object, str] = {}
        for text, value in values.items():
            if texts.setdefault(value, text) != text:  # `1 == True`, so they would share a score
                raise InputError(f"the labels {texts[value]} and {text} are equal; use one of them")
        options = cls(values)
        options.values = values
        return options


@dataclass(frozen=True)
class Labelled:
    """All that the user has said about a job's labels."""

    demonstrations: list[Example]
    options: tuple[str, ...]
    """The candidates for an input that has none of its own. Empty if there is no choice."""
    descriptions: Mapping[str, str]
    values: Mapping[str, object]
    """Each label as the user gave it: text, a number or a truth value."""
    places: Sequence[tuple[int, str]] = ()
    """Nothing, or each demonstration's row: its index, and what errors call it."""
    are_listed: bool = False
    """Whether the user gave the options, which are otherwise the demonstrations' outputs."""
    has_several: bool = False
    """Whether a row may have several labels. It then gives one demonstration for each."""
    label_separator: str | None = None

    def value_of(self, label: str, example: Example) -> object:
        """One of the example's options, which may be its own, as the user gave it."""
        values = example.options.values if isinstance(example.options, Options) else self.values
        return values.get(label, label)


UNLABELLED = Labelled([], ("any",), {}, {})
"""For inputs that are to be read, but not labelled."""


@dataclass(frozen=True)
class Source:
    """Rows that the user gave, with the name that errors call them by."""

    name: str
    table: Table
    columns: Columns
    labelled: bool

    @classmethod
    def open(cls, given: object, what: str, columns: Columns, *, labelled: bool) -> Self:
        """`what` is the name of the argument that was given."""
        needed = columns.needed(labelled)
        if isinstance(given, os.PathLike) or (isinstance(given, str) and is_table(Path(given))):
            require_small(path := Path(given).expanduser(), may_stream=not labelled)
            table = open_table(path, needed, sheet=columns.sheet, encoding=columns.encoding)
            if table.header_place.split()[1] != "1":
                note(
                    f"{path}: the header is in {table.header_place}, so rows above it are not read."
                )
            return cls(str(path), replace(table, rows=_rows_of(path, table)), columns, labelled)
        names, items = _in_memory(given, what, needed)
        placed = ((f"{what}[{index}]", item) for index, item in enumerate(items))
        return cls(what, Table(placed, names), columns, labelled)

    def parsed(self) -> Iterator[tuple[str, Row, Example, object]]:
        """Each row's place, its cells, its example, and its label as the user gave it."""
        names = dict.fromkeys(self.table.names)
        self._require_columns(names)
        for place, row in self.table.rows:
            if isinstance(row, Mapping) and not self.table.names:
                names |= dict.fromkeys(row)
            with located(place):
                example, value = _parse(row, self.columns, self.labelled)
            if example.input and not isinstance(row, Mapping):
                names |= dict.fromkeys(self.columns.needed(self.labelled))
            yield place, row, example, value
        self._require_columns(names)  # or a mistyped name would pass for empty cells

    def _require_columns(self, names: Iterable[object]) -> None:
        present = {column_name(str(name)): str(name) for name in names}
        for name in self.columns.needed(self.labelled) if present else ():
            if column_name(name) not in present:
                listed = ", ".join(present.values())
                raise InputError(
                    f"{self.name}: there is no column {name!r}; the columns are {listed}"
                )


def read_labelled(
    demonstrations: Demonstrations,
    options: Iterable[object] | None,
    columns: Columns,
    label_separator: str | None = None,
) -> Labelled:
    """`options` lists the labels, or maps each to its description. Default: the outputs."""
    listed = _listed_options(options)
    source = Source.open(demonstrations, "demonstrations", columns, labelled=True)
    source, has_several = _one_label_a_row(source, label_separator, listed)
    rows, places = _labelled_rows(source, has_several)
    # Rows whose own options all agree have listed the labels too.
    own = {example.options for example, _ in rows if example.options}
    spelling = Spellings(
        (e.output for e, _ in rows), listed or (next(iter(own)) if len(own) == 1 else ())
    )
    shown = [_respelled(example, spelling) for example, _ in rows]
    values = {
        example.output: example.output if type(value) is str else value
        for example, (_, value) in zip(shown, rows, strict=True)
    }
    keys = set(map(label_key, listed))
    for label in (label for label in values if label not in listed and label_key(label) in keys):
        raise InputError(f"the label {label!r} could be several of the options; spell it as one")
    if not listed and not own:
        check_for_slips(values, has_several)
    labels = listed if options is not None else Options.of(values if len(values) > 1 else {})
    if has_several:
        labels = Options.of({k: v for k, v in labels.values.items() if label_key(k) != NO_LABEL})
    values |= listed.values
    descriptions, are_listed = _descriptions(options), bool(listed or own)
    return Labelled(
        shown, labels, descriptions, values, places, are_listed, has_several, label_separator
    )


def read_answered(demonstrations: Demonstrations, columns: Columns) -> list[Example]:
    """Demonstrations whose outputs are no labels, and so stay as they are spelled."""
    source = Source.open(demonstrations, "demonstrations", columns, labelled=True)
    return [example for example, _ in _labelled_rows(source, False, "output")[0]]


def with_descriptions(
    labelled: Labelled, path: Path, encoding: str | None, *, may_add_labels: bool
) -> Labelled:
    """Read a table with the columns `label` and `description`. It may leave labels out."""
    known = labelled.options or tuple(dict.fromkeys(e.output for e in labelled.demonstrations))
    spelling, cells, keys = Spellings(options=known), {}, set()
    for place, row in read_rows(path, ["label", "description"], encoding=encoding):
        with located(f"{path}: {place}"):
            label = spelling(check_text(label_text(row.get("label")).strip(), "the label"))
            if label in cells or (label not in known and label_key(label) in keys):
                raise InputError(f"the label {label!r} is described twice; remove one row")
            if not (may_add_labels or label in known):
                raise InputError(f"the label {label!r} is not among the --options")
        cells[label] = row.get("description")
        keys.add(label_key(label))
    added = [label for label in cells if label not in known]
    if added and known:  # which may be slips of the pen
        note(f"{path} adds labels that no demonstration has: {reprlib.repr(added)[1:-1]}.")
    with located(path):
        options = (*known, *added) if added else labelled.options
        return replace(labelled, options=options, descriptions=_descriptions(cells))


def read_inputs(
    inputs: Inputs, labelled: Labelled, columns: Columns, *, needs_text: bool = True
) -> Iterator[Example]:
    """Each input with its options, lazily. A row with no text has the input ""."""
    source = Source.open(inputs, "inputs", columns, labelled=False)
    return (example for _, _, example in rows_and_inputs(source, labelled, needs_text))


def rows_and_inputs(
    source: Source, labelled: Labelled, needs_text: bool = True
) -> Iterator[tuple[str, Row, Example]]:
    """Each row's place, its cells and its input. `needs_text` refuses rows that are all empty."""
    outputs = dict.fromkeys(example.output for example in labelled.demonstrations)
    # The options of a multiple-choice question are no spellings of other questions' answers.
    are_labels = task_type_of(e.options for e in labelled.demonstrations) != "multi-choice"
    spelling = Spellings(options=outputs if are_labels else ())
    has_rows = has_text = False
    for place, row, example, _ in source.parsed():
        has_rows, has_text = True, has_text or bool(example.input)
        if example.options:
            yield place, row, _respelled(example, spelling)
            continue
        if example.input:
            with located(place):
                _require_choice(example, labelled.options, list(outputs))
        yield place, row, replace(example, options=labelled.options)
    if needs_text and has_rows and not has_text:
        column = " or ".join(map(repr, source.columns.input_column))
        raise InputError(f"{source.name}: no row has text; {column} is missing or empty in each")


def label_text(value: object, name: str = "a label") -> str:
    """What the model reads for a label. Empty if there is none."""
    text = as_text(whole(plain(value)), name)
    return "" if is_blank(text) else check_text(text, name)


def _rows_of(path: Path, table: Table) -> Rows:
    place = None
    for place, row in table.rows:
        yield f"{path}: {place}", row
    if place is None:
        note(f"{path} has no rows.")


def _one_label_a_row(
    source: Source, separator: str | None, listed: Sequence[str]
) -> tuple[Source, bool]:
    """A row whose output is a list is repeated for each label. Also says if there was one."""
    if separator is not None and not (isinstance(separator, str) and separator):
        raise InputError(f"the label separator must be text, such as ';', not {separator!r}")
    rows: list[tuple[str, Row]] = []
    wanted, lists, single = column_name(source.columns.output_column), [], []
    for place, row in source.table.rows:
        names = row if isinstance(row, Mapping) else ()
        name = next((name for name in names if column_name(str(name)) == wanted), None)
        labels = None if name is None else labels_in_cell(row[name], separator, listed)
        if name is None or labels is None:
            rows.append((place, row))
            single.append(None if name is None else row[name])
        else:
            rows += [(place, {**row, name: label}) for label in labels]
            lists.append(labels)
    if lists:
        with located(source.name):
            check_lists(lists, (cell for cell in single if str(cell) not in listed))
    return replace(source, table=replace(source.table, rows=iter(rows))), bool(lists or separator)


def _labelled_rows(
    source: Source, has_several: bool, kind: str = "label"
) -> tuple[list[tuple[Example, object]], list[tuple[int, str]]]:
    kept, places = [], []
    lacking: dict[str, dict[str, None]] = {kind: {}, "text": {}}
    indices: dict[str, int] = {}
    for place, _, example, value in source.parsed():
        index = indices.setdefault(place, len(indices))
        if example.input and example.output:
            if has_several and label_key(example.output) == NO_LABEL:
                example = replace(example, output=NO_LABEL, options=Options.of({}))
            with located(place):
                example = replace(example, output=Spellings((), example.options)(example.output))
                check_example(example)
            kept.append((example, value))
            places.append((index, place))
        elif example.input or example.output:
            lacking[kind if example.input else "text"][place] = None
    for what, rows in lacking.items():
        if rows and not kept:
            text, label = source.columns.input_column[0], source.columns.output_column
            raise InputError(f"{source.name}: no row has both {text!r} and {label!r} filled in")
        if rows:
            count = "1 row" if len(rows) == 1 else f"{len(rows):,} rows"
            note(f"Left out {count} with no {what}, starting at {next(iter(rows))}.")
    return kept, places


def _respelled(example: Example, spelling: Spellings) -> Example:
    """Own options take the spelling too, unless that would make two of them one."""
    values = example.options.values if isinstance(example.options, Options) else {}
    options = Options.of({spelling(option): value for option, value in values.items()})
    if len(options) < len(example.options):
        return example
    return replace(example, output=example.output and spelling(example.output), options=options)


def _require_choice(example: Example, options: Sequence[str], outputs: Sequence[str]) -> None:
    check_option_count(len(options))
    if not options and len(outputs) == 1:
        raise InputError(
            f"every demonstration has the output {outputs[0]!r}, so there is nothing to "
            "choose between; give options, or a demonstration of each label"
        )
    if not options:
        raise InputError(
            f"no options for the input {reprlib.repr(example.input)}; give options, "
            "or demonstrations whose outputs are the labels"
        )


def _parse(item: object, columns: Columns, labelled: bool) -> tuple[Example, object]:
    if isinstance(item, Example):
        row = {"input": item.input, "output": item.output, "options": item.options}
        example, value = _parse(row, _OURS, labelled)
        return replace(example, parts=item.parts), value
    if not isinstance(item, Mapping):
        if labelled:
            raise InputError(f"expected an input and an output, not {reprlib.repr(item)}")
        if not isinstance(plain(item), str | None):
            raise InputError(f"the input must be text, not {reprlib.repr(item)}")
        return _parse({"input": item}, _OURS, labelled)
    cells = {column_name(str(name)): cell for name, cell in item.items()}

    def cell(name: str) -> tuple[object, str]:
        return plain(item.get(name, cells.get(column_name(name)))), f"the column {name!r}"

    parts = tuple(as_text(*cell(name)) for name in columns.input_column)
    # Once they are joined, the white space around each would be inside the text.
    joined = map(str.strip, parts) if len(parts) > 1 else parts
    if text := " ".join(filter(str.strip, joined)):
        check_text(text, f"the column {' with '.join(map(repr, columns.input_column))}")
    value, where = cell(columns.output_column) if labelled else (None, "")
    output, options = label_text(value, where), Options.of({})
    if columns.own_options:
        listed, where = cell(columns.own_options)
        with located(where):
            options = _options(list_in_cell(listed))
    return Example(text, output, options, parts if len(parts) > 1 else ()), _value(value)


def _value(label: object) -> object:
    return label.text if isinstance(label, Number) else plain(label)


def _options(labels: Iterable[object]) -> Options:
    """Each counts once, whatever spaces stand around it."""
    found: dict[str, tuple[str, object]] = {}
    for label in labels:
        text = check_text(label_text(label, "an option"), "an option")
        found.setdefault(text.strip(), (text, _value(label)))
    check_option_count(len(found))
    return Options.of(dict(found.values()))


def _listed_options(options: object) -> Options:
    if is_data_frame(options):
        raise InputError("options must be a list of labels, not a DataFrame; give one column")
    if isinstance(options, str | bytes) or not isinstance(options, Iterable | None):
        raise InputError(f"options must be a list of labels, not {reprlib.repr(options)}")
    return _options(() if options is None else options)


def _descriptions(options: object) -> dict[str, str]:
    described = {}
    for label, cell in options.items() if isinstance(options, Mapping) else ():
        name = f"the description of {label!r}"
        if not is_blank(text := as_text(cell, name)):
            described[label_text(label)] = check_text(text, name)
    return described


def _in_memory(given: Any, what: str, needed: Sequence[str]) -> tuple[list[str], Iterable[Any]]:
    """The columns' names, if there is a header, and the rows."""
    if all(hasattr(type(given), name) for name in ("features", "__len__")):  # a `datasets.Dataset`
        given = _dataset_frame(given)
    if is_data_frame(given):
        with located(what):
            names = distinct_names(list(given.columns), needed)
        rows = given.itertuples(index=False, name=None)
        return names, (dict(zip(names, row, strict=True)) for row in rows)
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise InputError(
            f"{what} must be a list, a DataFrame, a Dataset or a table's path, "
            f"not {type(given).__name__}"
        )
    return [], given


def _dataset_frame(dataset: Any) -> Any:
    """A ClassLabel's numbers become its names."""
    frame = dataset.with_format("arrow")[:].to_pandas(integer_object_nulls=True)
    for name, feature in dataset.features.items():
        if hasattr(feature, "int2str"):
            frame[name] = frame[name].map(dict(enumerate(feature.names)))
    return frame


def is_data_frame(value: object) -> bool:
    """Told without importing pandas. Iterating over one gives its column names, not its rows."""
    return hasattr(type(value), "itertuples")
