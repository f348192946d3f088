"""`metaicl.prepare`: from what was asked for to an updated collection, or to checked sources."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from metaicl.data.collection import has_task
from metaicl.data.manifest import read_manifest
from metaicl.data.splits import Split, is_task_file
from metaicl.data.tables import is_table
from metaicl.errors import InputError
from metaicl.settings import Protocol, shipped

from .builders import Builder, PreprocessedBuilder, builders_for
from .flags import PrepareFlags, TableFlags
from .updating import Prepared, update
from .workers import Failure, run_all


class PrepareError(InputError):
    """Some tasks failed. `prepared` says which, and what became of the others."""

    prepared: Prepared


def prepare(*files: str | os.PathLike[str], **flags: Any) -> Prepared:
    """Build a collection from the paper's tasks, your own files, or both.

    The keywords are the flags of `metaicl prepare`, as in `prepare("reviews.csv", output="tasks")`.
    If a task fails, the others are still built, and then an InputError lists the causes.
    """
    table = TableFlags.among(flags)
    asked = PrepareFlags.parse({key: flags[key] for key in flags if key not in table.given()})
    entries = _entries([os.fspath(file) for file in files], asked)
    if table.given() and not any(is_table(Path(entry)) for entry in entries):
        flag = next(iter(table.given())).replace("_", "-")
        raise InputError(f"--{flag} applies to tables, and none was given")
    protocol: Protocol = "paper" if asked.preprocessed else asked.protocol
    builders = builders_for(entries, protocol, asked.mirror, table)
    if asked.preprocessed:
        builders = [PreprocessedBuilder.replacing(builder) for builder in builders]
    if asked.check:
        prepared = _check(builders, asked.workers)
    elif asked.output is None:
        raise InputError("--output is needed: the folder for the collection")
    else:
        prepared = update(asked.output, builders, asked.workers, overwrite=asked.overwrite)
    if not prepared.failed:
        return prepared
    refused = [name for name, failure in prepared.failed.items() if failure.is_bad_input]
    if not asked.check and len(refused) == len(builders) and all(map(is_task_file, entries)):
        raise InputError(prepared.list_failures())
    error = PrepareError(prepared.list_failures())
    error.prepared = prepared
    raise error


def _entries(files: list[str], asked: PrepareFlags) -> list[str]:
    """The name or the file of each task that was asked for."""
    entries = [*files, *asked.tasks]
    is_empty = not entries and not asked.split
    if is_empty and not (asked.all or asked.check):
        raise InputError("say what to prepare: files, --split NAME, --tasks NAME... or --all")
    if asked.split:
        entries += _split_entries(Split.load("split", asked.split), asked.output)
    return [*entries, *shipped("task")] if asked.all or is_empty else entries


def _split_entries(split: Split, output: Path | None) -> list[str]:
    """A split's tasks, but for the user's own that are in the collection already."""
    ours, records = shipped("task"), read_manifest(output) if output else {}

    def is_there_already(name: str) -> bool:
        own = name not in ours or (name in records and not records[name].shipped)
        return own and name not in split.files and output is not None and has_task(output, name)

    return [split.entry(name) for name in split.train + split.test if not is_there_already(name)]


def _check(builders: Sequence[Builder], workers: int | None) -> Prepared:
    prepared, work = Prepared(None), {each.name: each.first_examples for each in builders}
    for name, result in run_all(work, workers, "Checking"):
        if isinstance(result, Failure):
            prepared.failed[name] = result
        else:
            prepared.checked[name] = len(result)
    return prepared
