"""The commands that only pass their flags to one function of the library, in the help's order."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from cyclopts import Parameter

import metaicl
from metaicl.classifier.columns import Presentation
from metaicl.cli.flags import Device, Flags, TrustRemoteCode
from metaicl.cli.process import keeping_all_freed_memory
from metaicl.data_prep.flags import PrepareFlags, TableFlags
from metaicl.data_prep.loading import DataFlags
from metaicl.progress import note
from metaicl.results.folder import SUMMARY
from metaicl.settings import Protocol
from metaicl.text.settings import ModelMethod, Recipe, Scoring, Separators, Trial, Writing
from metaicl.text.sheets import Files, Loading, Query


def demo(
    *,
    output: Path | None = None,
    overwrite: bool = False,
    recipe: str = "demo",
    device: Device = None,
) -> None:
    """Meta-train a small model, and score it on unseen tasks before and after.

    Takes a few minutes on two cores.

    Example: metaicl demo --output runs/demo

    Args:
        output: A folder to keep the run in. By default it is removed at the end.
        overwrite: Replace the run that is in --output.
        recipe: The training settings, as for `metaicl train`.
    """
    from metaicl.demo.walkthrough import run_demo

    with TemporaryDirectory() as scratch, keeping_all_freed_memory():
        run_demo(recipe, output or Path(scratch, "run"), Path(scratch), device, overwrite)


def predict(
    *,
    query: Flags[Query],
    output: Path | None = None,
    overwrite: bool = False,
    presentation: Flags[Presentation] = Presentation(),
    loading: Flags[Loading] = Loading(),
    scoring: Flags[Scoring] = Scoring(),
) -> None:
    """Label a file of inputs, from a file of demonstrations or with a saved classifier.

    Example: metaicl predict --demonstrations labelled.csv --inputs new.csv --output labels.csv

    Args:
        output: A file in any of the inputs' formats. Default: JSON Lines on standard output.
        overwrite: Replace an output that was edited, or that another command wrote.
    """
    flags = query.given() | presentation.given() | loading.given() | scoring.given()
    metaicl.predict_file(output=output, overwrite=overwrite, **flags)


def generate(
    *,
    files: Flags[Files],
    output: Path | None = None,
    overwrite: bool = False,
    loading: Flags[Loading] = Loading(),
    writing: Flags[Writing] = Writing(),
) -> None:
    """Write a free-form answer to each input, in the manner of the demonstrations.

    Example: metaicl generate --demonstrations answered.csv --inputs new.csv --output answers.csv

    Args:
        output: A file in any of the inputs' formats. Default: JSON Lines on standard output.
        overwrite: Replace an output that was edited, or that another command wrote.
    """
    flags = files.given() | loading.given() | writing.given()
    metaicl.generate_file(output=output, overwrite=overwrite, **flags)


def prepare(
    *files: str,
    flags: Flags[PrepareFlags] = PrepareFlags(),  # noqa: B008
    table: Annotated[Flags[TableFlags], Parameter(group="For tables")] = TableFlags(),  # noqa: B008
) -> int:
    """Build a collection from the paper's tasks, your own files, or both.

    Examples: `metaicl prepare --split hr_to_lr --output tasks`;
    `metaicl prepare reviews.csv tickets.jsonl --output my_tasks`

    Args:
        files: Tables (CSV, TSV, xlsx, JSON, JSON Lines, Parquet) or task YAML files, one a task.
    """
    from metaicl.data.splits import is_task_file
    from metaicl.data_prep.prepare import PrepareError, prepare

    given = flags.given() | table.given()
    # In `--input-column text reviews.csv`, the flag has taken the file as a second column.
    if taken := [name for name in table.input_column[1:] if is_task_file(name)]:
        given["input_column"] = [name for name in table.input_column if name not in taken]
    try:
        print(prepare(*files, *taken, **given))
    except PrepareError as error:
        print(error.prepared, flush=True)
        note(f"error: {error}")
        return 1
    return 0


def tasks(
    name: str | None = None, /, *, protocol: Protocol = "default", mirror: Path | None = None
) -> None:
    """List the paper's tasks and splits, or show one of them.

    Example: metaicl tasks glue-rte

    Args:
        name: A task, a split, or a task's YAML file.
        protocol: Use paper to see the original's wording.
        mirror: Take the example from the task's source in this mirror, and not a made-up one.
    """
    from metaicl.data_prep.catalogue import describe_tasks

    for line in describe_tasks(name, protocol, mirror):
        print(line)


def train(
    *,
    source: Flags[DataFlags],
    output: Path | None = None,
    recipe: str = "default",
    overwrite: bool = False,
    device: Device = None,
    trust_remote_code: TrustRemoteCode = False,
    flags: Flags[Recipe] = Recipe(),
) -> None:
    """Meta-train a model on a split's training tasks, and save it as a run.

    Example: metaicl train --split hr_to_lr --data tasks --minutes 20

    Args:
        output: The folder for the run. Default: `runs/SPLIT`. An unfinished one resumes.
        recipe: `default`, `best`, `paper`, or a YAML file with the flags below as keys. Flags win.
        overwrite: Replace the run that is in --output, once the new one is finished.
    """
    with keeping_all_freed_memory():
        metaicl.train(
            **source.model_dump(),
            output=output,
            recipe=recipe,
            overwrite=overwrite,
            device=device,
            trust_remote_code=trust_remote_code,
            **flags.given(),
        )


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


def report(
    *folders: Path,
    baseline: Path | None = None,
    output: list[Path] | None = None,
    overwrite: bool = False,
) -> None:
    """Compare results, beside guessing and the majority label, with intervals on the differences.

    Example: metaicl report results/plain results/trained --output report.html report.md

    Args:
        folders: Folders that `metaicl evaluate` wrote. Files among them are passed over.
        baseline: The one that differences are taken from. Default: the first.
        output: Files to write as well: Markdown (.md), or one self-contained page (.html).
        overwrite: Replace a file that is not an unedited report on the same folders.
    """
    from metaicl.results.tables import print_table, summary_tables

    entries = metaicl.report(*folders, baseline=baseline, output=output, overwrite=overwrite)
    for table in summary_tables(entries):
        print_table(table)
    for path in output or ():
        note(f"Saved {path}")


def merge(
    run: str, /, *, output: Path, device: str = "cpu", trust_remote_code: TrustRemoteCode = False
) -> None:
    """Fold a LoRA run into its base model, giving a run that stands alone.

    Example: metaicl merge runs/lora --output runs/merged

    Args:
        run: A run that was trained with --lora.
        output: The folder for the new run.
        device: Where to add up the weights, such as cuda.
    """
    metaicl.merge(run, output=output, device=device, trust_remote_code=trust_remote_code)
    note(f"Saved {output}")


def convert(
    file: Path,
    /,
    *,
    base_model: str,
    method: ModelMethod,
    output: Path,
    separators: Separators = "newline",
    protocol: Protocol = "paper",
    device: str = "cpu",
    trust_remote_code: TrustRemoteCode = False,
) -> None:
    """Turn a PyTorch state dict, such as the original's model.pt, into a run.

    Example: metaicl convert model.pt --base-model openai-community/gpt2-large --method channel
    --output runs/original

    Args:
        file: The state dict. Only tensors are read from it.
        base_model: The model whose architecture and tokeniser it has.
        method: What it was trained with, which the file does not say.
        output: The folder for the run.
        separators: What it was trained with.
        protocol: The run's default protocol.
        device: Where to check the weights, such as cuda.
    """
    metaicl.convert(
        file,
        base_model=base_model,
        method=method,
        output=output,
        separators=separators,
        protocol=protocol,
        device=device,
        trust_remote_code=trust_remote_code,
    )
    note(f"Saved {output}")


def push_to_hub(
    run: Path, repo_id: str, /, *, results: list[Path] | None = None, public: bool = False
) -> None:
    """Upload a finished run to the Hugging Face Hub. It is private unless you say otherwise.

    Example: metaicl push-to-hub runs/best me/best --results results/best

    Args:
        run: The run's folder.
        repo_id: Its name on the Hub. HF_TOKEN must be allowed to write there.
        results: Folders that `evaluate` wrote for the run, whose scores go on its card.
        public: Let everyone see it.
    """
    note(f"Pushed {metaicl.push_to_hub(run, repo_id, results=results or (), public=public)}")
