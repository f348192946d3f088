"""`metaicl evaluate`"""

import os
from pathlib import Path

import metaicl
from metaicl.cli.flags import Flags
from metaicl.data_prep.loading import DataFlags
from metaicl.progress import note
from metaicl.results.folder import SUMMARY
from metaicl.text.settings import Trial
from metaicl.text.sheets import Loading


def evaluate(
    *,
    source: Flags[DataFlags],
    loading: Flags[Loading] = Loading(),
    output: Path | None = None,
    overwrite: bool = False,
    metric: list[str] | None = None,
    trial: Flags[Trial] = Trial(),
) -> None:
    """Score a model on a split's unseen tasks, beside random guessing and the majority label.

    Example: metaicl evaluate --split hr_to_lr --data tasks --model runs/hr_to_lr --limit 64

    Args:
        output: The folder for the results, where an interrupted evaluation resumes. Default: one
            in `results/`, named for the settings.
        overwrite: Replace results of another model, other data or other settings.
        metric: More metrics, by their names or paths in the `evaluate` library.
    """
    from metaicl.results.tables import print_table, task_tables

    results = metaicl.evaluate(
        **source.model_dump(),
        **loading.given(),
        output=output,
        overwrite=overwrite,
        metric=metric,
        **trial.given(),
    )
    if os.environ.get("RANK", "0") == "0":  # each of a launcher's processes has the results
        for table in task_tables(results):
            print_table(table)
    note(f"Saved {results.folder / SUMMARY}")
