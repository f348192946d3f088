"""Time labelling, scoring and training beside their peers. Needs `pip install '.[benchmark]'`."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, get_args

import cyclopts
import torch
from jobs.draws import read_jobs
from speed import default, generation, interfaces, scoring, training
from speed.common import SIZES, save_random_model

from metaicl.data.collection import load_collection
from metaicl.hardware import has_native_bf16
from metaicl.text.settings import DEFAULT_MODEL

Part = Literal[
    "jobs",
    "encoder",
    "waits",
    "shapes",
    "scoring",
    "calibrated",
    "generation",
    "training",
    "interfaces",
]

_OF_JOBS = {
    "jobs": default.report_jobs,
    "encoder": default.report_encoder,
    "waits": default.report_waits,
    "shapes": default.report_shapes,
}
_QUESTIONS = "freebase_qa", "wikisql"  # with short answers, and with longer ones


def benchmark(
    *parts: Part,
    data: Path,
    jobs: Path | None = None,
    model: str = DEFAULT_MODEL,
    random_weights: Literal["gpt2", "gpt2-large"] | None = None,
    device: Literal["cpu", "cuda"] = "cpu",
    inputs: int = 100,
    tasks: Sequence[str] = ("sick", "poem_sentiment"),
) -> None:
    """Print a Markdown table for each part. Contenders must agree before they are compared.

    Args:
        parts: Default: all.
        data: A collection with the tasks.
        jobs: A collection of labelling jobs, for the first four parts. Default: `jobs` beside it.
        model: A folder or a Hub id.
        random_weights: Build a model of this size instead, so that nothing is downloaded.
        device: Where every contender runs.
        inputs: How many inputs are scored.
        tasks: The tasks that are scored. The first is trained on.
    """
    if device == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    chosen = load_collection(data, tasks, ["train", "test"]).tasks
    place = torch.device(device)
    hardware = torch.cuda.get_device_name() if device == "cuda" else _processor()
    print(f"{hardware}; native bf16: {has_native_bf16(place)}; torch {torch.__version__}\n")
    with TemporaryDirectory() as scratch:
        if random_weights:
            model = save_random_model(Path(scratch), SIZES[random_weights], chosen)
        for part in parts or get_args(Part):
            if part in _OF_JOBS:
                _OF_JOBS[part](read_jobs(jobs or data.with_name("jobs")))
            elif part == "scoring":
                scoring.report(model, chosen, inputs, place)
            elif part == "calibrated":
                interfaces.report_calibrated(model, data)
            elif part == "generation":
                questions = load_collection(data, _QUESTIONS, ["train", "test"]).tasks
                generation.report(model, questions, inputs, place)
            elif part == "training":
                training.report(model, chosen[0], place)
            else:
                interfaces.report(model, data)
            print()


def _processor() -> str:
    return f"CPU with {torch.backends.cpu.get_cpu_capability()}, {torch.get_num_threads()} threads"


if __name__ == "__main__":
    cyclopts.run(benchmark)
