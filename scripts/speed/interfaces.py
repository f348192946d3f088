"""What users call, on inputs of other shapes and sizes than the ones that were tuned on."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch

import metaicl
from metaicl.data.collection import TextTask, load_collection
from metaicl.data.examples import Example
from metaicl.data.export import export
from metaicl.text.runs import ModelSource
from metaicl.text.settings import ModelMethod
from speed.common import (
    K,
    best_flop_rate,
    forward_flops,
    plain_network,
    print_header,
    print_row,
    scored_branches,
    timed,
)

LLAMA_STYLE = "HuggingFaceTB/SmolLM2-135M"
_CALIBRATED_FIRST = "calibrated", "channel", "direct"
COMMAND = str(Path(sys.executable).with_name("metaicl"))
# A process's peak memory starts at its parent's, so a small parent measures it.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _shapes(data: Path) -> tuple[TextTask, TextTask, TextTask, TextTask]:
    """Short inputs, long ones, options for each row, and many labels."""
    names = ["emotion", "imdb", "commonsense_qa"]
    emotion, imdb, choices = load_collection(data, names, ["train", "test"]).tasks
    [discovery] = load_collection(data, ["discovery"], ["train"]).tasks
    labels = discovery.train[0].options[:77]
    many = replace(discovery, test=[Example(row.input, options=labels) for row in discovery.train])
    return emotion, imdb, choices, many


def report_calibrated(model: str, data: Path) -> None:
    """The calibrated method beside one direct pass and one channel pass."""
    emotion, imdb, choices, many = _shapes(data)
    labelled = zip(many.train, cycle(many.test[0].options))
    many = replace(many, train=[Example(row.input, label) for row, label in labelled])
    metaicl.predict([], ["The first call loads the model."], ["a", "b"], model, "direct")
    print_header("`metaicl.predict`", "Calibrated, s", "Times direct plus channel")
    for name, task, count in [
        ("6 labels, 1 input", emotion, 1),
        ("6 labels, 100 inputs", emotion, 100),
        ("77 labels, 1 input", many, 1),
        ("Long passages, 2 labels, 10 inputs", imdb, 10),
        ("Options for each row, 50 inputs", choices, 50),
    ]:
        arguments = task.demonstrations(K, seed=count), task.test[:count], None, model
        ours, *others = (timed(metaicl.predict, *arguments, m)[0] for m in _CALIBRATED_FIRST)
        print_row(name, f"{ours:.1f}", f"{ours / sum(others):.1f}")


def report(model: str, data: Path) -> None:
    emotion, imdb, choices, many = _shapes(data)
    print_header("`metaicl.predict`", "Method", "ms an input", "Share of the limit")
    case = _cases(model)
    case("1 input", emotion, 1, "channel")
    case("The same again", emotion, 1, "channel", again=True)
    case("77 labels, 100 inputs", many, 100, "direct")
    case("77 labels, 3 inputs", many, 3, "channel")
    case("Passages that overflow, 10 inputs", imdb, 10, "channel")
    case("Options for each row, 50 inputs", choices, 50, "channel")
    case("k = 0, 50 inputs", emotion, 50, "channel", k=0)
    case = _cases(LLAMA_STYLE)
    case("SmolLM2-135M, 100 inputs", emotion, 100, "direct")
    case("SmolLM2-135M, 20 inputs", emotion, 20, "channel")

    print()
    print_header("Command", "Seconds", "Peak memory, MiB")
    _command("`import metaicl`", sys.executable, "-c", "import metaicl")
    _command("`metaicl --help`", COMMAND, "--help")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shown = [{"input": e.input, "output": e.output} for e in emotion.demonstrations(K, 100)]
        export(shown, folder / "shown.csv")
        words = [word for row in emotion.train for word in row.input.split()]
        for count in (1, 1000, 10_000):
            texts = [" ".join(words[3 * n : 3 * n + 6]) for n in range(count)]
            export([{"input": text} for text in texts], folder / "asked.csv")
            files = "--demonstrations", folder / "shown.csv", "--inputs", folder / "asked.csv"
            flags = *files, "--model", model, "--method", "direct", "--output", folder / "out.csv"
            name = f"`metaicl predict`, direct, {count:,} of six words"
            _command(name, COMMAND, "predict", *flags)
        _first_step(model, data, folder / "run")


def _cases(model: str) -> Callable[..., None]:
    cpu, found = torch.device("cpu"), ModelSource.find(model)
    plain, tokenizer = plain_network(model, cpu), found.tokenizer()
    metaicl.predict([], ["The first call loads the model."], ["a", "b"], model, "direct")

    def case(
        name: str, task: TextTask, count: int, method: ModelMethod, k: int = K, again: bool = False
    ) -> None:
        shown: Sequence[Example] = task.demonstrations(k, seed=100)
        asked = task.test[:count]
        seconds, _ = timed(metaicl.predict, shown, asked, None, model, method)
        branches = scored_branches(shown, asked, method, tokenizer, found.context)
        share = forward_flops(plain, branches) / best_flop_rate(cpu, torch.float32) / seconds
        print_row(name, method, f"{1000 * seconds / count:,.0f}", "" if again else f"{share:.0%}")

    return case


def time_and_memory(*command: Any) -> tuple[float, float]:
    """In seconds, and in MiB at the peak."""
    seconds, peak = timed(subprocess.check_output, [sys.executable, "-c", _PEAK, *command])
    return seconds, int(peak) / 1024


def _command(name: str, *command: Any) -> None:
    seconds, memory = time_and_memory(*command)
    print_row(name, f"{seconds:.2f}", f"{memory:,.0f}")


def _first_step(model: str, data: Path, run: Path) -> None:
    flags = "--split", "hr_to_lr", "--data", data, "--skip-missing", "--model", model
    started, metrics = time.perf_counter(), run / "metrics.jsonl"
    with subprocess.Popen(
        [COMMAND, "train", *flags, "--output", run], stderr=subprocess.DEVNULL
    ) as process:
        for moment, size in [("start", 0), ("end", 1)]:
            while not metrics.exists() or metrics.stat().st_size < size:
                if process.poll() is not None:
                    raise SystemExit("metaicl train failed")
                time.sleep(0.05)
            seconds = time.perf_counter() - started
            print_row(
                f"`metaicl train` on `hr_to_lr`, to the {moment} of step 1", f"{seconds:.1f}", ""
            )
        process.kill()
