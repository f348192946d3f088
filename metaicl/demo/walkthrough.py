"""Score a plain model, meta-train it, and score it again."""

from itertools import product
from pathlib import Path
from typing import Any

import metaicl
from metaicl.demo.tasks import load_demo, save, with_shuffled_labels
from metaicl.progress import printable
from metaicl.results.records import Results, Scores
from metaicl.text.runs import RECORD
from metaicl.text.settings import Recipe
from metaicl.training.run_folder import RunFolder

K = 16
SEEDS = (100, 13, 21)
METHODS = ("direct", "channel", "calibrated")
"""Those that are the language model alone, which is all that meta-training changes."""


def run_demo(recipe: str, output: Path, scratch: Path, device: str | None, overwrite: bool) -> None:
    """`output` gets the run, and `scratch` the tasks and their results."""
    model = Recipe.named(recipe).model
    RunFolder(output, RECORD, overwrite).require_trainable()
    training, unseen = (collection.tasks for collection in load_demo())
    targets = save(unseen, "test", scratch / "unseen")
    controls = save(list(map(with_shuffled_labels, unseen)), "test", scratch / "shuffled")
    trial: dict[str, Any] = {"k": K, "seeds": SEEDS, "device": device}
    trial |= {"output": scratch / "results", "overwrite": True}

    print(f"1. The plain {printable(model)} on {len(unseen)} unseen tasks, in each format")
    plain = _in_best_format(model=model, **targets, **trial)

    print("\n2. Meta-training on other tasks", flush=True)
    sources = save(training, "train", scratch / "training")
    run = metaicl.train(**sources, recipe=recipe, output=output, device=device, overwrite=overwrite)

    print(f"\n3. Macro-F1 on the unseen tasks, from {K} demonstrations", flush=True)
    trained = metaicl.evaluate(model=run, **targets, **trial)
    _compare(plain, trained, control=metaicl.evaluate(model=run, **controls, **trial))

    print("\n4. Some predictions")
    predictor = metaicl.Predictor.from_pretrained(run, device=device)
    method = predictor.models.format.method
    for task in unseen[:5]:
        row = task.test[0]
        [p] = predictor.predict(task.demonstrations(K, SEEDS[0]), [row], method=method)
        verdict = "right" if p.label == row.output else f"should be {row.output}"
        print(f"   {row.input!r} -> {p.label} ({p.probability:.0%}, {verdict})")


def _in_best_format(**keywords: Any) -> Results:
    """Much of what a short run gains is only the format, so the baseline gets its best one."""
    tried = []
    for method, separators in product(METHODS, ("newline", "space")):
        tried.append(metaicl.evaluate(method=method, separators=separators, **keywords))
        print(f"   {method + ', ' + separators:20}{tried[-1].mean:10.1f}", flush=True)
    return max(tried, key=lambda results: results.mean)


def _compare(plain: Results, trained: Results, control: Results) -> None:
    def line(name: str, *scores: Scores) -> None:
        figures = scores[0].chance, *(each.mean for each in scores)
        print(f"   {name:20}" + "".join(f"{figure:10.1f}" for figure in figures))

    print(f"   {'':20}{'guessing':>10}{'plain':>10}{'trained':>10}{'control':>10}")
    for name in plain.tasks:
        line(name, plain.tasks[name], trained.tasks[name], control.tasks[name])
    line("mean", plain, trained, control)
    gain, control_gain = trained.mean - plain.mean, control.mean - plain.mean
    print(
        f"\n   Against the plain model's best format: {gain:+.1f} points."
        f"\n   The control, trained but shown shuffled labels: {control_gain:+.1f}."
    )
