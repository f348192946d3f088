"""The rest of a labelling job: its check, `unfamiliar`, several labels, `to_label`, and its size.

`--data` is the folder that holds the collections `jobs` and `jobs_special`.
"""

import csv
import random
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, Literal

import cyclopts
import numpy as np
from jobs import ours, peers
from jobs.draws import Job, Row, interval, read_jobs
from sklearn.metrics import f1_score, roc_auc_score
from speed.common import print_header, print_row, save_random_model
from speed.interfaces import COMMAND, time_and_memory

from metaicl.data.collection import load_collection
from metaicl.results.metrics import score
from metaicl.text import combination

Part = Literal["check", "unfamiliar", "several", "to-label", "size"]

_NATURAL_ROWS, _FLIPPED, _SOLVED = 60, 6, 80
_ROUNDS, _ROUND = 3, 16
_OUT_OF_SCOPE = "out of scope"


def benchmark(*parts: Part, data: Path, draws: int = 3) -> None:
    jobs = read_jobs(data / "jobs")
    special = {job.name: job for job in read_jobs(data / "jobs_special")}
    for part in parts:
        print()
        match part:
            case "check":
                _check(jobs, draws)
            case "unfamiliar":
                _unfamiliar(special["clinc150_oos"], draws)
            case "several":
                _several([special["restaurant_aspects"], special["go_emotions"]], draws)
            case "to-label":
                _to_label(jobs, draws)
            case "size":
                _size(data / "jobs")


def _check(jobs: Sequence[Job], draws: int) -> None:
    gaps, covered, found, doubted = [], [], [], []
    print_header("Job", "The check's accuracy", "Test accuracy", "Flipped labels found")
    for job in jobs:
        figures = []
        for draw in range(draws):
            chance = random.Random(f"{job.name} {draw}")
            texts, labels = _columns(chance.sample(job.train, _NATURAL_ROWS))
            classifier = ours.Classifier(instruction=job.instruction).fit(texts, labels)
            check, real = classifier.check(), 100 * classifier.score(*_columns(job.test))
            covered.append(check.interval[0] <= real <= check.interval[1])
            flipped = [chance.choice(sorted({*labels} - {label})) for label in labels[:_FLIPPED]]
            doubtful = classifier.fit(texts, flipped + labels[_FLIPPED:]).check().doubtful
            caught = sum(doubt.index < _FLIPPED for doubt in doubtful)
            figures.append([check.accuracy, real, 100 * caught / _FLIPPED, len(doubtful)])
        estimate, real, caught, count = np.mean(figures, 0)
        gaps.append(estimate - real)
        if real >= _SOLVED:
            found.append(caught)
            doubted.append(count)
        print_row(f"`{job.name}`", f"{estimate:.1f}", f"{real:.1f}", f"{caught:.0f}%")
    print(f"\nThe check less the test: {interval(np.array(gaps))}")
    print(f"The mean size of a job's gap: {fmean(map(abs, gaps)):.1f}")
    print(f"The interval covers the test accuracy in {sum(covered)} of {len(covered)} draws.")
    print(f"On the {len(found)} jobs with an accuracy of {_SOLVED} or more, {fmean(found):.0f}% of")
    print(f"the flipped labels are doubtful, among {fmean(doubted):.1f} doubtful examples a job.")


def _unfamiliar(job: Job, draws: int) -> None:
    asked, right = _columns(job.test)
    is_outside, figures = np.array(right) == _OUT_OF_SCOPE, []
    for draw in range(draws):
        texts, labels = _columns(job.examples(5 * len(job.labels), draw))
        classifier = ours.Classifier(instruction=job.instruction).fit(texts, labels)
        odd = [p.unfamiliar for p in classifier.predictions(asked)]
        encoders = map(ours.encoder, (combination.MULTILINGUAL, combination.ENGLISH))
        cosines = [(each.embed(asked) @ each.embed(texts).T).numpy() for each in encoders]
        both = np.sum([each / each.std() for each in cosines], 0)
        nearest = [-each.max(1) for each in (*cosines, both)]
        figures.append([roc_auc_score(is_outside, each) for each in (odd, *nearest)])
    print_header("AUROC", "`unfamiliar`", "Nearest example, multilingual", "English", "Both")
    print_row(f"`{job.name}`", *(f"{each:.3f}" for each in np.mean(figures, 0)))


