"""The default classifier beside SetFit and sentence-transformers, all in fp32."""

import random
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from jobs import peers
from jobs.draws import Job
from torch.utils.flop_counter import FlopCounterMode

import metaicl
from metaicl.hardware import CPU
from metaicl.text import combination
from metaicl.text.readers.sentences import SentenceEncoder
from speed.common import best_flop_rate, print_header, print_row, require_agreement, timed

_ROWS = 1000
_TIMED_ROWS, _TIMED_CHARACTERS, _SINGLE_ROWS = 256, 24_000, 100
_TIMED_STEPS = 2
_BATCH_SIZES = (8, 32)

_OUR_LAUNCH = "import metaicl, sys; metaicl.Classifier.load(sys.argv[1]).predict(['Play jazz'])"
_THEIR_LAUNCH = (
    "import setfit, sys; setfit.SetFitModel.from_pretrained(sys.argv[1]).predict(['Play jazz'])"
)


def report_jobs(jobs: Sequence[Job]) -> None:
    """No side's imports or loading of models are timed."""
    from sentence_transformers import SentenceTransformer

    mpnet, rate = (
        SentenceTransformer(peers.ENGLISH, device="cpu"),
        best_flop_rate(CPU, torch.float32),
    )
    _fitted(next(job for job in jobs if job.name == "snips"))
    print_header(
        *("Job", "Fit and label 1,000 rows, s", "SetFit"),
        *("Each further row, ms", "SetFit with mpnet", "Share of the limit"),
    )
    ratios = []
    for job in jobs:
        texts = _timed_texts(job)
        fitting, classifier = timed(_fitted, job)
        row = timed(classifier.predict, texts)[0] / len(texts)
        english = _fastest(mpnet.encode, texts) / len(texts)
        model, their_fitting = peers.fitted_setfit(job, job.examples(16, 0), _TIMED_STEPS)
        their_row = english if job.language == "en" else _fastest(model.predict, texts) / len(texts)
        ours, theirs = fitting + _ROWS * row, their_fitting + _ROWS * their_row
        ratios.append((theirs / ours, english / row))
        print_row(
            *(f"`{job.name}`", f"{ours:.1f}", f"{theirs:.0f} ({theirs / ours:.1f}x)"),
            *(f"{1000 * row:.1f}", f"{1000 * english:.1f} ({english / row:.1f}x)"),
            f"{_flops_a_row(classifier, texts[::4]) / rate / row:.0%}",
        )
    whole, further = (f"{geometric_mean(each):.1f}x" for each in zip(*ratios, strict=True))
    print_row("Geometric mean", "", whole, "", further, f"of {rate / 1e9:,.0f} GFLOP/s")


def report_encoder(jobs: Sequence[Job]) -> None:
    from sentence_transformers import SentenceTransformer

    ours = SentenceEncoder.load(combination.MULTILINGUAL, CPU)
    theirs = SentenceTransformer(combination.MULTILINGUAL, device="cpu")
    print_header("The encoder alone, ms a text", "metaicl", "sentence-transformers")
    for job in (job for job in jobs if job.name in ("snips", "bbc_news")):
        texts = [text[:400] for text in dict.fromkeys(row["input"] for row in job.test)]
        seconds, vectors = min(
            (timed(ours.embed, texts) for _ in range(2)), key=lambda each: each[0]
        )
        own = theirs.encode(texts[:8], normalize_embeddings=True).flatten().tolist()
        require_agreement("sentence-transformers", vectors[:8].flatten().tolist(), own, by=1e-3)
        took, length = _fastest(theirs.encode, texts), sum(map(len, texts)) // len(texts)
        peer = f"{1000 * took / len(texts):.1f} ({took / seconds:.1f}x)"
        print_row(f"Texts of {length} characters", f"{1000 * seconds / len(texts):.1f}", peer)


