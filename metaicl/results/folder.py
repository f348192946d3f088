"""A folder of results, of text or of images: writing it, and which job may replace it."""

import json
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from metaicl.errors import InputError
from metaicl.storage import flush, read_record, require_writable, staged, write_record

FORMAT_VERSION = 1
SUMMARY = "results.json"
PREDICTIONS = "predictions.jsonl"
ANSWERS = "answers"


@dataclass(frozen=True)
class ResultsFolder:
    path: Path
    job: Mapping[str, Any]
    """All that says what is measured: the settings, and fingerprints of the model and the data."""
    overwrite: bool

    def require_replaceable(self, *others: str) -> None:
        """Refuse to replace the summary or these other files, unless the same job made them."""
        for name in (SUMMARY, *others):
            require_writable(path := self.path / name)
            if path.is_dir():
                raise InputError(f"cannot write {path}: it is a folder; choose another --output")
            if path.exists() and not self.overwrite and (cause := self._why_not_ours(path)):
                raise InputError(
                    f"cannot replace {path}: {cause}; choose another --output, or give --overwrite"
                )

    def write(self, facts: Mapping[str, Any], others: Mapping[str, Callable[[Path], None]]) -> None:
        """The summary has the job and the `facts`. No file is replaced until all are on disk."""
        self.require_replaceable(*others)  # again, since the work may have taken hours
        with ExitStack() as drafts:
            for name, write in others.items():
                write(draft := drafts.enter_context(staged(self.path / name)))
                flush(draft)
            write_record(self.path / SUMMARY, FORMAT_VERSION, {**self.job, **facts})

    def _why_not_ours(self, path: Path) -> str | None:
        unknown = "it is not from an evaluation"
        if path.name == PREDICTIONS:
            return None if _holds_predictions(path) else unknown
        try:
            earlier = _job_in(read_record(self.path / SUMMARY, FORMAT_VERSION))
        except (InputError, KeyError, TypeError):
            return unknown if path.name != SUMMARY else f"{unknown} that this version can read"
        job = json.loads(json.dumps(self.job))
        changed = [key for key in job if earlier.get(key, job[key]) != job[key]]
        return f"it has results that differ in {', '.join(changed)}" if changed else None


def _job_in(summary: Mapping[str, Any]) -> dict[str, Any]:
    """A summary as a job would state it. What an earlier release did not record is not compared."""
    job: dict[str, Any] = {"batch_calibration": False, "instructions": False}
    job |= {"extra_metrics": list(summary.get("metrics", ())), **summary}
    if "episodes" not in summary:
        tasks = summary["tasks"] | summary.get("free_form", {})
        job["data_fingerprints"] = {name: tasks[name]["fingerprint"] for name in tasks}
    if "model_fingerprint" in summary:  # which knows a model wherever it lies
        del job["model"]
    return job


def _holds_predictions(path: Path) -> bool:
    with path.open("rb") as file:
        has_our_rows = file.readline(100).startswith(b'{"task": ')
    return has_our_rows and any(path.with_name(name).exists() for name in (SUMMARY, ANSWERS))
