"""Collections: a folder of `<task>/{train,test}.{parquet,jsonl,csv}`, or the original's layout."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import numpy as np

from metaicl.data.examples import Example, check_spellings, task_type_of
from metaicl.data.manifest import TaskRecord, read_manifest
from metaicl.data.task_files import DiskRows, files_by_seed, open_rows, pool, read_draws
from metaicl.errors import InputError, located
from metaicl.progress import note, progress
from metaicl.settings import file_name, read_yaml, shipped

Part = Literal["train", "test"]

SUFFIXES = (".parquet", ".jsonl", ".csv")
INSTRUCTION = "instruction.txt"


@dataclass(frozen=True)
class TextTask:
    name: str
    train: Sequence[Example]
    test: Sequence[Example]
    is_classification: bool
    draws: Mapping[int, Sequence[Example]] = field(default_factory=dict)
    """Each seed's demonstrations, where the folder stores them."""
    instruction: str = ""
    licence: str = ""

    def demonstrations(self, k: int, seed: int) -> list[Example]:
        """The k training rows that a seed shows the model."""
        if k and self.draws and seed not in self.draws:
            seeds = ", ".join(map(str, self.draws))
            raise InputError(f"demonstrations are stored for the seeds {seeds}, not for {seed}")
        rows = self.draws.get(seed, self.train)
        if len(rows) < k:
            raise InputError(f"k = {k} needs {k} training rows, and there are {len(rows)}")
        return list(rows[:k]) if self.draws else seeded_sample(rows, k, seed)

    def shared_rows(self) -> int:
        """How many test rows have the input and output of a training row."""
        test = Counter((row.input, row.output) for row in self.test)
        return sum(test.pop((row.input, row.output), 0) for row in self.train) if test else 0

    def fingerprint(self) -> str:
        """A hash of the rows, whatever format they were stored in; of the file, if it is large."""
        parts = [
            rows.digest
            if isinstance(rows, DiskRows)
            else [(e.input, e.output, e.options) for e in rows]
            for rows in (self.train, self.test, *self.draws.values())
        ]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


@dataclass(frozen=True)
class Collection:
    tasks: Sequence[TextTask]
    skipped: Sequence[str] = ()
    """Tasks that were asked for and are missing."""
    validation: Sequence[str] = ()
    """Tasks that the split names to be held out, if training validates."""

    def instructions(self) -> dict[str, str]:
        """By the tasks' names. It says which tasks have none."""
        lacking = [task.name for task in self.tasks if not task.instruction]
        advice = f"a task's goes in the file {INSTRUCTION} in its folder"
        if len(lacking) == len(self.tasks):
            raise InputError(f"--instructions was asked for, but no task has one; {advice}")
        if lacking:
            note(f"These tasks have no instruction ({advice}): {', '.join(lacking)}")
        return {task.name: task.instruction for task in self.tasks}


def seeded_sample(rows: Sequence[Example], size: int, seed: int) -> list[Example]:
    """The paper's way to draw rows: the first of a seeded permutation."""
    chosen = np.random.RandomState(seed).permutation(len(rows))[:size].tolist()
    return rows.take(chosen) if isinstance(rows, DiskRows) else [rows[i] for i in chosen]


def load_collection(
    folder: Path, names: Sequence[str], parts: Sequence[Part], *, skip_missing: bool = False
) -> Collection:
    """Read `parts` of the named tasks. A part with no file, or recorded as empty, is missing."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    records = read_manifest(folder)
    missing = [name for name in names if not _has_parts(folder, name, parts, records.get(name))]
    if missing and (not skip_missing or len(missing) == len(names)):
        advice = "" if len(missing) == len(names) else "; --skip-missing goes on without them"
        raise InputError(
            f"{folder} lacks these tasks: {', '.join(missing)}. Each needs a folder with rows in a "
            f"{' and a '.join(parts)} file ({', '.join(SUFFIXES)}), which `metaicl prepare` "
            f"makes{advice}"
        )
    present = progress([name for name in names if name not in missing], desc="Reading tasks")
    ours = {name: path for name, path in shipped("task").items() if name in names}

    def facts(name: str) -> dict[str, Any]:
        record = records.get(name)
        config = read_yaml(ours[name]) if name in ours and (not record or record.shipped) else {}
        return config | (record.model_dump() if record else {})

    return Collection([_read_task(folder, name, parts, facts(name)) for name in present], missing)


def has_task(folder: Path, name: str) -> bool:
    return _find(folder, name, "train") is not None


def _has_parts(folder: Path, name: str, parts: Sequence[Part], record: TaskRecord | None) -> bool:
    counts = record.rows if record else {}
    return all(_find(folder, name, part) and counts.get(part) != 0 for part in parts)


def _task_folder(folder: Path, name: str) -> Path:
    """The original's folders keep the colon of a name."""
    return folder / name if (folder / name).is_dir() else folder / file_name(name)


def _find(folder: Path, name: str, part: Part) -> Path | None:
    task = _task_folder(folder, name)
    found = [path for suffix in SUFFIXES if (path := task / f"{part}{suffix}").is_file()]
    found += list(files_by_seed(task, part).values())[:1]
    if len(found) > 1:
        raise InputError(f"both {found[0]} and {found[1]} exist; keep one")
    return found[0] if found else None


def _read_task(
    folder: Path, name: str, parts: Sequence[Part], facts: Mapping[str, Any]
) -> TextTask:
    draws = read_draws(_task_folder(folder, name)) if "train" in parts else {}
    rows: dict[Part, Sequence[Example]] = {"train": pool(draws), "test": []}
    for part in parts:
        if not rows[part] and (path := _find(folder, name, part)):
            rows[part] = open_rows(path)
    task_type = facts.get("type") or task_type_of(row.options for row in chain(*rows.values()))
    if task_type == "classification":
        in_memory = chain(*(part for part in rows.values() if not isinstance(part, DiskRows)))
        with located(_task_folder(folder, name)):
            check_spellings(dict.fromkeys(row.output for row in in_memory))
    instruction = _own_instruction(_task_folder(folder, name)) or facts.get("instruction", "")
    is_classification, licence = task_type == "classification", facts.get("licence", "")
    return TextTask(
        name, rows["train"], rows["test"], is_classification, draws, instruction, licence
    )


def _own_instruction(task: Path) -> str:
    try:
        return (task / INSTRUCTION).read_text("utf-8-sig").strip()
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError:
        raise InputError(f"{task / INSTRUCTION} is not UTF-8; save it as that") from None
