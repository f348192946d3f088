"""Examples and their labels: what each may hold, and when two spellings are one label."""

import ast
import json
import reprlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from metaicl.data.manifest import TaskType
from metaicl.data.tables import as_text, is_blank, parse_json, plain
from metaicl.errors import InputError

LONGEST_TEXT = 1_000_000
MOST_OPTIONS = 5000
MOST_LABELS = 200
"""With more different outputs than this, a task is classification only if it says so."""
_BATCH_CHARACTERS = 2**21

# East Asian keyboards also type each ASCII character in a wide form.
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


@dataclass(frozen=True, slots=True)
class Example:
    input: str
    """Empty for a row with no text."""
    output: str = ""
    """Empty for an input that is still to be labelled."""
    options: tuple[str, ...] = ()
    """The candidate outputs, each once. Empty for a free-form task."""
    parts: tuple[str, ...] = ()
    """The cells that `input` joins, one for each input column, if there are several."""


def batches(
    examples: Iterable[Example], most: int, size: Callable[[Example], int] = lambda example: 1
) -> Iterator[list[Example]]:
    """A batch also ends at a number of characters, so memory is flat however long inputs are."""
    batch: list[Example] = []
    filled = characters = 0
    for example in examples:
        batch.append(example)
        filled, characters = filled + size(example), characters + len(example.input)
        if filled >= most or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, filled, characters = [], 0, 0
    if batch:
        yield batch


def check_example(example: Example) -> None:
    """Refuse a labelled example that a collection could not hold."""
    check_text(example.input, "the input")
    check_text(example.output, "the output")
    if shared_options(example.options) and example.output not in example.options:
        options = reprlib.repr(tuple(example.options))
        raise InputError(f"the output {example.output!r} is not among the options {options}")


def check_text(text: str, name: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(f"{name} has {len(text):,} characters; the limit is {LONGEST_TEXT:,}")
    if not text.strip():
        raise InputError(f"{name} is missing or empty")
    try:
        text.isascii() or text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{name} is not valid Unicode: {reprlib.repr(text)}") from None
    return text


def check_option_count(count: int) -> None:
    if count > MOST_OPTIONS:
        raise InputError(f"{count:,} options are too many; the limit is {MOST_OPTIONS:,}")


@lru_cache(maxsize=1)
def shared_options(options: tuple[str, ...]) -> tuple[str, ...]:
    """The rows of a classification task share one tuple, which is checked once."""
    distinct = tuple(dict.fromkeys(check_text(option, "the option") for option in options))
    check_option_count(len(distinct))
    return distinct


def options_in_cell(cell: object) -> list[str]:
    return [as_text(option, "an option") for option in list_in_cell(cell)]


def list_in_cell(cell: object) -> list[Any]:
    """A cell holds a list as such or, where cells are text, as JSON or Python writes it."""
    if is_blank(cell := plain(cell)):
        return []
    items = _written_list(cell) if isinstance(cell, str) else cell
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        raise InputError(
            f'write options as a JSON list, like ["yes", "no"], not {reprlib.repr(cell)}'
        )
    return list(items)


def task_type_of(
    options: Iterable[Iterable[str]], outputs: Collection[str] = (), rows: int = 0
) -> TaskType:
    """The one rule for what is classification, given rows' options and their distinct outputs.

    Where rows have options, all must have the same. Otherwise few outputs must recur.
    """
    if sets := set(map(frozenset, options)) - {frozenset()}:
        return "classification" if len(sets) == 1 else "multi-choice"
    recur = 0 < len(outputs) <= MOST_LABELS and len(set(map(label_key, outputs))) <= rows / 2
    return "classification" if recur else "free-form"


def check_spellings(labels: Iterable[str]) -> None:
    """Refuse two spellings of one label."""
    spellings: dict[str, str] = {}
    for label in labels:
        first = spellings.setdefault(label_key(label), label)
        if first != label:
            raise InputError(
                f"the labels {first!r} and {label!r} differ only in case, spaces or how a letter "
                "is stored; spell them alike"
            )


def label_key(label: str) -> str:
    """What two spellings of one label have in common."""
    return unicodedata.normalize("NFC", " ".join(label.translate(_NARROW).split()).casefold())


class Spellings:
    """Gives each label one spelling: that of the options, or else its commonest."""

    def __init__(self, used: Iterable[str] = (), options: Iterable[str] = ()) -> None:
        counts = Counter(map(str.strip, used))
        rising = sorted(counts, key=lambda label: (counts[label], label.isascii(), label))
        listed: dict[str, list[str]] = {}
        for option in options:
            listed.setdefault(label_key(option), []).append(option)
        self._by_key = {label_key(label): [label] for label in rising} | listed

    def __call__(self, label: str) -> str:
        """Options that differ only in case stay distinct, so a label must match one exactly."""
        alike = self._by_key.get(label_key(label), [])
        if len(alike) > 1:
            alike = [option for option in alike if option.strip() == label.strip()]
        return alike[0] if len(alike) == 1 else label


def _written_list(text: str) -> object:
    with suppress(json.JSONDecodeError, RecursionError):
        return parse_json(text)
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        items = ast.literal_eval(text.strip())
        # numpy writes ['a' 'b'], which Python would read as the one option 'ab'.
        if "".join(repr(items).split()) == "".join(text.split()):
            return items
    return text