def _several(jobs: Sequence[Job], draws: int) -> None:
    print_header("Micro-F1", "Examples", "A regression for each label", "metaicl")
    for job in jobs:
        asked, right = _columns(job.test)
        options = sorted({label for row in job.train for label in row["output"]})

        def marks(lists: Sequence[Any], options: Sequence[str] = options) -> np.ndarray:
            return np.array([[label in each for label in options] for each in lists])

        for count in (16, 64):
            figures = []
            for draw in range(draws):
                texts, labels = _columns(random.Random(draw).sample(job.train, count))
                classifier = ours.Classifier(None, job.instruction, options).fit(texts, labels)
                theirs = (peers.regressions(job, texts, marks(labels), asked, C) for C in (1, 100))
                guesses = *theirs, marks(classifier.predict(asked).tolist())
                figures.append([100 * f1_score(marks(right), g, average="micro") for g in guesses])
            *peer, own = np.mean(figures, 0)
            print_row(f"`{job.name}`", str(count), f"{max(peer):.1f}", f"{own:.1f}")


def _to_label(jobs: Sequence[Job], draws: int) -> None:
    """With the language model off, since each round reads all the candidates."""

    def macro_f1(job: Job, rows: Sequence[Row]) -> float:
        classifier = ours.Classifier(False, options=job.labels).fit(*_columns(rows))
        asked, right = _columns(job.test)
        return score("macro_f1", right, list(classifier.predict(asked)))

    def trial(job: Job, draw: int) -> list[float]:
        pool = random.Random(draw).sample(job.train, 3 * len(job.train) // 4)
        classifier, chosen = ours.Classifier(False, options=job.labels), []
        for _ in range(_ROUNDS):
            chosen += [pool[index] for index in classifier.to_label(_columns(pool)[0], _ROUND)]
            classifier.fit(*_columns(chosen))
        size = len(chosen)
        return [macro_f1(job, rows) for rows in (chosen, pool[:size], pool[: 2 * size])]

    scores = np.array([np.mean([trial(job, d) for d in range(draws)], 0) for job in jobs]).T
    names = "48 from `to_label`", "48 at random", "96 at random"
    print_header("Labelled rows", "Macro-F1", "`to_label`'s lead")
    for name, own in zip(names, scores, strict=True):
        print_row(name, f"{own.mean():.1f}", interval(scores[0] - own) if "random" in name else "")


def _size(data: Path) -> None:
    """From CSV to CSV, with a tiny random model. No two rows are the same."""
    [task] = load_collection(data, ["snips"], ["train"]).tasks
    words = sorted({word for row in task.train for word in row.input.split()})
    print_header("Rows", "Seconds", "Peak memory, MiB")
    with TemporaryDirectory() as scratch:
        folder, chance = Path(scratch), random.Random(0)
        tiny = {"n_embd": 16, "n_layer": 1, "n_head": 1, "vocab_size": 512}
        model = save_random_model(folder, tiny, [task])
        for count in (1, 10_000, 100_000, 1_000_000):
            with (folder / "new.csv").open("w", encoding="utf-8", newline="") as file:
                rows = iter(lambda: [" ".join(chance.choices(words, k=4))], None)
                csv.writer(file).writerows([["input"], *islice(rows, count)])
            files = "--inputs", folder / "new.csv", "--output", folder / f"{count}.csv"
            choices = "--model", model, "--method", "direct", "--options", "yes", "no"
            seconds, memory = time_and_memory(COMMAND, "predict", *files, *choices)
            print_row(f"{count:,}", f"{seconds:.1f}", f"{memory:,.0f}")


def _columns(rows: Sequence[Row]) -> tuple[list[str], list[Any]]:
    return [row["input"] for row in rows], [row["output"] for row in rows]


if __name__ == "__main__":
    cyclopts.run(benchmark)