def report_waits(jobs: Sequence[Job]) -> None:
    """For one row, and from launch to the first label. The first job has a language model."""
    print_header("Waiting, ms", "metaicl", "SetFit")
    for job in (job for name in ("snips", "hwu64") for job in jobs if job.name == name):
        ours, (theirs, _) = _fitted(job), peers.fitted_setfit(job, job.examples(16, 0), 1)
        rows = [[row["input"]] for row in job.test[:_SINGLE_ROWS]]
        times = np.array([[timed(each.predict, row)[0] for each in (ours, theirs)] for row in rows])
        for name, percentile in {"median": 50, "99th percentile": 99}.items():
            _print_waits(f"`{job.name}`, one row, {name}", *np.percentile(times, percentile, 0))
        with TemporaryDirectory() as scratch:
            ours.save(Path(scratch, "ours"))
            theirs.save_pretrained(Path(scratch, "theirs"))
            launches = (
                timed(
                    partial(subprocess.run, check=True),
                    [sys.executable, "-c", code, Path(scratch, name)],
                )[0]
                for code, name in [(_OUR_LAUNCH, "ours"), (_THEIR_LAUNCH, "theirs")]
            )
            _print_waits(f"`{job.name}`, launch to the first label", *launches)


def report_shapes(jobs: Sequence[Job]) -> None:
    """How the default's time grows, on made-up rows of four words, with no repeats."""
    words = sorted({word for row in jobs[0].train for word in row["input"].split()})
    chance = random.Random(0)

    def texts(count: int) -> list[str]:
        return [" ".join(chance.choices(words, k=4)) for _ in range(count)]

    def shown(count: int, labels: int) -> list[dict[str, str]]:
        return [
            {"input": text, "output": words[-1 - n % labels]} for n, text in enumerate(texts(count))
        ]

    def row(name: str, work: Callable[..., Any], *arguments: object) -> Any:
        seconds, result = timed(work, *arguments)
        print_row(name, f"{seconds:.1f}")
        return result

    metaicl.predict(shown(4, 2), texts(1))
    print_header("The default, from Python", "Seconds")
    for labels in (20, 200):
        row(
            f"`predict`, {labels} labels with 3 examples each, 100 rows",
            metaicl.predict,
            shown(3 * labels, labels),
            texts(100),
        )
    for count in (2000, 20_000):
        row(f"`fit`, {count:,} examples of 30 labels", metaicl.fit, shown(count, 30))
    classifier = row("`fit`, 64 examples of 4 labels", metaicl.fit, few := shown(64, 4))
    row("Its `check`", classifier.check)
    row("Its `to_label`, 20 of 500 rows", classifier.to_label, texts(500))
    labels_of_few = list(classifier.classes_)
    row("`predict`, 16 examples, 10 rows", metaicl.predict, few[:16], texts(10))
    own = [
        {"input": text, "options": [*labels_of_few, words[n]]} for n, text in enumerate(texts(10))
    ]
    row("The same, with one more option in each row", metaicl.predict, few[16:32], own)


def _fitted(job: Job) -> metaicl.Classifier:
    return metaicl.fit(job.examples(16, 0), instruction=job.instruction, device="cpu")


def _timed_texts(job: Job) -> list[str]:
    """Distinct ones, and fewer where they are long."""
    texts = list(dict.fromkeys(row["input"] for row in job.test))[:_TIMED_ROWS]
    return texts[: len(texts) * _TIMED_CHARACTERS // sum(map(len, texts))]


def _fastest(work: Callable[..., Any], texts: Sequence[str]) -> float:
    return min(timed(partial(work, batch_size=size), texts)[0] for size in _BATCH_SIZES)


def _flops_a_row(classifier: metaicl.Classifier, texts: Sequence[str]) -> float:
    """Of the matrix products that the readers and the head really do."""

    def flops(inputs: Sequence[int], *_: object, out_shape: Sequence[int], **__: object) -> int:
        return 2 * int(np.prod(out_shape)) * inputs[-1]

    known = {torch.ops.mkldnn._linear_pointwise: flops}
    with FlopCounterMode(display=False, custom_mapping=known) as counter:
        classifier.predict(texts)
    return float(counter.get_total_flops()) / len(texts)


def _print_waits(name: str, ours: float, theirs: float) -> None:
    print_row(name, f"{1000 * ours:,.0f}", f"{1000 * theirs:,.0f} ({theirs / ours:.1f}x)")
