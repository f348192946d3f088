"""`metaicl evaluate`"""

import os
from pathlib import Path

import metaicl
from metaicl.cli.flags import Device, Flags, TrustRemoteCode
from metaicl.data_prep.loading import DataFlags
from metaicl.progress import note
from metaicl.results.folder import SUMMARY
from metaicl.settings import Precision
from metaicl.text.settings import Trial


def evaluate(
    *,
    source: Flags[DataFlags],
    model: str | None = None,
    output: Path | None = None,
    overwrite: bool = False,
    metric: list[str] | None = None,
    device: Device = None,
    trust_remote_code: TrustRemoteCode = False,
    precision: Precision = "auto",
    trial: Flags[Trial] = Trial(),
) -> None:
    """Score a model on a split's unseen tasks, beside random guessing and the majority label.

    Example: metaicl evaluate --split hr_to_lr --data tasks --model runs/hr_to_lr --limit 64

    Args:
        model: A run's folder, a model's folder, a Hub id or none, as for `metaicl predict`.
        output: The folder for the results, where an interrupted evaluation resumes. Default: one
            in `results/`, named for the settings.
        overwrite: Replace results of another model, other data or other settings.
        precision: As for `metaicl predict`.
        metric: More metrics, by their names or paths in the `evaluate` library.
    """
    from metaicl.results.tables import print_table, task_tables

    results = metaicl.evaluate(
        **source.model_dump(),
        model=model,
        output=output,
        overwrite=overwrite,
        metric=metric,
        device=device,
        trust_remote_code=trust_remote_code,
        precision=precision,
        **trial.given(),
    )
    if os.environ.get("RANK", "0") == "0":  # each of a launcher's processes has the results
        for table in task_tables(results):
            print_table(table)
    note(f"Saved {results.folder / SUMMARY}")
