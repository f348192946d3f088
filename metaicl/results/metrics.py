"""The paper's two metrics and what guessing scores on them, and a few others. All in percent.

The paper's take `weights`, (samples, rows): how often each row is in each sample of a bootstrap.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from string import punctuation
from typing import Literal
from unicodedata import category

import numpy as np
from scipy.special import bdtr

from metaicl.data.examples import Example

_MEANINGFUL = re.compile(r"((?<=\d)[./:](?=\d)|(?<!\w)-(?=\d)|[<>=+])")

MetricName = Literal["accuracy", "macro_f1"]
Metric = Callable[[Sequence[str], Sequence[str], np.ndarray], np.ndarray]


def score(metric: MetricName, outputs: Sequence[str], guesses: Sequence[str]) -> float:
    return float(METRICS[metric](outputs, guesses, np.ones((1, len(outputs))))[0])


def accuracy(outputs: Sequence[str], guesses: Sequence[str], weights: np.ndarray) -> np.ndarray:
    scores: np.ndarray = 100 * (weights @ _hits(outputs, guesses)) / weights.sum(1)
    return scores


def macro_f1(outputs: Sequence[str], guesses: Sequence[str], weights: np.ndarray) -> np.ndarray:
    """The mean F1 of the labels that are some row's answer."""
    numbers = {label: number for number, label in enumerate(dict.fromkeys(outputs))}

    def by_label(labels: Sequence[str], counts: np.ndarray) -> np.ndarray:
        places = np.array([numbers.get(label, len(numbers)) for label in labels])
        return np.array([np.bincount(places, row, len(numbers) + 1)[:-1] for row in counts])

    wanted, guessed = by_label(outputs, weights), by_label(guesses, weights)
    hits = by_label(outputs, weights * _hits(outputs, guesses))
    scores: np.ndarray = (200 * hits / np.maximum(wanted + guessed, 1)).sum(1) / (wanted > 0).sum(1)
    return scores


def chance(metric: MetricName, rows: Sequence[Example]) -> float:
    """Expected of a uniform guess. Exact if the rows that offer a label have as many options."""
    if metric == "accuracy":
        return 100 * fmean(1 / len(row.options) for row in rows)
    offers, outputs = defaultdict(list), defaultdict(list)
    for row in rows:
        outputs[row.output].append(1 / len(row.options))
        for option in row.options:
            offers[option].append(1 / len(row.options))
    return 100 * fmean(_chance_f1(outputs[label], offers[label]) for label in outputs)


def majority(metric: MetricName, rows: Sequence[Example]) -> float:
    """Of always giving the rows' commonest answer, and guessing where that is not an option."""
    outputs = [row.output for row in rows]
    [(commonest, count)] = Counter(outputs).most_common(1)
    if metric == "macro_f1":
        return score(metric, outputs, [commonest] * len(rows))
    if count == 1:  # no answer is commoner than another
        return chance(metric, rows)
    return 100 * fmean(
        row.output == commonest if commonest in row.options else 1 / len(row.options)
        for row in rows
    )


def _chance_f1(outputs: list[float], offers: list[float]) -> float:
    """A label's F1, given its chance of being guessed in the rows it answers and is offered in.

    Each hit adds 2 / (outputs + guesses). The guesses are that hit and a binomial number of others.
    """
    others = np.arange(len(offers))
    binomial = np.diff(bdtr(others, others[-1], fmean(offers)), prepend=0)
    return sum(outputs) * float(binomial @ (2 / (len(outputs) + 1 + others)))


def calibration_error(confidences: Sequence[float], hits: Sequence[bool]) -> float:
    """How far the chosen labels' probabilities are from their accuracy, over ten equal bins."""
    bins = np.minimum(np.multiply(confidences, 10).astype(int), 9)
    return float(100 * abs(np.bincount(bins, np.subtract(confidences, hits))).sum() / len(hits))


def exact_match(output: str, answer: str) -> float:
    return 100.0 * (_words(output) == _words(answer))


def token_f1(output: str, answer: str) -> float:
    wanted, given = Counter(_words(output)), Counter(_words(answer))
    return 200 * (wanted & given).total() / (wanted + given).total() if wanted + given else 100


def _words(text: str) -> list[str]:
    """Without case, punctuation or articles, as SQuAD compares them, but numbers stay whole."""
    parts = enumerate(_MEANINGFUL.split(text.lower()))
    kept = (
        c
        for n, part in parts
        for c in part
        if n % 2 or not (c in punctuation or category(c)[0] == "P")
    )
    words = "".join(kept).split()
    return [word for word in words if word not in ("a", "an", "the")] or words or text.split()


def _hits(outputs: Sequence[str], guesses: Sequence[str]) -> np.ndarray:
    return np.array([output == guess for output, guess in zip(outputs, guesses, strict=True)])


METRICS: Mapping[MetricName, Metric] = {"accuracy": accuracy, "macro_f1": macro_f1}
